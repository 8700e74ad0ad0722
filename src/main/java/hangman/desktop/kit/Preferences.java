package hangman.desktop.kit;

import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Rules;
import java.beans.PropertyChangeListener;
import java.beans.PropertyChangeSupport;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;

/** The player's settings, which views may watch. */
public final class Preferences {
  private final PropertyChangeSupport changes = new PropertyChangeSupport(this);
  private final Map<String, String> values;
  private final BiConsumer<String, String> save;

  Preferences(Map<String, String> stored, BiConsumer<String, String> save) {
    this.values = new ConcurrentHashMap<>(stored);
    this.save = save;
  }

  public void addPropertyChangeListener(PropertyChangeListener listener) {
    changes.addPropertyChangeListener(listener);
  }

  public <T> T get(Setting<T> setting) {
    return setting.read(values.get(setting.key()));
  }

  public <T> void set(Setting<T> setting, T value) {
    T old = get(setting);
    if (!old.equals(value)) {
      values.put(setting.key(), value.toString());
      save.accept(setting.key(), value.toString());
    }
    changes.firePropertyChange(setting.key(), old, value);
  }

  public Rules rules() {
    return (get(Setting.STRICT) ? Rules.STRICT : Rules.STANDARD).withLives(get(Setting.LIVES));
  }

  /** The alphabet of the secrets that people type. */
  public Alphabet alphabet() {
    return Alphabets.named(get(Setting.LANGUAGE), get(Setting.EXACT_ACCENTS))
        .orElse(Alphabets.ENGLISH);
  }
}
