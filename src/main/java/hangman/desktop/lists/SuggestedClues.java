package hangman.desktop.lists;

import hangman.game.Alphabets;
import hangman.messages.Messages;
import hangman.words.ClueFinder;
import hangman.words.CorePack;
import hangman.words.Entry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;

/**
 * What is on offer for the words of a list that have no clue.
 *
 * @param language that of the clues, or empty if the list wants none or its own has no vocabulary
 */
record SuggestedClues(String language, Map<String, List<String>> byWord) {
  static final SuggestedClues NONE = new SuggestedClues("", Map.of());

  /**
   * Slow for a long list. Either language may be empty, to be taken from the words or the window.
   */
  static SuggestedClues find(List<Entry> entries, String wordLanguage, String clueLanguage) {
    if (entries.stream().noneMatch(ClueFinder::needsClue)) {
      return NONE;
    }
    return Alphabets.named(
            wordLanguage.isEmpty() ? Preview.languageOf(entries) : wordLanguage, false)
        .filter(alphabet -> CorePack.languages().contains(alphabet.tag()))
        .map(
            alphabet ->
                clueLanguage.isEmpty()
                    ? ClueFinder.forReader(alphabet, Messages.locale().getLanguage())
                    : new ClueFinder(alphabet, clueLanguage))
        .map(finder -> find(entries, finder))
        .orElse(NONE);
  }

  private static SuggestedClues find(List<Entry> entries, ClueFinder finder) {
    Map<String, List<String>> byWord = new HashMap<>();
    for (Entry entry : entries) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
      List<String> clues = finder.suggestions(entry);
      if (!clues.isEmpty()) {
        byWord.put(entry.word(), clues);
      }
    }
    return new SuggestedClues(finder.clueLanguage(), byWord);
  }

  /** None for an entry that has been given a clue since. */
  List<String> of(Entry entry) {
    return ClueFinder.needsClue(entry) ? byWord.getOrDefault(entry.word(), List.of()) : List.of();
  }

  Entry taken(Entry entry) {
    return of(entry).isEmpty() ? entry : new Entry(entry.word(), of(entry).get(0));
  }
}
