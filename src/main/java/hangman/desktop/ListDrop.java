package hangman.desktop;

import hangman.desktop.lists.ListsScreen;
import java.awt.datatransfer.DataFlavor;
import java.util.function.Supplier;
import javax.swing.TransferHandler;

/** Lets a file or text be dropped anywhere on the window, to be imported. */
final class ListDrop extends TransferHandler {
  private final Supplier<ListsScreen> lists;

  ListDrop(Supplier<ListsScreen> lists) {
    this.lists = lists;
  }

  @Override
  public boolean canImport(TransferSupport support) {
    boolean wanted =
        support.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
            || support.isDataFlavorSupported(DataFlavor.stringFlavor);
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
    return canImport(support) && lists.get().drop(support.getTransferable());
  }
}
