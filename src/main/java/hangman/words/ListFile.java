package hangman.words;

import hangman.words.ListException.Reason;
import hangman.words.format.FormatException;
import hangman.words.format.Formats;
import hangman.words.format.RowSource;
import hangman.words.layout.Input;
import hangman.words.text.Preamble;
import hangman.words.text.Renumbered;
import hangman.words.text.Text;
import java.util.Optional;

/** Opens a list's bytes as rows or as text, and words a format's refusal. */
final class ListFile {
  private ListFile() {}

  static Input input(ListSource source, ListOptions options) throws FormatException, ListException {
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
    return ListReader.lines(source.name(), text, options);
  }

  static Reason reason(FormatException e, ListSource source) {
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
