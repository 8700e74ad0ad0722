package hangman.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.writer.CsvWriter;
import hangman.words.Spreadsheets;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Saves rows for a spreadsheet, whole or not at all. */
public final class CsvExport {
  private CsvExport() {}

  public static void write(Path file, Consumer<CsvWriter> rows) throws IOException {
    SharedFiles.replace(
        file,
        stream -> {
          // Unlike Files' own writer, this one does not give up at a broken character.
          try (Writer out = new OutputStreamWriter(stream, UTF_8);
              CsvWriter csv = CsvWriter.builder().build(out)) {
            out.write(Spreadsheets.UTF_8_MARK);
            rows.accept(csv);
          } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
          }
        });
  }
}
