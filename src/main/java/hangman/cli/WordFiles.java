package hangman.cli;

import hangman.game.Alphabet;
import hangman.game.Characters;
import hangman.game.Refusal;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.text.Wording;
import hangman.words.Lexicon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a file of one word or phrase a line. */
final class WordFiles {
  private static final long MAX_BYTES = 50L << 20;

  private WordFiles() {}

  static List<String> read(Path file, Alphabet alphabet, Terminal terminal) {
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new Failure(file + " is larger than 50 MB.");
      }
      List<String> words = new ArrayList<>();
      for (String line : Files.readAllLines(file)) {
        Optional<Refusal> refusal = Secret.check(line, alphabet, Rules.STANDARD);
        if (refusal.isEmpty()) {
          words.add(Characters.tidy(line));
        } else if (!line.isBlank()) {
          terminal.warn(file + ": skipped a line. " + Wording.of(refusal.get()));
        }
      }
      if (words.isEmpty() || words.size() > Lexicon.MAX_WORDS) {
        throw new Failure(file + " must hold from 1 to 2,000,000 words.");
      }
      return words;
    } catch (IOException e) {
      throw new Failure(file + " cannot be read as UTF-8 text.");
    }
  }
}
