package hangman.words;

import hangman.words.ListException.Reason;
import hangman.words.format.FormatException;
import hangman.words.format.Formats;
import hangman.words.format.RowSource;
import hangman.words.pipeline.Input;
import hangman.words.pipeline.Pipeline;
import hangman.words.text.CardRun;
import hangman.words.text.Hunspell;
import hangman.words.text.Preamble;
import hangman.words.text.Renumbered;
import hangman.words.text.Text;
import hangman.words.text.TextRows;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads a word list in any format the game knows, telling the format by its content. */
public final class ListReader {
  private ListReader() {}

  /**
   * Streams a list's entries in order. Of words that differ only in case the first is kept. Some
   * entries may have been given by the time an exception is thrown.
   */
  public static ListReport read(ListSource source, ListOptions options, Consumer<Entry> entries)
      throws ListException {
    try {
      return new Pipeline(input(source, options), options, entries).read();
    } catch (FormatException e) {
      throw new ListException(reason(e, source), source.name(), e.number());
    }
  }

  private static Input input(ListSource source, ListOptions options)
      throws FormatException, ListException {
    if (source.isPackage()) {
      RowSource rows =
          Formats.ofBinary(source.bytes())
              .orElseThrow(() -> new ListException(Reason.NOT_TEXT, source.name()));
      return new Input(source.name(), rows, null, Preamble.NONE);
    }
    Text text =
        source.isPasted()
            ? Text.ofUtf8(source.bytes())
            : Text.of(source.bytes(), options.charset());
    Text inner = text.withoutWrapping();
    Optional<RowSource> structured = Formats.ofText(inner.sample(), inner::reader);
    if (structured.isPresent()) {
      RowSource rows = structured.get();
      return new Input(
          source.name(), rows.namesItsWords() ? rows : new Renumbered(rows), text, Preamble.NONE);
    }
    return lines(source.name(), text, options);
  }

  private static Input lines(String name, Text text, ListOptions options) {
    Preamble preamble = new Preamble(text.sample());
    // A chosen separator says that the text has clues, which a dictionary has not.
    if (options.separator() == null && !preamble.isTable() && Hunspell.isIn(text.sample())) {
      return new Input(name, new Hunspell(text), text, Preamble.NONE);
    }
    Optional<CardRun> run =
        preamble.isTable() ? Optional.empty() : CardRun.in(text, options.separator());
    if (run.isPresent()) {
      return new Input(name, run.get(), text, Preamble.ofSeparator(run.get().within()));
    }
    return new Input(name, new TextRows(text, preamble), text, preamble);
  }

  private static Reason reason(FormatException e, ListSource source) {
    return switch (e.problem()) {
      case DAMAGED -> e.number() > 0 ? Reason.BAD_XML : Reason.DAMAGED;
      case PASSWORD -> Reason.PASSWORD;
      case UNPACKS_TOO_LARGE -> Reason.UNPACKS_TOO_LARGE;
      case NESTS_TOO_DEEP -> Reason.NESTS_TOO_DEEP;
      case NOT_A_LIST ->
          source.isPackage() ? source.reasonByName(Reason.ARCHIVE) : Reason.OTHER_FORMAT;
      case OLD_SPREADSHEET -> Reason.SPREADSHEET;
      case OLD_DOCUMENT -> Reason.DOCUMENT;
      case ANKI_PACKAGE -> Reason.ANKI_PACKAGE;
    };
  }
}
