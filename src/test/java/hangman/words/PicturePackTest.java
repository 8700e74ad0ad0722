package hangman.words;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Alphabets;
import hangman.game.Pictures;
import hangman.game.Rules;
import hangman.words.PicturePack.Topic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PicturePackTest {
  static List<String> languages() {
    return PicturePack.languages();
  }

  @Test
  void anAlphabetWithNoNamesForThePicturesHasNoPack() {
    assertThat(languages()).hasSize(19).doesNotContain("ko");
    assertThat(PicturePack.named("pictures-ko")).isEmpty();
    assertThat(PicturePack.inLanguage("pictures-fr", "ko")).isEqualTo("pictures-fr");
  }

  @ParameterizedTest
  @MethodSource("languages")
  void aLanguageNamesHundredsOfPicturesEachWithItsOwnPlayableWord(String tag) {
    for (boolean exact : List.of(false, true)) {
      WordList list = new PicturePack(Topic.ALL, tag).load(exact);
      assertThat(list.entries()).hasSizeGreaterThanOrEqualTo(360);
      assertThat(list.playable(Rules.STANDARD)).isEqualTo(list.entries());
      assertThat(list.words().stream().map(list.alphabet()::lowerCase)).doesNotHaveDuplicates();
      assertThat(list.entries())
          .extracting(Entry::clue)
          .doesNotHaveDuplicates()
          .isSubsetOf(Pictures.all());
      assertThat(list.words()).allMatch(word -> word.matches("\\p{L}[\\p{L} ’׳-]+"));
    }
  }

  @ParameterizedTest
  @MethodSource("languages")
  void theThemesShareOutAllThePictures(String tag) {
    List<Entry> themed = new ArrayList<>();
    for (Topic theme : EnumSet.complementOf(EnumSet.of(Topic.ALL))) {
      PicturePack pack = new PicturePack(theme, tag);
      assertThat(PicturePack.named(pack.id())).contains(pack);
      assertThat(pack.entries()).hasSizeGreaterThanOrEqualTo(15);
      themed.addAll(pack.entries());
    }
    assertThat(themed).isEqualTo(new PicturePack(Topic.ALL, tag).entries());
  }

  @Test
  void germanNounsHaveTheirCapitals() {
    assertThat(new PicturePack(Topic.ALL, "de").entries())
        .contains(new Entry("Bär", "🐻"))
        .allMatch(entry -> Character.isUpperCase(entry.word().charAt(0)));
  }

  @Test
  void idsLeaveEnglishUnsaid() {
    assertThat(PicturePack.named("Pictures-EN").map(PicturePack::id)).contains("pictures");
    assertThat(PicturePack.inLanguage("pictures-food-de", "fr")).isEqualTo("pictures-food-fr");
    assertThat(PicturePack.inLanguage("animals", "fr")).isEqualTo("animals");
    for (String name : List.of("pictures-", "pictures-xx", "pictures-de-food", "picturesque")) {
      assertThat(PicturePack.named(name)).isEmpty();
    }
  }

  @SuppressWarnings("deprecation")
  @Test
  void picturesAreExportedAndReadBack(@TempDir Path folder) throws Exception {
    List<Entry> entries = new PicturePack(Topic.ALL, "el").entries();
    ListWriter.export(folder.resolve("list.csv"), entries);
    for (ListSource source :
        List.of(
            ListSource.open(folder.resolve("list.csv")),
            ListSource.ofText("", ListWriter.asText(entries)))) {
      List<Entry> read = new ArrayList<>();
      ListReader.read(source, ListOptions.DETECT, read::add);
      assertThat(read).isEqualTo(entries);
    }
  }

  @Test
  void aSwapLeavesThePictureWithTheClue() throws ListException {
    List<Entry> entries =
        List.of(new Entry("dog", "🐕 perro"), new Entry("cat", "🐈"), new Entry("love", "amor"));
    List<Entry> swapped = List.of(new Entry("perro", "🐕 dog"), new Entry("amor", "love"));
    assertThat(new WordList("", Alphabets.ENGLISH, entries).swapped(false).entries())
        .isEqualTo(swapped);
    assertThat(entries).allMatch(entry -> entry.swapped().swapped().equals(entry));

    List<Entry> read = new ArrayList<>();
    ListReader.read(
        ListSource.ofText("", ListWriter.asText(entries)),
        ListOptions.DETECT.withSwap(true),
        read::add);
    assertThat(read).isEqualTo(swapped);
  }
}
