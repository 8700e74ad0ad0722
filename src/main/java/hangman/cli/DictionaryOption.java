package hangman.cli;

import hangman.game.Alphabet;
import hangman.players.Knowledge;
import hangman.words.Lexicon;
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

  Knowledge knowledge(Alphabet alphabet, Terminal terminal) {
    return file == null
        ? Knowledge.bundled(alphabet)
        : Knowledge.of(Lexicon.of(alphabet, WordFiles.read(file, alphabet, terminal)));
  }
}
