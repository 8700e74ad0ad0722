package hangman.desktop;

import hangman.desktop.arena.ArenaScreen;
import hangman.desktop.computer.ComputerScreen;
import hangman.desktop.friends.FriendsScreen;
import hangman.desktop.kit.App;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Ui;
import hangman.desktop.lists.ListsScreen;
import hangman.desktop.settings.SettingsScreen;
import hangman.desktop.solo.SoloScreen;
import hangman.desktop.stats.StatisticsScreen;
import java.awt.BorderLayout;
import java.util.EnumMap;
import java.util.Map;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The row of tabs and the screen beneath it. A screen is built when first opened. */
final class Screens extends JPanel {
  private final App app;
  private final Map<Tab, Screen> built = new EnumMap<>(Tab.class);
  private final Map<Tab, JToggleButton> buttons = new EnumMap<>(Tab.class);
  private @Nullable Screen current;

  Screens(App app) {
    super(new BorderLayout());
    this.app = app;
    JPanel tabs = Ui.styled(new JPanel(Ui.grid("insets 0 8 0 8, gap 0, fillx, nogrid")), "bar");
    for (Tab tab : Tab.values()) {
      JToggleButton button = Ui.wire(new JToggleButton(), tab.key(), () -> open(tab));
      buttons.put(tab, Ui.styled(button, "tab"));
      tabs.add(button, tab == Tab.LISTS ? "gapbefore push" : "");
    }
    Banner banner = new Banner();
    app.notices().showIn(banner::post);
    JPanel top = new JPanel(new BorderLayout());
    top.add(tabs, BorderLayout.NORTH);
    top.add(banner);
    add(top, BorderLayout.NORTH);
  }

  Screen open(Tab tab) {
    buttons.forEach((each, button) -> button.setSelected(each == tab));
    Screen screen = built.get(tab);
    if (screen != null && screen == current) {
      screen.focus();
      return screen;
    }
    close();
    if (screen == null) {
      screen = build(tab);
      built.put(tab, screen);
    } else {
      SwingUtilities.updateComponentTreeUI(screen.component());
    }
    current = screen;
    screen.enter();
    add(screen.component());
    revalidate();
    repaint();
    screen.focus();
    return screen;
  }

  void close() {
    if (current != null) {
      Screen leaving = current;
      current = null;
      remove(leaving.component());
      leaving.leave();
    }
  }

  void focus() {
    if (current != null) {
      current.focus();
    }
  }

  private Screen build(Tab tab) {
    return switch (tab) {
      case PLAY -> new SoloScreen(app);
      case LISTS -> new ListsScreen(app, this::playList);
      case STATISTICS -> new StatisticsScreen(app, this::playList);
      case ARENA ->
          new ArenaScreen(
              app,
              (round, strategy, knowledge, chance) ->
                  computer().replay(round, strategy, knowledge, chance));
      case FRIENDS -> new FriendsScreen(app, round -> computer().watch(round));
      case COMPUTER -> new ComputerScreen(app);
      case SETTINGS -> new SettingsScreen(app);
    };
  }

  private void playList(String id) {
    ((SoloScreen) open(Tab.PLAY)).play(id);
  }

  ListsScreen lists() {
    return (ListsScreen) open(Tab.LISTS);
  }

  private ComputerScreen computer() {
    return (ComputerScreen) open(Tab.COMPUTER);
  }
}
