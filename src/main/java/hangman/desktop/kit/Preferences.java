package hangman.desktop.kit;

import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Rules;
import java.beans.PropertyChangeListener;
import java.beans.PropertyChangeSupport;
import java.util.HashMap;
import java.util.Map;

/** The player's settings, which views may watch. */
public final class Preferences {
  private final PropertyChangeSupport changes = new PropertyChangeSupport(this);
  private final Map<String, String> values = new HashMap<>();

  public void addPropertyChangeListener(PropertyChangeListener listener) {
    changes.addPropertyChangeListener(listener);
  }

  public <T> T get(Setting<T> setting) {
    return setting.read(values.get(setting.key()));
  }

  public <T> void set(Setting<T> setting, T value) {
    T old = get(setting);
    values.put(setting.key(), value.toString());
    changes.firePropertyChange(setting.key(), old, value);
  }

  public Rules rules() {
    return (get(Setting.STRICT) ? Rules.STRICT : Rules.STANDARD).withLives(get(Setting.LIVES));
  }

  public Alphabet alphabet() {
    return Alphabets.ENGLISH;
  }
}
