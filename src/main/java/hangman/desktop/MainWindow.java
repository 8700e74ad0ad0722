package hangman.desktop;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import hangman.desktop.kit.App;
import hangman.desktop.kit.Setting;
import hangman.desktop.kit.Theme;
import hangman.desktop.picture.Gallows;
import hangman.desktop.picture.Icons;
import hangman.text.Messages;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.JFrame;

/** The one frame. */
final class MainWindow extends JFrame {
  private static final Dimension SMALLEST = new Dimension(720, 520);

  private final HeldKeys heldKeys = new HeldKeys();
  private final Screens screens;

  MainWindow(App app) {
    super(Messages.get("title"));
    screens = new Screens(app);
    setContentPane(screens);
    setIconImages(Icons.of(new Gallows()));
    setDefaultCloseOperation(DISPOSE_ON_CLOSE);
    Rectangle desktop = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    setMinimumSize(limitedTo(desktop, SMALLEST));
    setSize(limitedTo(desktop, Zoom.NATURAL));
    setLocationRelativeTo(null);
    new Zoom(this).fit();
    app.preferences()
        .addPropertyChangeListener(
            event -> {
              if (Setting.DARK.key().equals(event.getPropertyName())) {
                Theme.install(app.preferences().get(Setting.DARK));
                FlatLaf.updateUI();
              }
            });
    heldKeys.install();
    addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowOpened(WindowEvent event) {
            screens.focus();
          }
        });
    setTransferHandler(new ListDrop(screens::lists));
    screens.open(Tab.PLAY);
  }

  private static Dimension limitedTo(Rectangle desktop, Dimension wanted) {
    Dimension scaled = UIScale.scale(wanted);
    return new Dimension(
        Math.min(scaled.width, desktop.width), Math.min(scaled.height, desktop.height));
  }

  @Override
  public void dispose() {
    heldKeys.uninstall();
    screens.close();
    super.dispose();
  }
}
