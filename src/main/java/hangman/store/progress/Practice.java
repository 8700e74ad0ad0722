package hangman.store.progress;

import hangman.words.Entry;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.List;

/**
 * The missed words as they stand at a moment.
 *
 * @param words those due soonest come first, and among them the most recently played
 */
public record Practice(LocalDateTime now, List<MissedWord> words) {
  static Practice of(LocalDateTime now, List<MissedWord> latestFirst) {
    return new Practice(
        now,
        latestFirst.stream()
            .sorted(Comparator.comparingInt(word -> word.daysToWait(now)))
            .toList());
  }

  /** Without the words that were played today. */
  Practice beforeToday() {
    return new Practice(
        now, words.stream().filter(word -> !word.since().equals(now.toLocalDate())).toList());
  }

  public List<MissedWord> due() {
    return dueAfter(0);
  }

  public List<Entry> dueIn(String language) {
    return due().stream()
        .filter(word -> word.language().equals(language))
        .map(MissedWord::entry)
        .toList();
  }

  /** The days until a word is due; 0 if one is now, or if there are none. */
  public int daysToWait() {
    return words.isEmpty() ? 0 : words.get(0).daysToWait(now);
  }

  /** The words that fall due in just so many days. */
  public List<MissedWord> dueAfter(int days) {
    return words.stream().filter(word -> word.daysToWait(now) == days).toList();
  }
}
