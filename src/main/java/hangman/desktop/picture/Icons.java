package hangman.desktop.picture;

import hangman.desktop.kit.Pen;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.util.List;

/** Draws a picture's icon at the sizes that desktops ask for. */
public final class Icons {
  private Icons() {}

  public static List<Image> of(Picture picture) {
    return List.of(draw(picture, 32), draw(picture, 128));
  }

  public static Image large(Picture picture) {
    return draw(picture, 512);
  }

  private static Image draw(Picture picture, int size) {
    BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = Pen.smooth(image.getGraphics());
    g.scale((double) size / Picture.SIZE, (double) size / Picture.SIZE);
    picture.paintIcon(g);
    g.dispose();
    return image;
  }
}
