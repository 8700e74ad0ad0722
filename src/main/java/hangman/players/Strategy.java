package hangman.players;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The computer guessers, by the names users know them by. */
public enum Strategy {
  RANDOM,
  MORSE,
  GREEDY,
  PLANNER,
  SPELLER,
  EXPERT;

  public static final Strategy DEFAULT = EXPERT;

  /** A weak, a plain and the strong guesser, for an arena that is not told which. */
  public static final List<Strategy> USUAL_RIVALS = List.of(MORSE, GREEDY, EXPERT);

  public static Optional<Strategy> named(String name) {
    return Arrays.stream(values()).filter(s -> s.id().equalsIgnoreCase(name.strip())).findFirst();
  }

  public static List<String> ids() {
    return Arrays.stream(values()).map(Strategy::id).toList();
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
