package hangman.desktop.computer;

import static java.util.stream.Collectors.joining;

import com.formdev.flatlaf.util.UIScale;
import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Pen;
import hangman.desktop.kit.Ui;
import hangman.messages.Messages;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.List;
import javax.swing.JPanel;

/** Labelled horizontal bars. */
final class Bars extends JPanel {
  /** A bar whose length is a share of the full width; the chosen one is solid and bold. */
  record Bar(String label, double share, String value, boolean chosen) {}

  private static final int TALLEST_ROW = 26;

  private final String key;
  private final int rows;
  private final boolean labelInside;
  private List<Bar> bars = List.of();

  /** {@code labelInside} writes each label over its bar, for labels as long as words. */
  Bars(String key, int rows, boolean labelInside) {
    this.key = key;
    this.rows = rows;
    this.labelInside = labelInside;
    setOpaque(false);
    Ui.named(this, key);
  }

  void show(List<Bar> next) {
    bars = next;
    String spoken = next.stream().map(bar -> bar.label + " " + bar.value).collect(joining(", "));
    getAccessibleContext().setAccessibleName(Messages.get(key) + ": " + spoken);
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = Pen.smooth(graphics);
    float row = Math.min(UIScale.scale(TALLEST_ROW), (float) getHeight() / rows);
    Font plain = getFont().deriveFont(Math.min(getFont().getSize2D(), row * 0.78f));
    float left = labelInside ? 0 : row * 1.1f;
    float track =
        getWidth() - left - g.getFontMetrics(plain).stringWidth(">99% ") - UIScale.scale(6);
    for (int i = 0; i < bars.size(); i++) {
      Bar bar = bars.get(i);
      float middle = (i + 0.5f) * row;
      float thick = row * (labelInside ? 0.86f : 0.6f);
      if (!labelInside) {
        Pen.fill(
            g,
            Palette.TILE.color(),
            Pen.rounded(left, middle - thick / 2, track, thick, thick / 2));
      }
      Palette fill =
          labelInside ? Palette.ACCENT_SOFT : bar.chosen ? Palette.ACCENT : Palette.ACCENT_PALE;
      Pen.fill(
          g,
          fill.color(),
          Pen.rounded(left, middle - thick / 2, track * bar.share, thick, thick / 2));
      g.setFont(bar.chosen ? plain.deriveFont(Font.BOLD) : plain);
      g.setColor(Palette.INK.color());
      float baseline = middle + plain.getSize2D() * 0.36f;
      g.drawString(bar.value, getWidth() - g.getFontMetrics().stringWidth(bar.value), baseline);
      float indent = UIScale.scale(4f);
      float squeeze =
          Math.min(1, (track - indent) / Math.max(1, g.getFontMetrics().stringWidth(bar.label)));
      g.setFont(g.getFont().deriveFont(plain.getSize2D() * squeeze));
      g.drawString(bar.label, indent, baseline);
    }
    g.dispose();
  }
}
