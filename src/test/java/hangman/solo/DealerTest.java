package hangman.solo;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Rules;
import hangman.game.Secret;
import hangman.store.Store;
import hangman.words.Entry;
import hangman.words.Pack;
import hangman.words.WordList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DealerTest {
  @TempDir Path home;

  /** Each deal is made as if by a newly started program. */
  private Deal deal(WordList list, Level level, int length, int seed) {
    Dealer dealer =
        new Dealer(new Store(home, problem -> {}).decks()::deal, new SplittableRandom(seed));
    return dealer.deal(list, level, length, Rules.STANDARD).orElseThrow();
  }

  private static WordList list(String words) {
    return WordList.detected(
        "test",
        Arrays.stream(words.split(",")).map(word -> new Entry(word, "")).toList(),
        "",
        false);
  }

  private static String word(Deal deal) {
    return ((Secret) deal.round().setter()).text();
  }

  @ParameterizedTest
  @EnumSource(names = {"MIXED", "EASY"})
  void tenWordsInTenRoundsComeOnceEachAcrossRestarts(Level level) {
    WordList list = list("one,two,three,four,five,six,seven,eight,nine,ten");
    for (int pass = 0; pass < 2; pass++) {
      assertThat(IntStream.range(0, 10).mapToObj(seed -> word(deal(list, level, 0, seed))))
          .containsExactlyInAnyOrderElementsOf(list.words());
    }
  }

  @Test
  void difficultyComesFromPlayNotFromLength() {
    WordList list = list("jazz,information,eat,table,zigzagging,plumb");
    assertThat(List.of(word(deal(list, Level.HARD, 0, 1)), word(deal(list, Level.HARD, 0, 2))))
        .contains("jazz");
    assertThat(word(deal(list("pizzazz,area,plumb"), Level.EASY, 0, 1))).isEqualTo("area");
    assertThat(deal(list, Level.HARD, 0, 3).offLevel()).isTrue();
  }

  @Test
  void lengthCountsLettersAndOneWordIsEnough() {
    WordList list = list("él,¿qué tal?,niño");
    assertThat(word(deal(list, Level.HARD, 6, 1))).isEqualTo("¿qué tal?");
    assertThat(word(deal(list, Level.EASY, 6, 2))).isEqualTo("¿qué tal?");
  }

  @Test
  void easyIsShortAndFamiliarForAPersonWhileASeedKeepsItsOldRanking() {
    WordList everyday = Pack.EVERYDAY.load(false);
    assertThat(easyThird(everyday, Dealer::forPeople))
        .doesNotContain("orchestra")
        .allMatch(word -> word.length() <= 8);
    assertThat(easyThird(everyday, Dealer::new)).contains("orchestra");
  }

  private static List<String> easyThird(
      WordList list,
      BiFunction<BiFunction<String, List<String>, String>, SplittableRandom, Dealer> dealer) {
    List<String> offered = new ArrayList<>();
    dealer
        .apply(
            (id, words) -> {
              offered.addAll(words);
              return words.get(0);
            },
            new SplittableRandom(1))
        .deal(list, Level.EASY, 0, Rules.STANDARD);
    return offered.subList(0, offered.size() / 3);
  }

  @Test
  void shortWordsHaveUpToFiveLettersOrAreTheShortestThereAre() {
    WordList mixed = list("ox,horse,donkey,elephant,crocodile,chimpanzee");
    assertThat(IntStream.range(0, 4).mapToObj(seed -> word(deal(mixed, Level.SHORT, 0, seed))))
        .containsOnly("ox", "horse");
    assertThat(word(deal(list("elephant,crocodile,chimpanzee"), Level.SHORT, 0, 1)))
        .isEqualTo("elephant");
  }
}
