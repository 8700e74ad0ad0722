package hangman.desktop.drawing;

import hangman.desktop.kit.Ui;
import hangman.messages.Messages;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.SwingUtilities;

/** A small window in which one thing is picked. Esc closes it with nothing picked. */
public final class PickerDialog<T> extends JDialog {
  private final Consumer<T> then;

  public PickerDialog(Component over, String titleKey, Consumer<T> then) {
    super(
        SwingUtilities.getWindowAncestor(over),
        Messages.get(titleKey),
        ModalityType.DOCUMENT_MODAL);
    this.then = then;
    setName(titleKey);
    setDefaultCloseOperation(DISPOSE_ON_CLOSE);
    Ui.bind(getRootPane(), JComponent.WHEN_IN_FOCUSED_WINDOW, KeyEvent.VK_ESCAPE, this::dispose);
  }

  public JButton cancelButton() {
    return Ui.styled(Ui.button("pictures.cancel", this::dispose), "quiet");
  }

  public void open(JComponent content, JComponent focused) {
    add(content);
    pack();
    setLocationRelativeTo(getOwner());
    focused.requestFocusInWindow();
    setVisible(true);
  }

  public void pick(T picked) {
    dispose();
    then.accept(picked);
  }
}
