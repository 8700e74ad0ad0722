package hangman.store.progress;

import hangman.words.Entry;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;

/**
 * The missed words as they stand on a day.
 *
 * @param words those due soonest come first, and among them the most recently played
 */
public record Practice(LocalDate today, List<MissedWord> words) {
  static Practice of(LocalDate today, List<MissedWord> latestFirst) {
    return new Practice(
        today,
        latestFirst.stream()
            .sorted(Comparator.comparingInt(word -> word.daysToWait(today)))
            .toList());
  }

  /** Without the words that were played today. */
  Practice beforeToday() {
    return new Practice(today, words.stream().filter(word -> !word.since().equals(today)).toList());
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
    return words.isEmpty() ? 0 : words.get(0).daysToWait(today);
  }

  /** The words that fall due in just so many days. */
  public List<MissedWord> dueAfter(int days) {
    return words.stream().filter(word -> word.daysToWait(today) == days).toList();
  }
}
