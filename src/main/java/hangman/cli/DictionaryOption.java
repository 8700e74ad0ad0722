package hangman.cli;

import hangman.game.Alphabet;
import hangman.players.Knowledge;
import java.nio.file.Path;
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

  /** An alphabet, and what the guessers know in it. */
  record Loaded(Alphabet alphabet, Knowledge knowledge) {}

  Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  /** {@code secrets} has a say in the alphabet if no language was named. */
  Loaded load(LanguageOptions language, Optional<WordFile> secrets, Terminal terminal) {
    Optional<WordFile> words = file().map(path -> new WordFile(path, terminal));
    Alphabet alphabet =
        language.alphabetFor(Stream.concat(secrets.stream(), words.stream()).toList());
    return loaded(alphabet, words);
  }

  /** For secrets whose alphabet is known. */
  Loaded load(Alphabet alphabet, Terminal terminal) {
    return loaded(alphabet, file().map(path -> new WordFile(path, terminal)));
  }

  private static Loaded loaded(Alphabet alphabet, Optional<WordFile> words) {
    return new Loaded(
        alphabet,
        words
            .map(list -> Knowledge.of(list.lexicon(alphabet)))
            .orElseGet(() -> Knowledge.bundled(alphabet)));
  }
}
