package hangman.desktop.picture;

import hangman.desktop.kit.Ui;
import hangman.play.settings.Preferences;
import java.awt.Graphics;
import javax.swing.JPanel;

/** The picture at its happiest, beside a form. */
public final class Poster extends JPanel {

  private final Preferences preferences;

  public Poster(Preferences preferences) {
    this.preferences = preferences;

    setOpaque(false);
    Ui.named(this, "picture");
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Landscape.paint(
        graphics, getSize(), preferences.picture(), new Picture.Scene(0, Picture.Mood.WON, 1));
  }
}
