package hangman.words;

import hangman.game.Characters;
import hangman.game.Round;
import hangman.game.Secret;
import hangman.words.ListException.Reason;
import hangman.words.ListNote.Kind;
import java.util.function.Consumer;

/** Tidies the words and clues of any format, passes on the usable ones and notes the rest. */
final class EntryFilter {
  private final String name;
  private final ListNotes notes;
  private final Consumer<Entry> entries;
  private final SeenWords seen = new SeenWords();

  EntryFilter(String name, ListNotes notes, Consumer<Entry> entries) {
    this.name = name;
    this.notes = notes;
    this.entries = entries;
  }

  static boolean hasLetter(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Characters.isLetter(text.codePointAt(i))) {
        return true;
      }
    }
    return false;
  }

  void offer(int line, String written, String clue) throws ListException {
    String word = Characters.tidy(written);
    if (word.isEmpty()) {
      notes.add(Kind.NO_WORD, line);
    } else if (Characters.isGarbled(word)) {
      notes.add(Kind.GARBLED, line);
    } else if (!hasLetter(word)) {
      notes.add(Kind.NO_LETTER, line);
    } else if (word.codePointCount(0, word.length()) > Secret.MAX_LENGTH) {
      notes.add(Kind.TOO_LONG, line);
    } else if (!seen.add(word)) {
      notes.add(Kind.DUPLICATE, line);
    } else if (seen.size() > Lexicon.MAX_WORDS) {
      throw new ListException(Reason.TOO_MANY, name, Lexicon.MAX_WORDS);
    } else {
      entries.accept(new Entry(word, clue.isEmpty() ? clue : tidyClue(line, clue)));
    }
  }

  ListReport finish(ListLayout layout) throws ListException {
    if (seen.size() == 0) {
      ListNote skip = notes.firstSkip();
      throw skip == null ? new ListException(Reason.EMPTY, name) : new ListException(name, skip);
    }
    return notes.report(layout, seen.size());
  }

  private String tidyClue(int line, String written) {
    String clue = Characters.tidy(written);
    if (Characters.isGarbled(clue)) {
      notes.add(Kind.CLUE_GARBLED, line);
      clue = Characters.tidy(clue.replaceAll("\\e\\[[\\d;]*m|[\\p{Cc}\uFFFD]", ""));
    }
    if (clue.codePointCount(0, clue.length()) > Round.MAX_CLUE) {
      notes.add(Kind.CLUE_SHORTENED, line);
      clue = clue.substring(0, clue.offsetByCodePoints(0, Round.MAX_CLUE - 1)).strip() + "…";
    }
    return clue;
  }
}
