package hangman.cli;

import hangman.cli.console.Terminal;
import hangman.game.Alphabet;
import hangman.players.Knowledge;
import java.nio.file.Path;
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

  Optional<WordFile> open(Terminal terminal) {
    return file().map(path -> new WordFile(path, terminal));
  }

  static Knowledge knowledge(Optional<WordFile> words, Alphabet alphabet) {
    return words
        .map(list -> Knowledge.of(list.lexicon(alphabet)))
        .orElseGet(() -> Knowledge.bundled(alphabet));
  }
}
