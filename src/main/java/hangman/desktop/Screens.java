package hangman.desktop;

import hangman.desktop.arena.ArenaScreen;
import hangman.desktop.computer.ComputerScreen;
import hangman.desktop.friends.FriendsScreen;
import hangman.desktop.help.AboutScreen;
import hangman.desktop.help.HelpScreen;
import hangman.desktop.kit.App;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Setting;
import hangman.desktop.lists.ListsScreen;
import hangman.desktop.settings.SettingsScreen;
import hangman.desktop.solo.SoloScreen;
import hangman.desktop.stats.StatisticsScreen;
import hangman.desktop.teams.TeamsScreen;
import hangman.solo.Deal;
import hangman.solo.Level;
import java.awt.BorderLayout;
import java.awt.Graphics;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The row of tabs and the screen beneath it. A screen is built when first opened. */
final class Screens extends JPanel {
  private final App app;
  private final Map<Tab, Screen> built = new EnumMap<>(Tab.class);
  private final TabBar tabs;
  private final Supplier<Deal> firstDeal;
  private @Nullable Screen current;
  private @Nullable Runnable afterPaint;
  private boolean painted;

  Screens(App app, Supplier<Deal> firstDeal) {
    super(new BorderLayout());
    this.app = app;
    this.firstDeal = firstDeal;
    tabs = new TabBar(app.preferences(), this::open);
    Banner banner = new Banner();
    app.notices().showIn(banner::post);
    JPanel top = new JPanel(new BorderLayout());
    top.add(tabs, BorderLayout.NORTH);
    top.add(banner);
    add(top, BorderLayout.NORTH);
  }

  Screen open(Tab tab) {
    tabs.select(tab);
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

  void onCurrent(Consumer<Screen> action) {
    if (current != null) {
      action.accept(current);
    }
  }

  private Screen build(Tab tab) {
    return switch (tab) {
      case PLAY -> new SoloScreen(app, firstDeal.get());
      case TEAMS -> new TeamsScreen(app);
      case HELP -> new HelpScreen(app);
      case ABOUT -> new AboutScreen(app);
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

  /** Someone who asks for a list by name wants its words and clues, not the evil setter. */
  private void playList(String id) {
    if (app.preferences().get(Setting.LEVEL) == Level.EVIL) {
      app.preferences().set(Setting.LEVEL, Level.MIXED);
    }
    ((SoloScreen) open(Tab.PLAY)).play(id);
  }

  ListsScreen lists() {
    return (ListsScreen) open(Tab.LISTS);
  }

  private ComputerScreen computer() {
    return (ComputerScreen) open(Tab.COMPUTER);
  }

  void afterFirstPaint(Runnable action) {
    if (painted) {
      action.run();
    } else {
      afterPaint = action;
    }
  }

  @Override
  public void paint(Graphics graphics) {
    super.paint(graphics);
    if (!painted && afterPaint != null) {
      SwingUtilities.invokeLater(afterPaint);
    }
    painted = true;
  }
}
