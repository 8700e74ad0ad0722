package hangman.desktop;

import hangman.messages.Messages;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Container;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.AWTEventListener;
import java.awt.event.ContainerEvent;
import java.util.function.Consumer;
import javax.swing.JTextField;
import javax.swing.text.AbstractDocument;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DocumentFilter;
import org.jspecify.annotations.Nullable;

/**
 * Refuses, in every text field of every window, more text than any could use. Laying out a few
 * megabytes would freeze the window.
 */
final class PasteGuard extends DocumentFilter implements AWTEventListener {
  /** Room for the longest path, and far more than a secret, a clue or a name may have. */
  static final int MOST_CHARACTERS = 4096;

  private final Consumer<String> tell;

  PasteGuard(Consumer<String> tell) {
    this.tell = tell;
  }

  /** Guards the window's fields, and all that are added anywhere from now on. */
  void install(Window window) {
    guard(window);
    window.getToolkit().addAWTEventListener(this, AWTEvent.CONTAINER_EVENT_MASK);
  }

  void uninstall() {
    Toolkit.getDefaultToolkit().removeAWTEventListener(this);
  }

  @Override
  public void eventDispatched(AWTEvent event) {
    if (event instanceof ContainerEvent change && event.getID() == ContainerEvent.COMPONENT_ADDED) {
      guard(change.getChild());
    }
  }

  private void guard(Component part) {
    if (part instanceof JTextField field && field.getDocument() instanceof AbstractDocument text) {
      text.setDocumentFilter(this);
    } else if (part instanceof Container container) {
      for (Component child : container.getComponents()) {
        guard(child);
      }
    }
  }

  @Override
  public void insertString(
      FilterBypass field, int offset, String text, @Nullable AttributeSet style)
      throws BadLocationException {
    replace(field, offset, 0, text, style);
  }

  @Override
  public void replace(
      FilterBypass field,
      int offset,
      int length,
      @Nullable String text,
      @Nullable AttributeSet style)
      throws BadLocationException {
    if (text != null
        && field.getDocument().getLength() - length + text.length() > MOST_CHARACTERS) {
      tell.accept(Messages.get("refusal.TOO_LONG", Messages.number(MOST_CHARACTERS)));
    } else {
      field.replace(offset, length, text, style);
    }
  }
}
