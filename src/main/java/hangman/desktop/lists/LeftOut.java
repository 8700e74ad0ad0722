package hangman.desktop.lists;

import hangman.game.Characters;
import hangman.messages.Messages;
import hangman.words.Entry;
import hangman.words.LeftOutRow;
import hangman.words.ListLayout;
import hangman.words.ListNote;

/**
 * A row that was left out, as the table shows it.
 *
 * @param line its line in the file
 * @param place how many entries come before it
 */
record LeftOut(int line, int place, Entry entry, String reason, boolean canBeKept) {
  /** A row with nothing in the word's column, such as a title, shows whatever it has. */
  static LeftOut of(LeftOutRow row, ListLayout layout, boolean swap) {
    String word = cell(row, layout.wordColumn());
    String clue = cell(row, layout.clueColumn());
    Entry entry =
        word.isEmpty() && clue.isEmpty()
            ? new Entry(Characters.tidy(String.join(" ", row.cells())), "")
            : new Entry(word, clue);
    return new LeftOut(
        row.line(),
        row.entriesBefore(),
        swap && !entry.clue().isEmpty() ? entry.swapped() : entry,
        reason(row.why()),
        row.canBeKept());
  }

  LeftOut movedBy(int places) {
    return new LeftOut(line, place + places, entry, reason, canBeKept);
  }

  LeftOut swapped() {
    return new LeftOut(
        line, place, entry.clue().isEmpty() ? entry : entry.swapped(), reason, canBeKept);
  }

  private static String cell(LeftOutRow row, int column) {
    return column >= 0 && column < row.cells().size()
        ? Characters.tidy(row.cells().get(column))
        : "";
  }

  private static String reason(ListNote.Kind why) {
    return Messages.get(
        switch (why) {
          case NO_WORD, NO_LETTER -> "leftOut.noWord";
          case NO_CLUE -> "leftOut.noClue";
          case TOO_LONG -> "leftOut.tooLong";
          case GARBLED -> "leftOut.garbled";
          case DUPLICATE -> "leftOut.repeat";
          default -> "leftOut.heading";
        });
  }
}
