package hangman.words.pipeline;

import hangman.game.Characters;
import hangman.game.PictureClue;
import hangman.game.Round;
import hangman.game.Secret;
import hangman.words.Entry;
import hangman.words.Lexicon;
import hangman.words.ListException;
import hangman.words.ListException.Reason;
import hangman.words.ListLayout;
import hangman.words.ListNote;
import hangman.words.ListNote.Kind;
import hangman.words.ListOptions;
import hangman.words.ListReport;
import hangman.words.ListShape;
import java.util.function.Consumer;

/** Tidies the words and clues of any format, passes on the usable ones and notes the rest. */
final class EntryFilter {
  private final String name;
  private final Warnings notes;
  private final Consumer<Entry> entries;
  private final SeenWords seen = new SeenWords();
  private final boolean swap;
  private final boolean needsClues;
  private boolean sawClue;
  private boolean sawWord;

  EntryFilter(String name, ListOptions options, Warnings notes, Consumer<Entry> entries) {
    this.swap = options.swap();
    this.needsClues = options.shape() == ListShape.CLUED;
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

  void offer(int line, String word, String clue) {
    boolean clued = !ListRow.isBlank(swap ? PictureClue.of(clue.strip()).text() : clue);
    sawWord = true;
    sawClue |= clued;
    if (!clued && (swap || needsClues)) {
      notes.add(Kind.NO_CLUE, line);
    } else if (swap) {
      Entry swapped = new Entry(word, clue.strip()).swapped();
      keep(line, swapped.word(), swapped.clue());
    } else {
      keep(line, word, clue);
    }
  }

  /** Whether the list is past the limit, so that there is no use in reading on. */
  boolean isFull() {
    return seen.size() > Lexicon.MAX_WORDS;
  }

  private void keep(int line, String written, String clue) {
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
    } else if (!isFull()) {
      entries.accept(new Entry(word, clue.isEmpty() ? clue : tidyClue(line, clue)));
    }
  }

  ListReport finish(ListLayout layout) throws ListException {
    if (isFull()) {
      throw new ListException(Reason.TOO_MANY, name, Lexicon.MAX_WORDS);
    }
    if (seen.size() == 0) {
      throw nothingUsable();
    }
    return notes.report(layout, seen.size());
  }

  ListException nothingUsable() {
    if (swap && sawWord && !sawClue) {
      return new ListException(Reason.NO_CLUES, name);
    }
    ListNote skip = notes.firstSkip();
    return skip == null ? new ListException(Reason.EMPTY, name) : new ListException(name, skip);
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
