package hangman.words;

import hangman.game.Alphabet;
import hangman.game.Alphabets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What may not be shown in a language: its own blocked words, and English ones not innocent in it.
 */
final class BlockedWords {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+");

  /** Without exact accents, so that an accent left off hides nothing. */
  private final Alphabet alphabet;

  private final Set<String> innocent = new HashSet<>();

  /** Each is looked for in a text's words, written with a space before and after each. */
  private final List<String> patterns = new ArrayList<>();

  BlockedWords(Language language) {
    alphabet = language.alphabet(false).orElse(Alphabets.ENGLISH);
    language.pool().forEach(word -> innocent.add(alphabet.spell(word)));
    language.lines("innocent.txt").forEach(word -> innocent.add(alphabet.spell(word)));
    for (String line : language.lines("blocked.txt")) {
      patterns.add(
          (line.startsWith("*") ? "" : " ") + keysOf(line) + (line.endsWith("*") ? "" : " "));
    }
  }

  boolean allows(String text) {
    String spaced = " " + keysOf(text) + " ";
    if (patterns.stream().anyMatch(spaced::contains)) {
      return false;
    }
    return Classroom.isFit(WORD.matcher(text).replaceAll(this::unlessOwnWord));
  }

  /** With a letter that English lacks, such as the å of "fånga", a word is not an English one. */
  private String unlessOwnWord(MatchResult word) {
    String keys = alphabet.spell(word.group());
    boolean own = innocent.contains(keys) || keys.chars().anyMatch(key -> key > 'z');
    return own ? "0" : word.group();
  }

  private String keysOf(String text) {
    return String.join(
        " ", WORD.matcher(text).results().map(word -> alphabet.spell(word.group())).toList());
  }
}
