package hangman.words;

import hangman.game.Characters;
import hangman.game.Grammar;
import hangman.game.Masking;
import hangman.game.Notes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What words mean. The first call reads the tables, so it is not for the event thread. Internal.
 */
public final class Meanings {
  private static final String ENGLISH = "en";

  private Meanings() {}

  /**
   * Every sense or translation that could be a clue for a word, the usual one first. None contains
   * the word. It is found in any case, after an article or "to", and in English by its base.
   *
   * @param language the word's tag
   * @param wanted the tag of the language that the clues are to be in
   */
  public static List<String> of(String word, String language, String wanted) {
    for (String form : formsOf(word, language)) {
      List<String> senses = sensesOf(form, language, wanted);
      if (!senses.isEmpty()) {
        return senses.stream()
            .filter(sense -> !contains(sense, form) && !contains(sense, word))
            .toList();
      }
    }
    return List.of();
  }

  private static boolean contains(String sense, String word) {
    return !Masking.hide(word, sense).equals(sense);
  }

  /** What to look an entry up as, the most exact first. */
  private static List<String> formsOf(String entry, String language) {
    String whole = Characters.tidy(Notes.without(entry));
    String bare = Grammar.withoutLead(whole, language);
    List<String> forms = new ArrayList<>(List.of(whole, bare));
    if (language.equals(ENGLISH)) {
      forms.addAll(Inflections.basesOf(bare.toLowerCase(Locale.ROOT)));
    }
    return forms.stream().filter(form -> !form.isEmpty()).distinct().toList();
  }

  private static List<String> sensesOf(String form, String language, String wanted) {
    return language.equals(ENGLISH) && wanted.equals(ENGLISH) ? inEnglish(form) : List.of();
  }

  /** "Mercury" is the planet first, and "mercury" the metal. */
  private static List<String> inEnglish(String form) {
    String small = form.toLowerCase(Locale.ROOT);
    String name = small.substring(0, 1).toUpperCase(Locale.ROOT) + small.substring(1);
    return Stream.of(form, small, name)
        .flatMap(written -> EnglishMeanings.of(written).stream())
        .distinct()
        .toList();
  }
}
