package hangman.arena;

import hangman.game.Secret;
import hangman.store.CsvExport;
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
          csv.row("guesser", "secret", "letters", "result", "misses");
          for (Results results : all) {
            for (int game = 0; game < arena.secrets().size(); game++) {
              if (results.wasPlayed(game)) {
                Secret secret = arena.secret(game);
                long letters = secret.keys().codePoints().count();
                String result = results.wasWon(game) ? "won" : "lost";
                csv.row(results.name(), secret.text(), letters, result, results.misses(game));
              }
            }
          }
        });
  }
}
