package hangman.store;

import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every finished round. "Recent" goes by the order of adding, since clocks get changed. */
public final class History {
  public static final String SOLO = "solo";
  public static final String EVIL = "evil";
  public static final String FRIENDS = "friends";
  public static final String CLASS = "teams";
  public static final String COMPUTER = "computer";

  private final Disk disk;
  private final StoredFile<PlayedRound> file;

  History(Disk disk) {
    this.disk = disk;
    file = new StoredFile<>(disk, disk.home().resolve("history.txt"), new Rounds());
  }

  /** Takes the same time however long the history is. */
  public void add(PlayedRound round) {
    disk.locked(() -> file.append(round));
  }

  /** Adds a round that a killed game may or may not have got as far as adding. */
  public void addIfAbsent(PlayedRound round) {
    if (!file.contains(round)) {
      add(round);
    }
  }

  /** Takes out a round that was undone. */
  public void remove(PlayedRound round) {
    disk.locked(() -> file.remove(round));
  }

  /** Moves a pack's rounds to its new id. */
  public void renamePack(String pack, String newPack) {
    disk.locked(
        () -> {
          List<PlayedRound> rounds = file.edit();
          boolean any = rounds.stream().anyMatch(round -> round.pack().equals(pack));
          rounds.replaceAll(round -> round.pack().equals(pack) ? round.from(newPack) : round);
          return any && file.replace(rounds);
        });
  }

  /** One for each mode and pack, the most recently played first. */
  public List<Statistics> statistics() {
    Map<List<String>, Statistics> totals = new LinkedHashMap<>();
    for (PlayedRound round : file.read()) {
      List<String> key = List.of(round.mode(), round.pack());
      Statistics before = totals.remove(key);
      if (before == null) {
        before = new Statistics(round.mode(), round.pack(), 0, 0, 0, 0, 0);
      }
      totals.put(key, before.after(round));
    }
    return latestFirst(totals);
  }

  /**
   * The words that were lost alone or by a class, and not won since without being given a letter.
   * Each is its latest loss, and the most recent is first.
   */
  public List<PlayedRound> missed() {
    Map<List<String>, PlayedRound> lost = new LinkedHashMap<>();
    for (PlayedRound round : file.read()) {
      boolean practice = round.mode().equals(SOLO) || round.mode().equals(CLASS);
      if (practice && !round.word().isEmpty() && !(round.won() && round.letterHints() > 0)) {
        List<String> key = List.of(round.language(), round.word());
        lost.remove(key);
        if (!round.won()) {
          lost.put(key, round);
        }
      }
    }
    return latestFirst(lost);
  }

  private static <T> List<T> latestFirst(Map<List<String>, T> inOrder) {
    List<T> values = new ArrayList<>(inOrder.values());
    Collections.reverse(values);
    return List.copyOf(values);
  }

  /** The result comes last, so that a line cut anywhere is not a round. */
  private static final class Rounds extends Format<PlayedRound> {
    private static final String WON = "won";
    private static final String LOST = "lost";

    Rounds() {
      super("history", true);
    }

    @Override
    @Nullable PlayedRound row(List<String> fields) {
      if (fields.size() != 9 || !(fields.get(8).equals(WON) || fields.get(8).equals(LOST))) {
        return null;
      }
      try {
        return new PlayedRound(
            Instant.parse(fields.get(0)),
            fields.get(1),
            fields.get(2),
            fields.get(3),
            fields.get(4),
            fields.get(5),
            fields.get(8).equals(WON),
            Integer.parseInt(fields.get(6)),
            Integer.parseInt(fields.get(7)));
      } catch (DateTimeException | NumberFormatException e) {
        return null;
      }
    }

    @Override
    List<String> fields(PlayedRound round) {
      return List.of(
          round.when().toString(),
          round.mode(),
          round.pack(),
          round.language(),
          round.word(),
          round.clue(),
          Integer.toString(round.misses()),
          Integer.toString(round.hints()),
          round.won() ? WON : LOST);
    }
  }
}
