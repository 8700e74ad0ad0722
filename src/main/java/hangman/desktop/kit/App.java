package hangman.desktop.kit;

import hangman.engine.Background;
import hangman.engine.GameEngine;

/** What every screen shares. */
public record App(GameEngine engine, Preferences preferences, Background background) {
  public boolean animates() {
    return preferences.get(Setting.ANIMATE);
  }
}
