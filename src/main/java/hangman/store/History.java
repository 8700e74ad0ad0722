package hangman.store;

import java.time.DateTimeException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Every finished round. "Recent" goes by the order of adding, since clocks get changed. */
public final class History {
  public static final String SOLO = "solo";
  public static final String EVIL = "evil";
  public static final String FRIENDS = "friends";
  public static final String CLASS = "teams";
  public static final String COMPUTER = "computer";

  /** Both the mode and the pack of the daily word. */
  public static final String DAILY = "daily";

  /** As many as fit, with their clues, in a small part of a 256 MB heap. */
  private static final int MOST_MISSED = 50_000;

  private final Disk disk;
  private final LongFile<PlayedRound> file;
  private final Map<Supplier<?>, Summary<?>> summaries = new HashMap<>();
  private final StoredFile<Instant> cleared;

  History(Disk disk) {
    this.disk = disk;
    file = new LongFile<>(disk, disk.home().resolve("history.txt"), new RoundFormat());
    cleared = new StoredFile<>(disk, disk.home().resolve("cleared.txt"), new Times());
  }

  /** Takes the same time however long the history is. */
  public void add(PlayedRound round) {
    disk.locked(() -> file.append(round));
  }

  /**
   * Adds a round that a killed game may or may not have got as far as adding, unless the history
   * has been cleared since.
   */
  public void addIfAbsent(PlayedRound round) {
    if (!file.contains(round) && cleared.peek().stream().allMatch(round.when()::isAfter)) {
      add(round);
    }
  }

  /** Takes out a round that was undone; false if it was not there. */
  public boolean remove(PlayedRound round) {
    return disk.locked(() -> file.remove(round));
  }

  /** Moves a pack's rounds to its new id. */
  public void renamePack(String pack, String newPack) {
    disk.locked(
        () -> file.change(pack, round -> round.pack().equals(pack) ? round.from(newPack) : round));
  }

  /** Forgets every round. */
  public void clear(Instant now) {
    disk.locked(
        () -> {
          // The clock may have been put back since a saved match's last round.
          Instant latest = now;
          for (PlayedRound round : file.lastRows()) {
            latest = round.when().isAfter(latest) ? round.when() : latest;
          }
          cleared.overwrite(List.of(latest));
          return file.clear();
        });
  }

  /** Gives each round, the oldest first, holding none in memory. */
  public void forEach(Consumer<PlayedRound> action) {
    file.readOn(file.start(), action);
  }

  /** The summary that starts from {@code empty}. Equal suppliers share one for the run. */
  @SuppressWarnings("unchecked") // A summary is only ever stored under its own supplier.
  public synchronized <T extends Consumer<PlayedRound>> Summary<T> summary(Supplier<T> empty) {
    return (Summary<T>) summaries.computeIfAbsent(empty, key -> new Summary<>(file, empty));
  }

  /** One for each mode and pack, the most recently played first. */
  public List<Statistics> statistics() {
    Totals totals = new Totals();
    forEach(totals);
    return totals.latestFirst();
  }

  /**
   * The words that were lost alone or by a class, and not won since without being given a letter.
   * Each is its latest loss, and the most recent is first. There are at most 50,000.
   */
  public List<PlayedRound> missed() {
    RecentMap<String, PlayedRound> lost = new RecentMap<>(MOST_MISSED);
    forEach(
        round -> {
          if (round.isPractice()) {
            String key = round.language() + '\t' + round.word();
            if (!round.won()) {
              lost.put(key, round);
            } else if (round.letterHints() == 0) {
              lost.remove(key);
            }
          }
        });
    return lost.latestFirst();
  }

  private static final class Times extends Format<Instant> {
    Times() {
      super("cleared", false);
    }

    @Override
    @Nullable Instant row(List<String> fields) {
      try {
        return fields.size() == 1 ? Instant.parse(fields.get(0)) : null;
      } catch (DateTimeException e) {
        return null;
      }
    }

    @Override
    List<String> fields(Instant time) {
      return List.of(time.toString());
    }
  }
}
