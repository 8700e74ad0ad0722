package hangman.desktop.kit;

import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Rules;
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

  public <T> T get(Setting<T> setting) {
    return setting.read(values.get(setting.key()));
  }

  /** Runs {@code action} whenever a setting changes. */
  public void watch(Setting<?> setting, Runnable action) {
    changes.addPropertyChangeListener(setting.key(), event -> action.run());
  }

  public <T> void set(Setting<T> setting, T value) {
    if (!get(setting).equals(value)) {
      save.accept(setting.key(), value.toString());
      setForThisRun(setting, value);
    }
  }

  public <T> void setForThisRun(Setting<T> setting, T value) {
    T old = get(setting);
    values.put(setting.key(), value.toString());
    changes.firePropertyChange(setting.key(), old, value);
  }

  /** Whether a list's words must stay covered. */
  public boolean hidesWords() {
    return get(Setting.HIDE_WORDS) || get(Setting.PROJECTOR);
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
