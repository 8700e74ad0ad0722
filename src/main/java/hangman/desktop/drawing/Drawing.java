package hangman.desktop.drawing;

import hangman.desktop.kit.Pen;
import hangman.game.Assets;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntSupplier;

/** One of the bundled pictures as filled shapes, which are sharp at any size. */
public final class Drawing {
  /** The side of the square that src/data/pictures.cjs draws in. */
  private static final double SIDE = 3200;

  /** Light in both themes: many drawings have dark parts with no outline. */
  private static final Color CARD = new Color(0xFFFDF8);

  private static final double CARD_MARGIN = 0.06;
  private static final double CARD_ARC = 0.2;
  private static final Map<Integer, Drawing> LOADED = new ConcurrentHashMap<>();

  private final List<Patch> patches;

  private record Patch(Color color, Shape shape) {}

  private Drawing(int codePoint) {
    String text = Assets.text("pictures/drawings/" + Integer.toHexString(codePoint) + ".txt");
    patches = text.lines().map(Drawing::patchOf).toList();
  }

  /** {@code picture} is an emoji that {@link hangman.game.PictureClue} takes for one. */
  public static Drawing of(String picture) {
    return LOADED.computeIfAbsent(picture.codePointAt(0), Drawing::new);
  }

  /** Fills a square, with nothing behind: for paper. */
  public void paint(Graphics graphics, double x, double y, double side) {
    Graphics2D g = Pen.smooth(graphics);
    g.translate(x, y);
    g.scale(side / SIDE, side / SIDE);
    patches.forEach(patch -> Pen.fill(g, patch.color(), patch.shape()));
    g.dispose();
  }

  /** Fills a square with a light card that has the drawing on it: for the screen. */
  public void paintOnCard(Graphics graphics, double x, double y, double side) {
    Graphics2D g = Pen.smooth(graphics);
    Pen.fill(g, CARD, Pen.rounded(x, y, side, side, side * CARD_ARC));
    double margin = side * CARD_MARGIN;
    paint(g, x + margin, y + margin, side - 2 * margin);
    g.dispose();
  }

  /** A colour, a winding rule, and commands whose points are steps from the point before. */
  private static Patch patchOf(String line) {
    StringTokenizer words = new StringTokenizer(line);
    Color color = new Color(Integer.parseUnsignedInt(words.nextToken(), 16), true);
    Path2D.Float path =
        new Path2D.Float(
            words.nextToken().equals("evenodd") ? Path2D.WIND_EVEN_ODD : Path2D.WIND_NON_ZERO);
    int[] at = new int[2];
    IntSupplier x = () -> at[0] += Integer.parseInt(words.nextToken());
    IntSupplier y = () -> at[1] += Integer.parseInt(words.nextToken());
    while (words.hasMoreTokens()) {
      switch (words.nextToken()) {
        case "M" -> path.moveTo(x.getAsInt(), y.getAsInt());
        case "L" -> path.lineTo(x.getAsInt(), y.getAsInt());
        case "Q" -> path.quadTo(x.getAsInt(), y.getAsInt(), x.getAsInt(), y.getAsInt());
        case "C" ->
            path.curveTo(
                x.getAsInt(), y.getAsInt(), x.getAsInt(), y.getAsInt(), x.getAsInt(), y.getAsInt());
        default -> path.closePath();
      }
    }
    return new Patch(color, path);
  }
}
