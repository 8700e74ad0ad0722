package hangman.desktop.stats;

import static java.util.stream.Collectors.joining;

import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Pen;
import hangman.messages.Messages;
import java.awt.Graphics2D;
import java.util.List;

/** Named bars that fill as something is learnt, as many as there is room for. */
final class Meters extends PaintedPanel {
  /** More than the tallest card shows. */
  static final int MOST = 12;

  private static final float TEXT = 12;
  private static final double ROW = 27;
  private static final double BAR = 5;
  private static final double GAP = 3;

  private final int parts;
  private List<Meter> rows = List.of();

  record Meter(String name, String figure, double share) {}

  /** Each bar is drawn in so many {@code parts}. */
  Meters(int parts) {
    this.parts = parts;
  }

  void show(List<Meter> next) {
    rows = next;
    changed(
        next.stream()
            .map(row -> Messages.get("stats.spoken", row.name, row.figure))
            .collect(joining(" ")));
  }

  @Override
  void draw(Graphics2D g, double width, double height) {
    for (int i = 0; i < rows.size() && (i + 1) * ROW <= height; i++) {
      Meter row = rows.get(i);
      float baseline = (float) (i * ROW + 17);
      String figure = Pen.fit(g, getFont(), row.figure, TEXT - 1, width / 2);
      int figureWidth = g.getFontMetrics().stringWidth(figure);
      g.setColor(Palette.MUTED.color());
      g.drawString(figure, (float) width - figureWidth - 1, baseline);
      g.setColor(Palette.INK.color());
      g.drawString(cut(g, row.name, width - figureWidth - 8), 0, baseline);
      drawBar(g, row.share, baseline + 4, width);
    }
  }

  /** A long name is cut short: shrunk to fit, it could not be read. */
  private String cut(Graphics2D g, String name, double width) {
    g.setFont(getFont().deriveFont(TEXT));
    boolean fits = g.getFontMetrics().stringWidth(name) <= width;
    // Asked for twice the size, the pen goes no smaller than the size itself.
    return fits ? name : Pen.fit(g, getFont(), name, TEXT * 2, width);
  }

  private void drawBar(Graphics2D g, double share, double y, double width) {
    double each = (width - GAP * (parts - 1)) / parts;
    for (int part = 0; part < parts; part++) {
      double x = part * (each + GAP);
      double filled = Math.min(1, share * parts - part);
      Pen.fill(g, Palette.LINE.color(), Pen.rounded(x, y, each, BAR, BAR));
      if (filled > 0) {
        Pen.fill(g, Palette.HIT.color(), Pen.rounded(x, y, Math.max(BAR, each * filled), BAR, BAR));
      }
    }
  }
}
