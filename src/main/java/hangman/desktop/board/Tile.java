package hangman.desktop.board;

import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Pen;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;

/** How one slot looks. Each look differs by its outline or its underline as well as by colour. */
enum Tile {
  BLANK(Palette.TILE, Palette.MUTED),
  FOUND(Palette.TILE, Palette.INK),
  JUST_FOUND(Palette.HIT_SOFT, Palette.HIT),
  MARKED(Palette.ACCENT, Palette.ON_ACCENT),
  NEVER_FOUND(Palette.MISS_SOFT, Palette.MISS);

  private final Palette fill;
  private final Palette ink;

  Tile(Palette fill, Palette ink) {
    this.fill = fill;
    this.ink = ink;
  }

  void paint(Graphics2D g, Rectangle2D cell, String letter, boolean underCursor) {
    double unit = cell.getWidth();
    double x = cell.getX() + unit * 0.05;
    Shape tile = Pen.rounded(x, cell.getY(), unit * 0.9, cell.getHeight(), unit * 0.24);
    Pen.fill(g, fill.color(), tile);
    if (this == NEVER_FOUND) {
      float dash = (float) (unit * 0.1);
      g.setColor(ink.color());
      g.setStroke(
          new BasicStroke(
              dash / 3, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {dash}, 0));
      g.draw(tile);
    }
    if (underCursor) {
      Pen.stroke(g, Palette.INK.color(), unit * 0.05, tile);
    }
    if (this == BLANK) {
      double line = cell.getMaxY() - unit * 0.2;
      Pen.stroke(
          g, ink.color(), unit * 0.06, Pen.lines(x + unit * 0.18, line, x + unit * 0.72, line));
    } else {
      Pen.centre(g, ink.color(), letter, cell.getCenterX(), cell.getCenterY());
    }
  }
}
