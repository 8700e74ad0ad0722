package hangman.desktop.kit;

import hangman.game.Motif;
import hangman.game.Rules;
import hangman.players.Strategy;
import hangman.solo.Level;
import org.jspecify.annotations.Nullable;

/** A setting's name, type and default. A stored value that makes no sense reads as the default. */
public abstract class Setting<T> {
  public static final Setting<Boolean> DARK = flag("dark", false);
  public static final Setting<Boolean> STRICT = flag("strict", false);
  public static final Setting<Boolean> ANIMATE = flag("animate", true);
  public static final Setting<Integer> LIVES =
      number("lives", Rules.DEFAULT_LIVES, Rules.MIN_LIVES, Rules.MAX_LIVES);

  public static final Setting<Boolean> EXACT_ACCENTS = flag("exactAccents", false);
  public static final Setting<Boolean> HIDE_WORDS = flag("hideWords", false);
  public static final Setting<String> LANGUAGE = text("language", "en");
  public static final Setting<String> LIST = text("list", "everyday");
  public static final Setting<Motif> PICTURE = oneOf("picture", Motif.GALLOWS);
  public static final Setting<Integer> TEXT_SIZE = number("textSize", 100, 100, 200);
  public static final Setting<Integer> WIDTH = number("width", 0, 0, Short.MAX_VALUE);
  public static final Setting<Integer> HEIGHT = number("height", 0, 0, Short.MAX_VALUE);
  public static final Setting<Boolean> MAXIMISED = flag("maximised", false);

  /** Only ever set for one run. */
  public static final Setting<Boolean> PROJECTOR = flag("projector", false);

  public static final Setting<Strategy> GUESSER = oneOf("guesser", Strategy.DEFAULT);
  public static final Setting<Level> LEVEL = oneOf("level", Level.MIXED);

  private final String key;

  private Setting(String key) {
    this.key = key;
  }

  public String key() {
    return key;
  }

  abstract T read(@Nullable String stored);

  private static Setting<Boolean> flag(String key, boolean fallback) {
    return new Setting<>(key) {
      @Override
      Boolean read(@Nullable String stored) {
        return Boolean.toString(!fallback).equals(stored) != fallback;
      }
    };
  }

  private static Setting<String> text(String key, String fallback) {
    return new Setting<>(key) {
      @Override
      String read(@Nullable String stored) {
        return stored == null ? fallback : stored;
      }
    };
  }

  private static <E extends Enum<E>> Setting<E> oneOf(String key, E fallback) {
    return new Setting<>(key) {
      @Override
      E read(@Nullable String stored) {
        for (E value : fallback.getDeclaringClass().getEnumConstants()) {
          if (value.name().equals(stored)) {
            return value;
          }
        }
        return fallback;
      }
    };
  }

  private static Setting<Integer> number(String key, int fallback, int min, int max) {
    return new Setting<>(key) {
      @Override
      Integer read(@Nullable String stored) {
        try {
          int value = stored == null ? fallback : Integer.parseInt(stored);
          return value >= min && value <= max ? value : fallback;
        } catch (NumberFormatException e) {
          return fallback;
        }
      }
    };
  }
}
