package hangman.arena;

import hangman.game.Secret;
import hangman.store.CsvExport;
import hangman.words.Spreadsheets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Writes one row a game, for a spreadsheet. */
public final class ResultsCsv {
  private ResultsCsv() {}

  public static void write(Path file, Arena arena, List<Results> all) throws IOException {
    CsvExport.write(
        file,
        csv -> {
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
        });
  }
}
