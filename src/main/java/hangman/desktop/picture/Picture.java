package hangman.desktop.picture;

import hangman.desktop.kit.Pen;
import hangman.game.Motif;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;

/**
 * A drawing that shows how near the guesser is to losing. It paints in a square of {@link #SIZE}.
 */
public interface Picture {
  int SIZE = 200;

  /** The stages between safe and lost. */
  int PARTS = 6;

  /** Where the ground meets the sky. */
  int HORIZON = 178;

  void paint(Graphics2D g, Scene scene);

  /** Paints the window's icon, in the same square. */
  void paintIcon(Graphics2D g);

  /** The icon, so many pixels square. */
  default Image icon(int pixels) {
    BufferedImage image = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = Pen.smooth(image.getGraphics());
    g.scale((double) pixels / SIZE, (double) pixels / SIZE);
    paintIcon(g);
    g.dispose();
    return image;
  }

  Color ground();

  /** The sun's size, against its usual one. */
  default double sunSize(Scene scene) {
    return 1;
  }

  static Picture of(Motif motif) {
    return switch (motif) {
      case GALLOWS -> new Gallows();
      case SNOWMAN -> new Snowman();
    };
  }

  /** How the figure feels. */
  enum Mood {
    CALM,
    GLAD,
    WORRIED,
    WON,
    LOST
  }

  /**
   * One frame.
   *
   * @param danger the share of lives lost, from 0 to 1
   * @param ending how far the closing animation has run, from 0 to 1
   */
  record Scene(double danger, Mood mood, double ending) {}
}
