package hangman.desktop.lists;

import hangman.desktop.kit.Workers;
import hangman.engine.Background;
import hangman.play.OwnLists;
import hangman.store.DraftFile;
import hangman.store.SavedList;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Takes the list in the editor to the disk: as a draft while it is worked on, and then for good.
 */
final class ListSaver {
  private final OwnLists lists;
  private final Supplier<DraftFile> drafts;
  private final Workers disk;
  private Background.Job job = Background.Job.NONE;
  private String replaced = "";

  /** The name under which a failed save left the list in memory, or empty. */
  private String failedAs = "";

  private boolean saving;

  ListSaver(OwnLists lists, Supplier<DraftFile> drafts, Workers disk) {
    this.lists = lists;
    this.drafts = drafts;
    this.disk = disk;
  }

  /** Turns to another list; {@code replaces} is the saved list that it is an edit of, or empty. */
  void start(String replaces) {
    job.drop();
    saving = false;
    replaced = replaces;
    failedAs = "";
  }

  String replaced() {
    return replaced;
  }

  boolean hasFailed() {
    return !failedAs.isEmpty();
  }

  boolean isSaving() {
    return saving;
  }

  /** A list that is empty, or is saved as it stands, has no draft. */
  void keepDraft(SavedList list, boolean edited) {
    boolean unsaved = edited || hasFailed() || replaced.isEmpty() || !list.name().equals(replaced);
    DraftFile.Draft draft = new DraftFile.Draft(list, replaced);
    disk.execute(
        () -> {
          if (unsaved && !list.entries().isEmpty()) {
            drafts.get().save(draft);
          } else {
            drafts.get().delete();
          }
        });
  }

  void save(
      SavedList list,
      Consumer<ListCheck.ListProblem> onFault,
      Consumer<OwnLists.SaveResult> onResult) {
    saving = true;
    String old = replaced;
    String lastTry = failedAs;
    Consumer<OwnLists.SaveResult> remember =
        result -> failedAs = result.onDisk() ? "" : result.name();
    job =
        disk.run(
            () -> tryToSave(list, old, lastTry, onFault, remember.andThen(onResult)),
            next -> {
              saving = false;
              next.run();
            });
  }

  /** Runs on the disk thread, and returns what the event thread should do next. */
  private Runnable tryToSave(
      SavedList list,
      String old,
      String lastTry,
      Consumer<ListCheck.ListProblem> onFault,
      Consumer<OwnLists.SaveResult> onResult) {
    try {
      Optional<ListCheck.ListProblem> fault = ListCheck.fault(list);
      if (fault.isPresent()) {
        return () -> onFault.accept(fault.get());
      }
      OwnLists.SaveResult result = lists.save(ListCheck.tidied(list), old, lastTry);
      return () -> onResult.accept(result);
    } catch (RuntimeException | Error e) {
      // If memory runs out, say, the list stays in the editor and can be saved again.
      return () -> {
        throw e;
      };
    }
  }
}
