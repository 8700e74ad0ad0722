package hangman.store.progress;

import hangman.store.CsvExport;
import hangman.store.History;
import hangman.words.Spreadsheets;
import java.io.IOException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Writes one row a round, for a spreadsheet. */
public final class HistoryCsv {
  /** The form that spreadsheets take for a time, whatever their language. */
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

  private HistoryCsv() {}

  public static void write(Path file, History history, ZoneId zone) throws IOException {
    CsvExport.write(
        file,
        csv -> {
          csv.writeRecord("time", "mode", "list", "language", "word", "result", "misses", "hints");
          history.forEach(
              round ->
                  csv.writeRecord(
                      local(round.when(), zone),
                      Spreadsheets.asText(round.mode()),
                      Spreadsheets.asText(round.pack()),
                      Spreadsheets.asText(round.language()),
                      Spreadsheets.asText(round.word()),
                      round.won() ? "won" : "lost",
                      Integer.toString(round.misses()),
                      Integer.toString(round.hints())));
        });
  }

  private static String local(Instant time, ZoneId zone) {
    try {
      return TIME.format(time.atZone(zone));
    } catch (DateTimeException beyondTheCalendar) {
      return Spreadsheets.asText(time.toString());
    }
  }
}
