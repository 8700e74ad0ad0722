package hangman.game;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HangulTest {
  private static final Alphabet KOREAN = Alphabets.named("ko", false).orElseThrow();

  private static Round round(String secret) {
    return Games.round(secret, KOREAN, Rules.STANDARD);
  }

  @ParameterizedTest
  @CsvSource({
    "나무, ㄴ, ㄴ _ _ _",
    "나무, ㄴ ㅏ, 나 _ _",
    "나무, ㄴ ㅏ ㅁ, 나 ㅁ _",
    "나무, ㄴ ㅏ ㅁ ㅜ, 나 무",
    "닭, ㄷ ㅏ ㄹ ㄱ, 닭",
    "달걀, ㄷ ㅏ ㄹ ㄱ, 달 ㄱ _ ㄹ",
    "사과, ㄱ ㅗ ㅏ, _ ㅏ 과"
  })
  void syllablesFillInAsTheyAreFound(String secret, String guesses, String read) {
    Board board = Games.play(round(secret), guesses.split(" ")).board();

    assertThat(Hangul.blocks(board.slots()).stream().map(Hangul.Block::text).collect(joining(" ")))
        .isEqualTo(read);
  }

  @Test
  void everySyllableComesApartIntoKeysAndGoesTogetherAgain() {
    for (char syllable = '가'; syllable <= '힣'; syllable++) {
      String word = syllable + "" + syllable;
      assertThat(Hangul.composed(KOREAN.spell(word))).isEqualTo(word);
    }
  }

  @Test
  void aSyllableFromAnInputMethodIsFreeUnlessItCouldBeTheAnswer() {
    assertThat(round("나무").guess("나").outcome())
        .isEqualTo(new Outcome.Rejected(Refusal.of(Refusal.Reason.SYLLABLE, "나", "ㄴ ㅏ")));
    assertThat(Games.play(round("나무"), "나무").isWon()).isTrue();
    assertThat(Games.play(round("물"), "물").isWon()).isTrue();
    assertThat(Games.play(round("물"), "불").board().livesLost()).isOne();
  }

  @Test
  void theLimitOnLengthCountsJamo() {
    assertThat(Secret.check("닭".repeat(50), KOREAN, Rules.STANDARD)).isEmpty();
    assertThat(Secret.check("닭".repeat(51), KOREAN, Rules.STANDARD)).contains(Refusal.tooLong());
  }

  @Test
  void aListWithOtherLettersTooHasEveryJamoAndNoSyllable() {
    LetterCensus census = new LetterCensus();
    census.add("TV 나무");

    assertThat(census.alphabet("", false).letters()).containsAll(KOREAN.letters()).hasSize(26 + 33);
  }
}
