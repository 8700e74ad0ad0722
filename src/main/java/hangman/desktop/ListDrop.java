package hangman.desktop;

import hangman.desktop.lists.PastedList;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import javax.swing.TransferHandler;

/** Lets a file or text be dropped anywhere on the window, to be opened. */
final class ListDrop extends TransferHandler {
  private final Screens screens;

  ListDrop(Screens screens) {
    this.screens = screens;
  }

  @Override
  public boolean canImport(TransferSupport support) {
    boolean wanted =
        screens.isShowing()
            && (support.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                || support.isDataFlavorSupported(DataFlavor.stringFlavor));
    if (wanted && support.isDrop()) {
      // Accepted as a move, a drop would let its source delete the original.
      wanted = (support.getSourceDropActions() & COPY) != 0;
      if (wanted) {
        support.setDropAction(COPY);
      }
    }
    return wanted;
  }

  @Override
  public boolean importData(TransferSupport support) {
    try {
      return canImport(support) && open(support.getTransferable());
    } catch (UnsupportedFlavorException | IOException | InvalidPathException e) {
      return false;
    }
  }

  /** A drop's data can be fetched only during the drop, so this fetches it and reads no file. */
  private boolean open(Transferable data) throws UnsupportedFlavorException, IOException {
    List<Path> files = PastedList.filesIn(data);
    if (!files.isEmpty()) {
      screens.opener().open(files);
    } else {
      String text = (String) data.getTransferData(DataFlavor.stringFlavor);
      screens.lists().drop(text);
    }
    return true;
  }
}
