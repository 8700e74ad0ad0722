package hangman.store.progress;

import hangman.store.CsvExport;
import hangman.store.History;
import java.io.IOException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.Temporal;

/** Writes one row a round, for a spreadsheet. */
public final class HistoryCsv {

  private HistoryCsv() {}

  public static void write(Path file, History history, ZoneId zone) throws IOException {
    CsvExport.write(
        file,
        csv -> {
          csv.row("time", "mode", "list", "language", "word", "result", "misses", "hints");
          history.forEach(
              round ->
                  csv.row(
                      local(round.when(), zone),
                      round.mode(),
                      round.pack(),
                      round.language(),
                      round.word(),
                      round.won() ? "won" : "lost",
                      round.misses(),
                      round.hints()));
        });
  }

  private static Temporal local(Instant time, ZoneId zone) {
    try {
      return time.atZone(zone);
    } catch (DateTimeException beyondTheCalendar) {
      return time;
    }
  }
}
