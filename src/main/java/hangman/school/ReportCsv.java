package hangman.school;

import hangman.match.RowFields;
import hangman.store.CsvExport;
import hangman.words.Spreadsheets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Writes a row for each pupil and word, for a spreadsheet. */
public final class ReportCsv {
  private ReportCsv() {}

  public static void write(Path file, List<Report> reports) throws IOException {
    CsvExport.write(
        file,
        csv -> {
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
        });
  }
}
