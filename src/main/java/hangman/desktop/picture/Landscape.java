package hangman.desktop.picture;

import com.formdev.flatlaf.util.UIScale;
import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Pen;
import hangman.game.Motif;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.SplittableRandom;

/** Paints a picture under a sky, on ground that fills whatever shape the component has. */
final class Landscape {
  private static final int CONFETTI = 36;

  private Landscape() {}

  static void paint(Graphics graphics, Dimension size, Motif motif, Picture.Scene scene) {
    Picture picture = Picture.of(motif);
    Graphics2D g = Pen.smooth(graphics);
    int width = size.width;
    int height = size.height;
    double scale = (double) Math.min(width, height) / Picture.SIZE;
    double top = (height - Picture.SIZE * scale) * 0.8;
    double horizon = top + Picture.HORIZON * scale;
    double arc = UIScale.scale(20f);
    Pen.fill(g, Palette.SKY.color(), Pen.rounded(0, 0, width, height - 1, arc));
    Pen.fill(
        g,
        Palette.SUN.color(),
        Pen.circle(width - 24 * scale, 26 * scale, 12 * scale * picture.sunSize(scene)));
    Path2D ground = Pen.lines(0, height - arc / 2, 0, horizon + 2 * scale);
    ground.quadTo(width * 0.4, horizon - 10 * scale, width, horizon + 2 * scale);
    ground.lineTo(width, height - arc / 2);
    ground.quadTo(width, height, width - arc / 2, height);
    ground.lineTo(arc / 2, height);
    ground.quadTo(0, height, 0, height - arc / 2);
    Pen.fill(g, picture.ground(), ground);
    g.translate((width - Picture.SIZE * scale) / 2, top);
    g.scale(scale, scale);
    if (scene.mood() == Picture.Mood.WON) {
      paintConfetti(g, scene.ending());
    }
    picture.paint(g, scene);
    g.dispose();
  }

  private static void paintConfetti(Graphics2D g, double flight) {
    Palette[] colors = {Palette.ACCENT, Palette.HIT, Palette.MISS, Palette.ROPE};
    SplittableRandom scatter = new SplittableRandom(CONFETTI);
    for (int i = 0; i < CONFETTI; i++) {
      double x = 100 + (scatter.nextDouble(8, 192) - 100) * flight;
      double y = 120 + (scatter.nextDouble(6, 150) - 120) * flight;
      double tilt = scatter.nextDouble(Math.PI) + flight * 6;
      Shape scrap = Pen.lines(x, y, x + 4 * Math.cos(tilt), y + 4 * Math.sin(tilt));
      Pen.stroke(g, colors[i % colors.length].color(), 2.4, scrap);
    }
  }
}
