package hangman.desktop.computer;

import static java.util.stream.Collectors.joining;

import com.formdev.flatlaf.util.UIScale;
import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Pen;
import hangman.desktop.kit.Ui;
import hangman.messages.Messages;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.List;
import javax.swing.JPanel;

/** How the number of fitting words fell, turn by turn, on a logarithmic scale. */
final class Funnel extends JPanel {
  private static final int LEAST_COLUMNS = 6;

  private List<Integer> counts = List.of();
  private List<String> steps = List.of();

  Funnel() {
    setOpaque(false);
    Ui.named(this, "thinking.funnel");
  }

  /** {@code after} names what each count came after. */
  void show(List<Integer> next, List<String> after) {
    counts = next;
    steps = after;
    getAccessibleContext()
        .setAccessibleName(
            Messages.get("thinking.funnel")
                + ": "
                + next.stream().map(String::valueOf).collect(joining(", ")));
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = Pen.smooth(graphics);
    g.setFont(getFont().deriveFont(getFont().getSize2D() * 0.78f));
    double text = g.getFontMetrics().getHeight();
    double column = (double) getWidth() / Math.max(LEAST_COLUMNS, counts.size());
    double floor = getHeight() - text;
    double tallest = Math.log(2.0 + counts.stream().mapToInt(count -> count).max().orElse(0));
    for (int turn = 0; turn < counts.size(); turn++) {
      int count = counts.get(turn);
      double height = Math.max(1, (floor - text) * Math.log1p(count) / tallest);
      Palette fill = turn == counts.size() - 1 ? Palette.ACCENT : Palette.ACCENT_PALE;
      Pen.fill(
          g,
          fill.color(),
          Pen.rounded(turn * column + 1, floor - height, column - 2, height, UIScale.scale(5f)));
      double middle = (turn + 0.5) * column;
      String label =
          count < 1000
              ? Integer.toString(count)
              : Messages.get("stats.thousands", Math.round(count / 1000.0));
      labelIfItFits(g, label, middle, floor - height - text / 2, column);
      labelIfItFits(g, steps.get(turn), middle, floor + text / 2, column);
    }
    g.dispose();
  }

  private static void labelIfItFits(Graphics2D g, String label, double x, double y, double width) {
    if (g.getFontMetrics().stringWidth(label) < width) {
      Pen.centre(g, Palette.MUTED.color(), label, x, y);
    }
  }
}
