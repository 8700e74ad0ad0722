package hangman.words;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Assets;
import hangman.game.Masking;
import hangman.game.Pictures;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.words.PackCatalogue.Listing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The catalogue, and the English packs in it. */
class PackCatalogueTest {
  private static final List<Listing> ALL = PackCatalogue.all();

  private static WordList load(String id) {
    return PackCatalogue.load(id, false).orElseThrow();
  }

  private static List<String> idsIn(PackGroup group) {
    return ALL.stream().filter(pack -> pack.group() == group).map(Listing::id).toList();
  }

  static List<String> spelling() {
    return idsIn(PackGroup.SPELLING);
  }

  static List<String> clued() {
    return Stream.of(List.of("everyday"), idsIn(PackGroup.KNOWLEDGE), spelling())
        .flatMap(List::stream)
        .toList();
  }

  @Test
  void everyFileOfWordsIsListed() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("assets", "packs"))) {
      assertThat(
              files
                  .map(file -> file.getFileName().toString())
                  .filter(name -> name.endsWith(".txt"))
                  .map(name -> name.replace(".txt", "")))
          .isNotEmpty()
          .isSubsetOf(PackCatalogue.names());
    }
  }

  @Test
  void everyPackHasADrawnCoverAndItsTrueSize() {
    assertThat(ALL)
        .extracting(Listing::name)
        .doesNotHaveDuplicates()
        .isEqualTo(PackCatalogue.names());
    assertThat(ALL).extracting(Listing::cover).isSubsetOf(Pictures.all());
    for (Listing pack : ALL) {
      assertThat(load(pack.id()).entries()).as(pack.id()).isNotEmpty().hasSize(pack.size());
      assertThat(PackCatalogue.groupOf(pack.id())).contains(pack.group());
    }
  }

  @Test
  void aLanguageIsOfferedOnlyItsOwnWords() {
    assertThat(PackCatalogue.in("de", Cefr.A1, "fr"))
        .extracting(Listing::id)
        .contains("core-animals:de:a1:fr", "pictures-food-de", "german", "any:de")
        .doesNotContain("music", "french", "any");
    assertThat(PackCatalogue.in("hu", Cefr.ALL, "en")).isEmpty();
  }

  @Test
  void thereAreFiveThousandCluedEnglishEntries() {
    assertThat(clued().stream().flatMap(id -> load(id).words().stream()).distinct().count())
        .isGreaterThanOrEqualTo(5000);
  }

  @ParameterizedTest
  @MethodSource("clued")
  void everyEntryPlaysAndHasAClassroomClueWithoutItsWord(String id) {
    WordList list = load(id);
    assertThat(list.entries()).hasSize((int) Assets.text("packs/" + id + ".txt").lines().count());
    assertThat(list.words()).doesNotHaveDuplicates();
    assertThat(list.entries())
        .filteredOn(
            entry ->
                Secret.check(entry.word(), list.alphabet(), Rules.STANDARD).isPresent()
                    || entry.clue().isEmpty()
                    || !Masking.hide(entry.word(), entry.clue()).equals(entry.clue())
                    || !Classroom.isFit(entry.word())
                    || !Classroom.isFit(entry.clue()))
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("spelling")
  void aSpellingWordIsGuessedWholeFromASentenceWithOneBlank(String id) {
    WordList list = load(id);
    assertThat(list.guessed()).isEqualTo(list.words());
    assertThat(list.entries())
        .filteredOn(entry -> !entry.clue().matches("[^_]*___[^_]*"))
        .isEmpty();
  }
}
