package hangman.desktop;

import hangman.desktop.kit.Ui;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** The row of tabs. On a projector the housekeeping tabs give way to a way out. */
final class TabBar extends JPanel {
  private final Map<Tab, JToggleButton> buttons = new EnumMap<>(Tab.class);

  TabBar(Preferences preferences, Consumer<Tab> open) {
    super(Ui.grid("insets 0 6 0 6, gap 0, fillx", "[]push[]"));
    Ui.styled(this, "bar");
    JPanel left = Ui.panel("insets 0, gap 0", "", "");
    JPanel right = Ui.panel("insets 0, gap 0, hidemode 3", "", "");
    for (Tab tab : Tab.values()) {
      if (tab.hasButton()) {
        JToggleButton button = tab(tab.key(), () -> open.accept(tab));
        buttons.put(tab, button);
        (tab.place != null ? left : right).add(button);
      }
    }
    JToggleButton leave =
        tab("projector.leave", () -> preferences.setForThisRun(Setting.PROJECTOR, false));

    right.add(leave);
    add(left);
    add(right);
    Runnable follow =
        () -> {
          boolean projecting = preferences.get(Setting.PROJECTOR);
          buttons.forEach((tab, button) -> button.setVisible(!projecting || tab.place != null));
          leave.setSelected(false);
          leave.setVisible(projecting);
        };
    preferences.watch(Setting.PROJECTOR, follow);
    follow.run();
  }

  private static JToggleButton tab(String key, Runnable action) {
    return Ui.styled(Ui.wire(new JToggleButton(), key, action), "tab");
  }

  void select(Tab selected) {
    buttons.forEach((tab, button) -> button.setSelected(tab == selected));
  }
}
