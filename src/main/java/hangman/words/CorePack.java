package hangman.words;

import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Forms;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A theme of the {@link CoreVocabulary}, or all of it, as a list to play. Its name is {@code
 * core[-THEME]}, and its id {@code NAME:LANGUAGE:LEVEL:CLUES}. Only its entries need the table.
 *
 * @param theme {@link #ALL_THEMES} for all
 * @param level the highest that it takes in
 * @param cluesIn the language of its clues
 */
public record CorePack(String theme, String language, Cefr level, String cluesIn) {
  /** The name of the whole vocabulary, and the start of every other name. */
  public static final String NAME = "core";

  public static final String ALL_THEMES = "";

  private static final String ENGLISH = "en";

  /** The pack with an id. A name alone is the English words at every level. */
  public static Optional<CorePack> named(String id) {
    List<String> parts = List.of(id.toLowerCase(Locale.ROOT).split(":", -1));
    String name = parts.get(0);
    if (!name.startsWith(NAME) || !PackCatalogue.names(PackGroup.VOCABULARY).contains(name)) {
      return Optional.empty();
    }
    String theme = name.equals(NAME) ? ALL_THEMES : name.substring(NAME.length() + 1);
    if (parts.size() == 1) {
      return Optional.of(new CorePack(theme, ENGLISH, Cefr.ALL, ENGLISH));
    }
    return parts.size() == 4 && languages().containsAll(List.of(parts.get(1), parts.get(3)))
        ? Cefr.named(parts.get(2))
            .map(level -> new CorePack(theme, parts.get(1), level, parts.get(3)))
        : Optional.empty();
  }

  /** The tags of the vocabulary's languages, which are those that its pictures are named in. */
  public static List<String> languages() {
    return PicturePack.languages();
  }

  public String name() {
    return theme.equals(ALL_THEMES) ? NAME : NAME + "-" + theme;
  }

  public String id() {
    return String.join(":", name(), language, level.id(), cluesIn);
  }

  public CorePack withLanguage(String other) {
    return new CorePack(theme, other, level, cluesIn);
  }

  public CorePack withLevel(Cefr other) {
    return new CorePack(theme, language, other, cluesIn);
  }

  public CorePack withCluesIn(String other) {
    return new CorePack(theme, language, level, other);
  }

  public WordList load(boolean exactAccents) {
    Alphabet alphabet = Alphabets.named(language, exactAccents).orElseThrow();
    List<Entry> entries = new ArrayList<>();
    for (Concept concept : CoreVocabulary.concepts()) {
      if (level.includes(concept.level())
          && (theme.equals(ALL_THEMES) || theme.equals(concept.theme()))) {
        concept
            .in(language)
            .ifPresent(
                term ->
                    entries.add(
                        new Entry(
                            term.asEntry(), concept.in(cluesIn).map(Term::asClue).orElse(""))));
      }
    }
    return new WordList(id(), alphabet, WordList.withoutRepeats(entries), Forms.ARTICLE_SHOWN);
  }
}
