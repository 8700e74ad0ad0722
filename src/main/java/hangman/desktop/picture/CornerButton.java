package hangman.desktop.picture;

import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Pen;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import javax.swing.JButton;

/** A small round button in a corner of the picture, with a sign drawn in a square of 20. */
abstract class CornerButton extends JButton {
  static final int SIGN = 20;

  CornerButton() {
    setRequestFocusEnabled(false);
    setRolloverEnabled(true);
    setContentAreaFilled(false);
    setBorderPainted(false);
  }

  /** Names the button after what it would do now. */
  final void describe(String text) {
    setToolTipText(text);
    getAccessibleContext().setAccessibleName(text);
    repaint();
  }

  abstract void paintSign(Graphics2D g);

  @Override
  protected final void paintComponent(Graphics graphics) {
    Graphics2D g = Pen.smooth(graphics);
    g.scale(getWidth() / (1.6 * SIGN), getHeight() / (1.6 * SIGN));
    Shape disc = Pen.circle(0.8 * SIGN, 0.8 * SIGN, 0.75 * SIGN);
    Pen.fill(g, (getModel().isRollover() ? Palette.ACCENT_SOFT : Palette.CARD).color(), disc);
    if (isFocusOwner()) {
      Pen.stroke(g, Palette.ACCENT.color(), 2, disc);
    }
    g.translate(0.3 * SIGN, 0.3 * SIGN);
    paintSign(g);
    g.dispose();
  }
}
