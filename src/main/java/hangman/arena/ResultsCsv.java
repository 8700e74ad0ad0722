package hangman.arena;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.writer.CsvWriter;
import hangman.game.Secret;
import hangman.words.Spreadsheets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes one row a game, for a spreadsheet. */
public final class ResultsCsv {
  private ResultsCsv() {}

  public static void write(Path file, Arena arena, List<Results> all) throws IOException {
    try (Writer out = Files.newBufferedWriter(file);
        CsvWriter csv = CsvWriter.builder().build(out)) {
      out.write(Spreadsheets.UTF_8_MARK);
      csv.writeRecord("guesser", "secret", "letters", "result", "misses");
      for (Results results : all) {
        for (int game = 0; game < arena.secrets().size(); game++) {
          if (results.wasPlayed(game)) {
            Secret secret = arena.secret(game);
            csv.writeRecord(
                Spreadsheets.asText(results.name()),
                Spreadsheets.asText(secret.text()),
                Long.toString(secret.keys().codePoints().count()),
                results.wasWon(game) ? "won" : "lost",
                Integer.toString(results.misses(game)));
          }
        }
      }
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }
}
