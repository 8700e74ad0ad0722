package hangman.desktop.lists;

import hangman.desktop.kit.App;
import hangman.desktop.kit.Screen;
import hangman.engine.Background;
import hangman.messages.Messages;
import hangman.play.settings.Setting;
import hangman.solo.Library;
import hangman.store.DraftFile;
import hangman.store.SavedList;
import hangman.text.ListWording;
import hangman.words.ListException;
import hangman.words.ListSource;
import java.awt.datatransfer.Clipboard;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** The user's word lists: bringing one in, and keeping them. */
public final class ListsScreen extends Screen {
  private final App app;
  private final Consumer<String> play;
  private final SavedListsPage savedLists;
  private final ListEditor editor;
  private Background.Job reading = Background.Job.NONE;

  /** {@code play} starts a solo round on a list's id. */
  public ListsScreen(App app, Consumer<String> play, Runnable chooseFile) {
    this.app = app;
    this.play = play;
    savedLists = new SavedListsPage(app, this, chooseFile);
    editor = new ListEditor(app, this);
    // The editor must have the draft before anything can be put in its place.
    Optional<DraftFile.Draft> draft = app.currentMatches().windowFolder().draft().load();
    draft.ifPresent(kept -> editor.start(kept.list(), kept.replaces(), true));
    show(draft.isPresent() ? editor : savedLists);
  }

  @Override
  public void enter() {
    savedLists.refresh("");
  }

  @Override
  public void leave() {
    editor.leave();
  }

  public void open(Path file) {
    preview(() -> ListSource.open(file));
  }

  public void paste() {
    Clipboard clipboard = component().getToolkit().getSystemClipboard();
    // The clipboard's owner may be slow to answer, so even the asking is done on a worker.
    preview(() -> PastedList.source(clipboard));
  }

  public void drop(String text) {
    preview(PastedList.text(text));
  }

  private void preview(PastedList.Opener opener) {
    reading.drop();
    reading = app.thinking().run(() -> opened(opener), next -> next.run());
  }

  private Runnable opened(PastedList.Opener opener) {
    try {
      ListSource source = opener.open();
      return () -> {
        if (editor.hasUnsavedWork()) {
          app.notices().post(Messages.get("editor.unsaved"));
        } else {
          editor.startImport(source);
          show(editor);
        }
      };
    } catch (ListException e) {
      return () -> app.notices().post(ListWording.of(e));
    }
  }

  void edit(SavedList list) {
    editor.start(list, list.name(), false);
    show(editor);
  }

  /**
   * Has settings and matches follow a list that was saved; {@code old} is its last name, or empty.
   */
  void follow(String old, String name) {
    String id = Library.idOfSaved(name);
    if (old.isEmpty()) {
      // The list that a teacher has just brought in is usually the one that the class is to play.
      app.preferences().set(Setting.CLASS_LIST, id);
    } else if (!old.equals(name)) {
      app.preferences().replaceList(Library.idOfSaved(old), id);
      app.currentMatches().followList(Library.idOfSaved(old), id);
    }
  }

  void play(String name) {
    play.accept(Library.idOfSaved(name));
  }

  void showSavedLists(String selected) {
    savedLists.refresh(selected);
    show(savedLists);
  }
}
