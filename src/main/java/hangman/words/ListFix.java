package hangman.words;

import java.nio.charset.Charset;
import java.util.Optional;

/**
 * The other reading that a warning offers.
 *
 * @param value the encoding, separator, line or column that the change concerns, or ""; lines and
 *     columns count from 1
 */
public record ListFix(Change change, String value) {
  /** What would be read differently. */
  public enum Change {
    ENCODING,
    KEEP_LINE,
    SKIP_LINE,
    KEEP_LINES_WHOLE,
    SPLIT_AT,
    WORD_COLUMN,

    EVERY_ROW,
    EVERY_CELL,
    PAIR_LINES,
    ONLY_CLUED,
    CLUE_COLUMN,
    JOIN_LINES
  }

  /** The likeliest alternative to what a note reports, if there is one. */
  public static Optional<ListFix> of(ListNote note, ListLayout layout) {
    String line = Integer.toString(note.line());
    return switch (note.kind()) {
      case CODE_PAGE_GUESSED -> toDetail(Change.ENCODING, note, 1);
      case COLUMN_GUESSED -> toDetail(Change.WORD_COLUMN, note, 1);

      case MAYBE_SEPARATOR -> toDetail(Change.SPLIT_AT, note, 0);
      case HEADING_GUESSED -> to(Change.KEEP_LINE, line);
      case MAYBE_HEADING -> to(Change.SKIP_LINE, line);
      case SEPARATOR_GUESSED ->
          toDetail(Change.SPLIT_AT, note, 1)
              .filter(fix -> !fix.value.isEmpty())
              .or(() -> to(Change.KEEP_LINES_WHOLE, ""));
      case CLUE_COLUMN_GUESSED -> toDetail(Change.CLUE_COLUMN, note, 1);
      case MAYBE_CONTINUED -> to(Change.JOIN_LINES, "");
      case MAYBE_SECTION -> to(Change.ONLY_CLUED, "");
      case SINGLE_ROW, MAYBE_GRID -> to(Change.EVERY_CELL, "");
      case EVERY_CELL_A_WORD, SECTION_LEFT_OUT, LINES_PAIRED, CLUE_CONTINUED ->
          layout.tabular() ? to(Change.EVERY_ROW, "") : Optional.empty();
      case MAYBE_PAIRS -> to(Change.PAIR_LINES, "");
      default -> Optional.empty();
    };
  }

  public ListOptions apply(ListOptions options) {
    return switch (change) {
      case ENCODING -> options.withCharset(Charset.forName(value));
      case KEEP_LINE -> options.withSkipRows(number() - 1);
      case SKIP_LINE -> options.withSkipRows(number());
      case KEEP_LINES_WHOLE -> withoutColumns(options).withSeparator("");
      case SPLIT_AT -> withoutColumns(options).withSeparator(value);
      case WORD_COLUMN -> withoutColumns(options).withWordColumn(number() - 1);
      case CLUE_COLUMN -> options.withClueColumn(number() - 1);
      case JOIN_LINES -> options.withShape(ListShape.WRAPPED);
      case ONLY_CLUED -> options.withShape(ListShape.CLUED);
      case EVERY_ROW -> withoutColumns(options).withShape(ListShape.ROWS);
      case EVERY_CELL -> withoutColumns(options).withShape(ListShape.CELLS);
      case PAIR_LINES -> withoutColumns(options).withShape(ListShape.PAIRS);
    };
  }

  private int number() {
    return Integer.parseInt(value);
  }

  /** Columns chosen for the old reading may not exist in the new one. */
  private static ListOptions withoutColumns(ListOptions options) {
    return options.withWordColumn(null).withClueColumn(null);
  }

  private static Optional<ListFix> to(Change change, String value) {
    return Optional.of(new ListFix(change, value));
  }

  private static Optional<ListFix> toDetail(Change change, ListNote note, int place) {
    return place < note.details().size() ? to(change, note.details().get(place)) : Optional.empty();
  }
}
