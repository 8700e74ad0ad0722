package hangman.desktop.solo;

import com.formdev.flatlaf.util.UIScale;
import hangman.desktop.kit.Ui;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** The line above a solo round. With a direction to choose, a narrow window gives it a second. */
final class SoloBar extends JPanel {
  private static final int ONE_LINE_WIDTH = 1040;

  private final MigLayout grid = Ui.grid("insets 8 16 0 16, fillx, nogrid, gap 4 0, hidemode 3");
  private final JComponent direction;
  private final JComponent daily;
  private boolean wrapped;

  SoloBar(
      JComponent list,
      JComponent direction,
      JComponent level,
      JComponent daily,
      JComponent race,
      JComponent tally) {
    this.direction = direction;
    this.daily = daily;
    setLayout(grid);
    setOpaque(false);
    add(list, "w 120:280:280");
    add(direction, "wmin pref");
    add(level, "w 90:150:150");
    add(daily);
    add(race);
    add(tally, "wmin 0, gapleft 4:push");
  }

  @Override
  public void doLayout() {
    if (wrapped != (direction.isVisible() && getWidth() < UIScale.scale(ONE_LINE_WIDTH))) {
      wrapped = !wrapped;
      grid.setComponentConstraints(daily, wrapped ? "newline" : "");
      // The height changes too, which only the parent can give.
      SwingUtilities.invokeLater(this::revalidate);
    }
    super.doLayout();
  }
}
