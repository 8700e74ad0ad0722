package hangman.desktop.picture;

import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Pen;
import hangman.messages.Messages;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import hangman.text.Wording;
import java.awt.Graphics2D;

/** Changes to the next picture, which it shows. */
final class PictureButton extends CornerButton {
  private final Preferences preferences;

  PictureButton(Preferences preferences, Runnable changed) {
    this.preferences = preferences;
    setName("picture.change");
    addActionListener(
        event -> {
          preferences.set(Setting.PICTURE, preferences.picture().next());
          changed.run();
        });
  }

  void follow() {
    describe(Messages.get("picture.change", Wording.of(preferences.picture().next())));
  }

  @Override
  void paintSign(Graphics2D g) {
    g.scale((double) SIGN / Picture.SIZE, (double) SIGN / Picture.SIZE);
    double middle = Picture.SIZE / 2.0;
    g.translate(middle, middle);
    g.scale(1.25, 1.25);
    g.translate(-middle, -middle);
    Pen.fill(g, Palette.ACCENT.color(), Pen.circle(middle, middle, middle));
    g.translate(middle * 0.2, middle * 0.2);
    g.scale(0.8, 0.8);
    Picture.of(preferences.picture().next()).paintIcon(g);
  }
}
