package hangman.desktop.drawing;

import hangman.desktop.kit.Ui;
import java.awt.Graphics;
import javax.swing.JPanel;

/** One picture, as large as fits. A screen reader is not told what it shows: that is the answer. */
public final class DrawingView extends JPanel {
  private String picture = "";

  public DrawingView() {
    setOpaque(false);
    Ui.named(this, "pictures.clue");
  }

  /** The emoji of the picture, or empty. */
  public String picture() {
    return picture;
  }

  public void setPicture(String emoji) {
    picture = emoji;
    repaint();
  }

  @Override
  protected void paintComponent(Graphics g) {
    if (!picture.isEmpty()) {
      int side = Math.min(getWidth(), getHeight());
      Drawing.of(picture)
          .paintOnCard(g, (getWidth() - side) / 2.0, (getHeight() - side) / 2.0, side);
    }
  }
}
