package hangman.desktop.picture;

import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Pen;
import hangman.desktop.sound.Speaker;
import hangman.desktop.sound.Tune;
import hangman.messages.Messages;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import java.awt.Color;
import java.awt.Graphics2D;

/** Turns the sound on and off. */
final class SoundButton extends CornerButton {
  private final Preferences preferences;

  SoundButton(Preferences preferences) {
    this.preferences = preferences;
    setName("sound");
    addActionListener(
        event -> {
          preferences.set(Setting.SOUND, !preferences.get(Setting.SOUND));
          Speaker.play(Tune.HIT, preferences);
          follow();
        });
  }

  void follow() {
    describe(Messages.get("sound." + preferences.get(Setting.SOUND)));
  }

  @Override
  void paintSign(Graphics2D g) {
    boolean on = preferences.get(Setting.SOUND);
    Color ink = (on ? Palette.ACCENT : Palette.MUTED).color();
    Pen.fill(g, ink, Pen.lines(1.5, 7, 5, 7, 10, 3, 10, 17, 5, 13, 1.5, 13));
    if (on) {
      Pen.stroke(g, ink, 1.5, Pen.curve(12.5, 7, 14.8, 10, 12.5, 13));
      Pen.stroke(g, ink, 1.5, Pen.curve(15, 4.5, 19.5, 10, 15, 15.5));
    } else {
      Pen.stroke(g, ink, 1.5, Pen.cross(15.5, 10, 2.4));
    }
  }
}
