package hangman.words;

import hangman.game.Assets;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Decides what the computer may show. The lists are explained in src/docs/classroom-words.md. */
public final class Classroom {
  private static final Pattern IGNORED = Pattern.compile("[\\p{M}\\p{Cf}]|['’]s\\b");
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

  private Classroom() {}

  /**
   * Whether the text has no blocked English word or phrase. Case, accents, punctuation and
   * possessives make no difference, and only whole words count.
   */
  public static boolean isFit(String wordOrPhrase) {
    List<String> words = words(wordOrPhrase);
    for (int from = 0; from < words.size(); from++) {
      int limit = Math.min(words.size(), from + Blocked.MOST_WORDS);
      for (int to = from + 1; to <= limit; to++) {
        if (Blocked.ENTRIES.contains(String.join(" ", words.subList(from, to)))) {
          return false;
        }
      }
    }
    return true;
  }

  private static List<String> words(String text) {
    if (text.chars().allMatch(c -> c >= 'a' && c <= 'z')) {
      return List.of(text);
    }
    String folded = Normalizer.normalize(text, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
    String bare = IGNORED.matcher(folded).replaceAll("");
    return WORD.matcher(bare).results().map(MatchResult::group).toList();
  }

  /** Loaded on first use. */
  private static final class Blocked {
    static final Set<String> ENTRIES =
        Assets.text("english/blocked.txt").lines().collect(Collectors.toUnmodifiableSet());
    static final int MOST_WORDS =
        ENTRIES.stream().mapToInt(entry -> entry.split(" ", -1).length).max().orElse(1);
  }
}
