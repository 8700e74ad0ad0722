package hangman.desktop;

import hangman.desktop.handout.ResultsScreen;
import hangman.desktop.kit.FileChoice;
import hangman.desktop.teams.ClassPlace;
import hangman.school.AssignmentFile;
import hangman.school.HandoutException;
import hangman.school.ResultFile;
import hangman.text.HandoutWording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Takes files that were opened or dropped to where they belong, going by what is in them. */
record FileOpener(App app, Screens screens, Consumer<AssignmentFile.Opened> toPupil) {

  void choose() {
    FileChoice.toOpen(screens, "lists.open.title").ifPresent(file -> open(List.of(file)));
  }

  void open(List<Path> files) {
    app.thinking().run(() -> stepFor(files), Runnable::run);
  }

  /** Reads files, and returns what the event thread should do next. */
  private Runnable stepFor(List<Path> files) {
    Path first = files.get(0);
    if (files.size() == 1 && Files.isDirectory(first)) {
      return () -> results().openFolder(first);
    }
    if (files.stream().anyMatch(file -> Files.isDirectory(file) || ResultFile.isOne(file))) {
      return () -> results().add(files);
    }
    if (!AssignmentFile.isMeant(first)) {
      return () -> screens.lists().open(first);
    }
    try {
      AssignmentFile.Opened opened = AssignmentFile.open(first);
      return () -> toPupil.accept(opened);
    } catch (HandoutException e) {
      return () -> app.notices().post(HandoutWording.of(e));
    }
  }

  private ResultsScreen results() {
    return (ResultsScreen) screens.open(ClassPlace.ClassSection.RESULTS);
  }
}
