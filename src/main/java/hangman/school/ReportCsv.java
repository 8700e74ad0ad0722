package hangman.school;

import hangman.store.CsvExport;
import hangman.words.Entry;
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
          csv.row("pupil", "word", "result", "misses", "hints", "assignment");
          reports.forEach(report -> write(csv, report));
        });
  }

  private static void write(CsvExport csv, Report report) {
    List<Entry> words = report.assignment().words();
    for (Attempt attempt : report.pupils()) {
      String pupil = attempt.pupil().name();
      for (int place = 0; place < words.size(); place++) {
        WordResult result = attempt.on(place);
        String word = words.get(place).word();
        String status = result.status().name().toLowerCase(Locale.ROOT);
        csv.row(pupil, word, status, result.misses(), result.hints(), report.title());
      }
    }
  }
}
