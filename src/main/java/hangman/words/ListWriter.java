package hangman.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes lists so that {@link ListReader} reads the same entries back. */
public final class ListWriter {

  private static final List<String> HEADER = List.of("word", "clue");

  private ListWriter() {}

  /**
   * Writes {@link #writeCsv} straight into a file.
   *
   * @deprecated a failure leaves part of a file
   */
  @Deprecated
  public static void export(Path file, List<Entry> entries) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      writeCsv(out, entries);
    }
  }

  /** Writes a workbook whose cells are the words and clues as they are, with no mark added. */
  public static void writeXlsx(OutputStream out, List<Entry> entries) throws IOException {
    XlsxWriter.write(out, HEADER, entries, entry -> List.of(entry.word(), entry.clue()));
  }

  /** Writes CSV that a spreadsheet opens as text, and closes the stream. */
  public static void writeCsv(OutputStream stream, List<Entry> entries) throws IOException {
    try (Writer out = new OutputStreamWriter(stream, UTF_8)) {
      out.write(Spreadsheets.UTF_8_MARK);
      writeTable(out, ',', LineDelimiter.CRLF, entries);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /**
   * Lines of word, tab and clue. A list that would be misread that way, say because its first entry
   * looks like a header, gets a header and quotes.
   */
  public static String asText(List<Entry> entries) {
    StringBuilder lines = new StringBuilder();
    for (Entry entry : entries) {
      lines.append(Spreadsheets.asTyped(entry.word())).append('\t');
      lines.append(Spreadsheets.asTyped(entry.clue())).append('\n');
    }
    if (entries.isEmpty() || readsAs(lines.toString(), entries)) {
      return lines.toString();
    }
    StringWriter table = new StringWriter();
    try {
      writeTable(table, '\t', LineDelimiter.LF, entries);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return table.toString();
  }

  private static boolean readsAs(String text, List<Entry> entries) {
    List<Entry> read = new PackedEntries();
    try {
      ListReader.read(ListSource.ofText("", text), ListOptions.DETECT, read::add);
      return read.equals(entries);
    } catch (ListException misread) {
      return false;
    }
  }

  private static void writeTable(Writer out, char separator, LineDelimiter end, List<Entry> entries)
      throws IOException {
    try (CsvWriter csv =
        CsvWriter.builder()
            .fieldSeparator(separator)
            .lineDelimiter(end)
            .quoteStrategy(QuoteStrategies.ALWAYS)
            .build(out)) {
      csv.writeRecord(HEADER);
      for (Entry entry : entries) {
        csv.writeRecord(Spreadsheets.asTyped(entry.word()), Spreadsheets.asTyped(entry.clue()));
      }
    }
  }
}
