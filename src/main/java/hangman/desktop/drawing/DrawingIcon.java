package hangman.desktop.drawing;

import java.awt.Component;
import java.awt.Graphics;
import javax.swing.Icon;

/** A picture for a button or a cell; {@code side} is in pixels, already scaled. */
public record DrawingIcon(String picture, int side) implements Icon {
  @Override
  public void paintIcon(Component on, Graphics g, int x, int y) {
    Drawing.of(picture).paintOnCard(g, x, y, side);
  }

  @Override
  public int getIconWidth() {
    return side;
  }

  @Override
  public int getIconHeight() {
    return side;
  }
}
