package hangman.cli;

import hangman.cli.console.Terminal;
import hangman.game.Alphabet;
import hangman.players.Knowledge;
import hangman.players.Strategy;
import hangman.words.Forecast;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --dictionary}, which replaces all that the guessers know. */
final class DictionaryOption {
  @Option(
      names = "--dictionary",
      paramLabel = "FILE",
      description = "Equally likely words, in place of all bundled knowledge.")
  private @Nullable Path file;

  private boolean planned;

  /** An alphabet, and what the guessers know in it. */
  record Loaded(Alphabet alphabet, Knowledge knowledge) {}

  Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  /** Names the guessers before loading, since the planner needs more memory than the rest. */
  void expect(List<Strategy> guessers) {
    planned = guessers.contains(Strategy.PLANNER);
  }

  /** {@code secrets} has a say in the alphabet if no language was named. */
  Loaded load(LanguageOptions language, Optional<WordFile> secrets, Terminal terminal) {
    Optional<WordFile> words = open(terminal);
    Alphabet alphabet =
        language.alphabetFor(Stream.concat(secrets.stream(), words.stream()).toList());
    return loaded(alphabet, words);
  }

  /** For secrets whose alphabet is known. */
  Loaded load(Alphabet alphabet, Terminal terminal) {
    return loaded(alphabet, open(terminal));
  }

  private Optional<WordFile> open(Terminal terminal) {
    Optional<WordFile> words = file().map(path -> new WordFile(path, terminal));
    words.ifPresent(list -> list.checkRoom(planned ? Forecast::toPlan : Forecast::asDictionary));
    return words;
  }

  private static Loaded loaded(Alphabet alphabet, Optional<WordFile> words) {
    return new Loaded(
        alphabet,
        words
            .map(list -> Knowledge.of(list.lexicon(alphabet)))
            .orElseGet(() -> Knowledge.bundled(alphabet)));
  }
}
