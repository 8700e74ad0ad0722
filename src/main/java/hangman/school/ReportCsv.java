package hangman.school;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.writer.CsvWriter;
import hangman.match.RowFields;
import hangman.words.Spreadsheets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Writes a row for each pupil and word, for a spreadsheet. */
public final class ReportCsv {
  private ReportCsv() {}

  public static void write(Path file, List<Report> reports) throws IOException {
    try (Writer out = Files.newBufferedWriter(file);
        CsvWriter csv = CsvWriter.builder().build(out)) {
      out.write(Spreadsheets.UTF_8_MARK);
      csv.writeRecord("pupil", "word", "result", "misses", "hints", "assignment");
      for (Report report : reports) {
        String title = Spreadsheets.asText(report.title());
        List<String> words =
            report.assignment().words().stream()
                .map(entry -> Spreadsheets.asText(entry.word()))
                .toList();
        for (Attempt attempt : report.pupils()) {
          String pupil = Spreadsheets.asText(attempt.pupil().name());
          for (int word = 0; word < words.size(); word++) {
            WordResult wordResult = attempt.on(word);
            csv.writeRecord(
                RowFields.row(
                    pupil,
                    words.get(word),
                    wordResult.status().name().toLowerCase(Locale.ROOT),
                    wordResult.misses(),
                    wordResult.hints(),
                    title));
          }
        }
      }
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }
}
