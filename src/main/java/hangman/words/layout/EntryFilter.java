package hangman.words.layout;

import hangman.game.Characters;
import hangman.game.PictureClue;
import hangman.game.Round;
import hangman.game.Secret;
import hangman.words.Entry;
import hangman.words.Lexicon;
import hangman.words.ListException;
import hangman.words.ListException.Reason;
import hangman.words.ListNote.Kind;
import hangman.words.ListOptions;
import hangman.words.ListShape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Tidies words and clues, joins those of a repeated word, passes them on and notes the rest. */
final class EntryFilter implements Outcome {
  /** Entries are held back for their later clues until they take about this many bytes. */
  private static final int MOST_HELD = 16 << 20;

  private static final int BYTES_AN_ENTRY = 200;
  private static final String BETWEEN_CLUES = "; ";

  private final String name;
  private final ListOptions options;
  private final Findings findings;
  private final Consumer<Entry> entries;
  private final SeenWords seen = new SeenWords();
  private final Map<Long, Entry> held = new LinkedHashMap<>();
  private long bytesHeld;
  private boolean sawClue;
  private boolean sawWord;
  private String title = "";

  EntryFilter(String name, ListOptions options, Findings findings, Consumer<Entry> entries) {
    this.name = name;
    this.options = options;
    this.findings = findings;
    this.entries = entries;
  }

  int count() {
    return seen.size();
  }

  /** Whether the list is past the limit, so that there is no use in reading on. */
  boolean isFull() {
    return count() > Lexicon.MAX_WORDS;
  }

  /** The first title above the entries, or "". */
  String title() {
    return title;
  }

  @Override
  public void entry(Line row, String word, String clue) {
    boolean swap = options.swap();
    boolean clued = !Phrases.isBlank(swap ? PictureClue.of(clue.strip()).text() : clue);
    sawWord = true;
    sawClue |= clued;
    if (!clued
        && (swap
            || (options.shape() == ListShape.CLUED && !options.kept().contains(row.number())))) {
      skip(row, Kind.NO_CLUE, !swap && Phrases.hasLetter(word));
    } else {
      keep(row, swap ? new Entry(word, clue.strip()).swapped() : new Entry(word, clue));
    }
  }

  @Override
  public void leftOut(Line row, Kind why) {
    if (title.isEmpty() && count() == 0 && row.isAlone() && !Titles.isBlankToFill(row)) {
      title = Findings.shown(row.with(List.of(row.lead()))).get(0).replaceFirst(" ?[:：]$", "");
    }
    Kind kind =
        why == Kind.HEADING && row.look().hashes() > 0
            ? Kind.COMMENT
            : why == Kind.HEADING_GUESSED && count() > 0 ? Kind.SECTION_LEFT_OUT : why;
    // A known header needs no warning, and nor do the rows that the user chose to skip.
    if (why != Kind.HEADER && row.number() > Objects.requireNonNullElse(options.skipRows(), 0)) {
      findings.add(kind, row.number());
    }
    findings.leftOut(row, kind, count(), row.texts().stream().anyMatch(Phrases::hasLetter));
  }

  @Override
  public void doubt(Kind kind, int line) {
    findings.add(kind, line);
  }

  private void skip(Line row, Kind why, boolean canBeKept) {
    findings.add(why, row.number());
    findings.leftOut(row, why, count(), canBeKept);
  }

  private void keep(Line row, Entry written) {
    String word = Characters.tidy(written.word());
    if (word.isEmpty()) {
      skip(row, Kind.NO_WORD, !options.swap() && row.isAlone() && Phrases.hasLetter(row.lead()));
    } else if (Characters.isGarbled(word)) {
      skip(row, Kind.GARBLED, false);
    } else if (!Phrases.hasLetter(word)) {
      skip(row, Kind.NO_LETTER, false);
    } else if (word.codePointCount(0, word.length()) > Secret.MAX_LENGTH) {
      skip(row, Kind.TOO_LONG, false);
    } else if (!seen.add(word)) {
      findings.add(Kind.DUPLICATE, row.number());
      held.computeIfPresent(
          SeenWords.hash(word), (hash, first) -> joined(first, row, written.clue()));
    } else if (!isFull()) {
      pass(new Entry(word, tidyClue(row, written.clue())));
    }
  }

  private Entry joined(Entry first, Line row, String written) {
    String clue = tidyClue(row, written);
    String all = BETWEEN_CLUES + first.clue() + BETWEEN_CLUES;
    if (clue.isEmpty() || all.contains(BETWEEN_CLUES + clue + BETWEEN_CLUES)) {
      return first;
    }
    bytesHeld += 2L * clue.length();
    return new Entry(
        first.word(),
        first.clue().isEmpty() ? clue : tidyClue(row, first.clue() + BETWEEN_CLUES + clue));
  }

  private void pass(Entry entry) {
    if (bytesHeld < MOST_HELD) {
      bytesHeld += BYTES_AN_ENTRY + 2L * (entry.word().length() + entry.clue().length());
      held.put(SeenWords.hash(entry.word()), entry);
    } else {
      release();
      entries.accept(entry);
    }
  }

  private void release() {
    if (!held.isEmpty()) {
      held.values().forEach(entries);
      held.clear();
    }
  }

  /** Passes on what was held back, unless the list cannot be used. */
  void finish() throws ListException {
    if (isFull()) {
      throw new ListException(Reason.TOO_MANY, name, Lexicon.MAX_WORDS);
    }
    if (count() == 0 && options.swap() && sawWord && !sawClue) {
      throw new ListException(Reason.NO_CLUES, name);
    }
    if (count() == 0) {
      throw findings
          .firstSkip()
          .map(skip -> new ListException(name, skip))
          .orElseGet(() -> new ListException(Reason.EMPTY, name));
    }
    release();
  }

  private String tidyClue(Line row, String written) {
    String clue = Characters.tidy(written);
    if (Characters.isGarbled(clue)) {
      findings.add(Kind.CLUE_GARBLED, row.number());
      clue = Characters.tidy(clue.replaceAll("\\e\\[[\\d;]*m|[\\p{Cc}\uFFFD]", ""));
    }
    if (clue.codePointCount(0, clue.length()) > Round.MAX_CLUE) {
      findings.add(Kind.CLUE_SHORTENED, row.number());
      clue = clue.substring(0, clue.offsetByCodePoints(0, Round.MAX_CLUE - 1)).strip() + "…";
    }
    return clue;
  }
}
