package hangman.cli;

import hangman.cli.console.Terminal;
import hangman.game.Alphabet;
import hangman.players.Knowledge;
import hangman.players.Strategy;
import hangman.words.Forecast;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --dictionary}, which replaces all that the guessers know. */
final class DictionaryOption {
  @Option(
      names = "--dictionary",
      paramLabel = "FILE",
      description = "Equally likely words, in place of all bundled knowledge.")
  private @Nullable Path file;

  Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  /** Refuses a file that is too big for the guessers; the planner needs the most memory. */
  Optional<WordFile> open(List<Strategy> guessers, Terminal terminal) {
    boolean planned = guessers.contains(Strategy.PLANNER);
    Optional<WordFile> words = file().map(path -> new WordFile(path, terminal));
    words.ifPresent(list -> list.checkRoom(planned ? Forecast::toPlan : Forecast::asDictionary));
    return words;
  }

  static Knowledge knowledge(Optional<WordFile> words, Alphabet alphabet) {
    return words
        .map(list -> Knowledge.of(list.lexicon(alphabet)))
        .orElseGet(() -> Knowledge.bundled(alphabet));
  }
}
