package hangman.words;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Pictures;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class PictureFinderTest {
  /** The clues after every clear match is added; an entry is written "word:clue". */
  private static List<String> illustrated(String language, String... written) {
    List<Entry> entries =
        Arrays.stream(written)
            .map(each -> each.split(":", -1))
            .map(cells -> new Entry(cells[0], cells[1]))
            .toList();
    return entries.stream()
        .map(new PictureFinder(entries, language)::illustrated)
        .map(Entry::clue)
        .toList();
  }

  private static List<String> suggested(String word, String clue) {
    Entry entry = new Entry(word, clue);
    return new PictureFinder(List.of(entry), "").suggestions(entry);
  }

  @Test
  void aWordIsMatchedWithoutItsCaseArticleOrNote() {
    assertThat(illustrated("de", "der Hund:bellt", "katze (f.):", "Glück:"))
        .containsExactly("🐕 bellt", "🐈", "");
    assertThat(illustrated("fr", "l’arbre:")).containsExactly("🌳");
    assertThat(illustrated("ru", "еж:")).containsExactly("🦔");
  }

  @Test
  void aListInAnotherLanguageIsMatchedByItsClues() {
    assertThat(illustrated("", "inu:perro", "neko:gato")).containsExactly("🐕 perro", "🐈 gato");
  }

  @Test
  void onlyClearMatchesAreAddedAndAChosenPictureStays() {
    assertThat(illustrated("", "hot dog:", "pie:", "to fly:", "cat:🦁", "owl:"))
        .containsExactly("", "", "", "🦁", "🦉");
  }

  @Test
  void suggestionsAllowEndingsPhrasesAndAnyLanguage() {
    assertThat(suggested("dogs", "")).containsExactly("🐕");
    assertThat(suggested("cherry", "")).containsExactly("🍒");
    assertThat(suggested("puppy", "a young dog")).containsExactly("🐕");
    assertThat(suggested("perro", "")).containsExactly("🐕");
    assertThat(suggested("category", "")).isEmpty();
  }

  @Test
  void theCatalogueHasEveryPictureThoughALanguageLeavesSomeOut() {
    assertThat(new PictureFinder(List.of(), "tr").catalogue())
        .contains(new Entry("kedi", "🐈"), new Entry("unicorn", "🦄"))
        .extracting(Entry::clue)
        .isEqualTo(Pictures.all());
  }
}
