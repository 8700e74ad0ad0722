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

/** Turns what is pasted or dropped into a list's source. */
public final class PastedList {
  private PastedList() {}

  static ListSource source(Clipboard clipboard) throws ListException {
    try {
      Transferable data = clipboard.getContents(null);
      List<Path> files = data == null ? List.of() : filesIn(data);
      return files.isEmpty() ? source(textOn(clipboard)) : ListSource.open(files.get(0));
    } catch (UnsupportedFlavorException
        | IOException
        | InvalidPathException
        | IllegalStateException unreadable) {
      return source("");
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

  static ListSource source(String text) throws ListException {
    return ListSource.ofText(Messages.get("lists.pasted"), text);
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
