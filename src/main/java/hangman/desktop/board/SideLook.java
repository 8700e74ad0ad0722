package hangman.desktop.board;

import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Pen;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** How a side is told from the others at a distance: by a colour, and by a shape. */
public enum SideLook {
  CIRCLE(Palette.SIDE_1, 0, 0),
  TRIANGLE(Palette.SIDE_2, 3, 0.5),
  SQUARE(Palette.SIDE_3, 0, 0),
  STAR(Palette.SIDE_4, 5, 0.48),
  DIAMOND(Palette.SIDE_5, 2, 0.75),
  CROSS(Palette.SIDE_6, 0, 0);

  private final Palette color;
  private final int points;

  /** How far out the corners between the points are, against the points themselves. */
  private final double waist;

  SideLook(Palette color, int points, double waist) {
    this.color = color;
    this.points = points;
    this.waist = waist;
  }

  public static SideLook of(int side) {
    return values()[side % values().length];
  }

  public Palette palette() {
    return color;
  }

  public Color color() {
    return color.color();
  }

  public Shape shape(double x, double y, double radius) {
    return switch (this) {
      case CIRCLE -> Pen.circle(x, y, radius * 0.9);
      case SQUARE -> bar(x, y, radius * 0.82, radius * 0.82);
      case TRIANGLE -> pointed(x, y + radius * 0.27, radius * 1.15);
      case STAR, DIAMOND -> pointed(x, y, radius * 1.1);
      case CROSS -> {
        Path2D cross = new Path2D.Double(bar(x, y, radius * 0.95, radius * 0.34));
        cross.append(bar(x, y, radius * 0.34, radius * 0.95), false);
        yield cross;
      }
    };
  }

  private static Shape bar(double x, double y, double across, double down) {
    return new Rectangle2D.Double(x - across, y - down, 2 * across, 2 * down);
  }

  private Shape pointed(double x, double y, double radius) {
    double[] corners = new double[4 * points];
    for (int i = 0; i < 2 * points; i++) {
      double reach = i % 2 == 0 ? radius : radius * waist;
      corners[2 * i] = x + reach * Math.sin(Math.PI * i / points);
      corners[2 * i + 1] = y - reach * Math.cos(Math.PI * i / points);
    }
    return Pen.lines(corners);
  }
}
