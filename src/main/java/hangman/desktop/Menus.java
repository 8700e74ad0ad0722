package hangman.desktop;

import com.formdev.flatlaf.util.SystemInfo;
import hangman.desktop.kit.Screen;
import hangman.desktop.teams.ClassPlace;
import hangman.messages.Messages;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import java.awt.Desktop;
import java.awt.Dimension;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** The menu bar, with each platform's names, places and shortcuts. */
final class Menus extends JMenuBar {

  private static final boolean MAC = SystemInfo.isMacOS;

  private final JMenu file = menu("menu.file");
  private final JMenu game = menu("menu.game");
  private final JMenu view = menu("menu.view");
  private final JMenu help = menu("menu.help");
  private final Preferences preferences;

  Menus(Preferences preferences) {
    this.preferences = preferences;
  }

  private JMenu menu(String key) {
    JMenu menu = add(new JMenu(Messages.get(key)));
    menu.setName(key);
    if (!MAC) {
      menu.setMnemonic(menu.getText().charAt(0));
    }
    return menu;
  }

  /** A bar that is hidden loses its shortcuts, so on a projector it is given no height instead. */
  @Override
  public Dimension getPreferredSize() {
    return preferences.get(Setting.PROJECTOR) ? new Dimension() : super.getPreferredSize();
  }

  /** Adds the items; this waits until the window is up, to keep them off the launch path. */
  void fill(Screens screens, Runnable quit) {
    add(file, "menu.open", shortcut(KeyEvent.VK_O), () -> screens.opener().choose());
    add(file, "menu.paste", shortcut(KeyEvent.VK_V), () -> screens.lists().paste());
    file.addSeparator();
    add(file, "menu.assign", null, () -> screens.open(ClassPlace.ClassSection.ASSIGNMENT));
    add(file, "menu.results", null, () -> screens.open(ClassPlace.ClassSection.RESULTS));
    add(file, "menu.worksheet", null, () -> screens.open(ClassPlace.ClassSection.WORKSHEET));
    add(game, "round.hint", shortcut(KeyEvent.VK_I), () -> screens.onCurrent(Screen::hint));
    add(game, "teams.undo", shortcut(KeyEvent.VK_Z), () -> screens.onCurrent(Screen::undo));
    add(game, "class.redo", shortcut(KeyEvent.VK_Y), () -> screens.onCurrent(Screen::redo));
    game.addSeparator();
    int digit = KeyEvent.VK_1;
    for (Tab tab : Tab.values()) {
      if (tab.hasButton() && tab != Tab.SETTINGS) {
        add(game, tab.key(), shortcut(digit++), () -> screens.open(tab));
      }
    }
    fillView();
    add(
        help,
        "help.title",
        KeyStroke.getKeyStroke(KeyEvent.VK_F1, 0),
        () -> screens.open(Tab.HELP));
    if (MAC) {
      Desktop.getDesktop().setAboutHandler(event -> screens.open(Tab.ABOUT));
      Desktop.getDesktop().setPreferencesHandler(event -> screens.open(Tab.SETTINGS));
    } else {
      file.addSeparator();
      add(file, Tab.SETTINGS.key(), shortcut(KeyEvent.VK_COMMA), () -> screens.open(Tab.SETTINGS));
      file.addSeparator();
      add(
          file,
          SystemInfo.isWindows ? "menu.exit" : "menu.quit",
          SystemInfo.isWindows ? null : shortcut(KeyEvent.VK_Q),
          quit);
      add(help, "menu.about", null, () -> screens.open(Tab.ABOUT));
    }
  }

  private void fillView() {
    Runnable project =
        () -> preferences.setForThisRun(Setting.PROJECTOR, !preferences.get(Setting.PROJECTOR));
    KeyStroke onMac =
        KeyStroke.getKeyStroke(
            KeyEvent.VK_F, InputEvent.META_DOWN_MASK | InputEvent.CTRL_DOWN_MASK);
    add(view, "menu.projector", MAC ? onMac : KeyStroke.getKeyStroke(KeyEvent.VK_F11, 0), project);
    add(view, "menu.theme", shortcut(KeyEvent.VK_D), preferences::switchTheme);
    view.addSeparator();
    add(view, "menu.larger", shortcut(KeyEvent.VK_EQUALS), () -> preferences.resizeText(1));
    add(view, "menu.smaller", shortcut(KeyEvent.VK_MINUS), () -> preferences.resizeText(-1));
  }

  private static KeyStroke shortcut(int keyCode) {
    return KeyStroke.getKeyStroke(
        keyCode, MAC ? InputEvent.META_DOWN_MASK : InputEvent.CTRL_DOWN_MASK);
  }

  private static void add(JMenu menu, String key, @Nullable KeyStroke shortcut, Runnable action) {
    JMenuItem item = menu.add(Messages.get(key));
    item.setName("item." + key);
    item.setAccelerator(shortcut);
    item.addActionListener(event -> action.run());
  }
}
