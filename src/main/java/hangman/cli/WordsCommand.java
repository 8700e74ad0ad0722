package hangman.cli;

import hangman.text.ListWording;
import hangman.text.Messages;
import hangman.words.Entry;
import hangman.words.ListException;
import hangman.words.ListNote;
import hangman.words.ListOptions;
import hangman.words.ListReader;
import hangman.words.ListSource;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Shows how a word list is understood. */
@Command(
    name = "words",
    description = {
      "Print a word list as it is understood, one WORD<TAB>CLUE a line.",
      "It reads plain lists, CSV, TSV, Quizlet and Anki exports, and KVTML."
    },
    sortOptions = false)
final class WordsCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "The list.")
  private Path file = Path.of("");

  @Option(names = "--encoding", paramLabel = "NAME", description = "Such as windows-1251.")
  private @Nullable String encoding;

  @Option(
      names = "--separator",
      paramLabel = "TEXT",
      description = "What parts the columns: any text, tab, space, or none for whole lines.")
  private @Nullable String separator;

  @Option(
      names = "--skip-rows",
      paramLabel = "N",
      description = "Leave out the first N lines, as a title or header.")
  private @Nullable Integer skipRows;

  @Option(names = "--word-column", paramLabel = "N", description = "The words' column, from 1.")
  private @Nullable Integer wordColumn;

  @Option(
      names = "--clue-column",
      paramLabel = "N",
      description = "The clues' column, from 1, or 0 for no clues.")
  private @Nullable Integer clueColumn;

  private final Terminal terminal;

  WordsCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    atLeast(0, "--skip-rows", skipRows);
    atLeast(1, "--word-column", wordColumn);
    atLeast(0, "--clue-column", clueColumn);
    ListOptions options =
        new ListOptions(charset(), separator(), skipRows, index(wordColumn), index(clueColumn));
    try {
      ListSource source = ListSource.open(file);
      // A first pass, so that a list that fails half-way prints no entries.
      ListReader.read(source, options, entry -> {}).notes().forEach(note -> warn(source, note));
      ListReader.read(source, options, this::print);
      terminal.out().flush();
      return 0;
    } catch (ListException e) {
      throw new Failure(ListWording.of(e));
    }
  }

  private void print(Entry entry) {
    terminal.out().print(entry.word() + "\t" + entry.clue() + "\n");
  }

  private void warn(ListSource source, ListNote note) {
    String fix = fix(note);
    String key = fix.isEmpty() ? "import.cli.note" : "import.cli.noteWithFix";
    terminal.warn(Messages.get(key, source.name(), ListWording.of(note), fix));
  }

  private static String fix(ListNote note) {
    return switch (note.kind()) {
      case CODE_PAGE_GUESSED, MIXED_ENCODING, GARBLED -> "--encoding";
      case SEPARATOR_GUESSED, MAYBE_SEPARATOR, SINGLE_ROW -> "--separator";
      case HEADING_GUESSED -> "--skip-rows " + (note.line() - 1);
      case MAYBE_HEADING -> "--skip-rows " + note.line();
      case COLUMN_GUESSED -> "--word-column";
      case EVERY_CELL_A_WORD -> "--clue-column, --separator";
      default -> "";
    };
  }

  private @Nullable Charset charset() {
    try {
      return encoding == null ? null : Charset.forName(encoding);
    } catch (IllegalArgumentException unknown) {
      throw new BadUsage(Messages.get("import.cli.badEncoding", String.valueOf(encoding)));
    }
  }

  private @Nullable String separator() {
    if (separator == null) {
      return null;
    }
    return switch (separator.toLowerCase(Locale.ROOT)) {
      case "tab", "\\t" -> "\t";
      case "comma" -> ",";
      case "semicolon" -> ";";
      case "space" -> " ";
      case "none" -> "";
      default -> separator;
    };
  }

  private static void atLeast(int least, String option, @Nullable Integer value) {
    if (value != null && value < least) {
      throw new BadUsage(Messages.get("import.cli.tooSmall", option, least));
    }
  }

  private static @Nullable Integer index(@Nullable Integer column) {
    return column == null ? null : column - 1;
  }
}
