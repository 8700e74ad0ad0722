package hangman.desktop.lists;

import hangman.messages.Messages;
import hangman.words.ListException;
import hangman.words.ListSource;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Turns what is pasted or dropped into a list's source. */
public final class PastedList {
  private PastedList() {}

  /** Opens a source, which may read a file. */
  @FunctionalInterface
  interface Opener {
    ListSource open() throws ListException;
  }

  static ListSource source(Clipboard clipboard) throws ListException {
    Transferable contents;
    try {
      contents = clipboard.getContents(null);
    } catch (IllegalStateException busy) {
      contents = null;
    }
    return Optional.ofNullable(contents).flatMap(PastedList::opener).orElse(text("")).open();
  }

  private static Optional<Opener> opener(Transferable data) {
    try {
      List<Path> files = filesIn(data);
      if (!files.isEmpty()) {
        return Optional.of(() -> ListSource.open(files.get(0)));
      }
      return Optional.of(text((String) data.getTransferData(DataFlavor.stringFlavor)));
    } catch (UnsupportedFlavorException | IOException | InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** The files that were copied or dragged; none if it was something else. */
  public static List<Path> filesIn(Transferable data)
      throws UnsupportedFlavorException, IOException {
    return data.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
            && data.getTransferData(DataFlavor.javaFileListFlavor) instanceof List<?> files
        ? files.stream().map(file -> ((File) file).toPath()).toList()
        : List.of();
  }

  static Opener text(String text) {
    return () -> ListSource.ofText(Messages.get("lists.pasted"), text);
  }

  /** The clipboard's text, or nothing. */
  static String textOn(Clipboard clipboard) {
    try {
      return (String) clipboard.getData(DataFlavor.stringFlavor);
    } catch (UnsupportedFlavorException | IOException | IllegalStateException e) {
      return "";
    }
  }
}
