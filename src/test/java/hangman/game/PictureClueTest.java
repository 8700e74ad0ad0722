package hangman.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PictureClueTest {
  @Test
  void aLeadingPictureIsSplitFromTheText() {
    assertThat(PictureClue.of("🐕")).isEqualTo(new PictureClue("🐕", ""));
    assertThat(PictureClue.of("🐕 It barks")).isEqualTo(new PictureClue("🐕", "It barks"));
    assertThat(PictureClue.of("🐕barks").written()).isEqualTo("🐕 barks");
  }

  @Test
  void theEmojiSelectorMayBeThereOrNot() {
    assertThat(PictureClue.of("☀ hot")).isEqualTo(PictureClue.of("☀\uFE0F hot"));
    assertThat(PictureClue.of("☀").picture()).isEqualTo("☀\uFE0F");
    assertThat(PictureClue.of("🐕\uFE0F")).isEqualTo(new PictureClue("🐕", ""));
  }

  @Test
  void anythingElseIsText() {
    for (String clue :
        List.of("", "barks 🐕", "😀 glad", "👨\u200D🚒", "👦🏽", "❤\uFE0F\u200D🔥", "猫")) {
      assertThat(PictureClue.of(clue)).isEqualTo(new PictureClue("", clue));
    }
  }

  @Test
  void everyPictureOutlastsTidyingAndMasking() {
    for (String picture : Pictures.all()) {
      assertThat(PictureClue.of(Masking.hide("dog", Characters.tidy(" " + picture + "  dog food"))))
          .isEqualTo(new PictureClue(picture, "_____ food"));
    }
  }
}
