package hangman.desktop.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import java.util.List;
import org.junit.jupiter.api.Test;

class FontsTest {
  private static final Font LATIN = fontWith("Latin", "cat");

  private static Font fontWith(String name, String letters) {
    return new Font(name, Font.BOLD, 20) {
      @Override
      public boolean canDisplay(int codePoint) {
        return letters.indexOf(codePoint) >= 0;
      }
    };
  }

  private final Fonts fonts = new Fonts(() -> List.of(LATIN, fontWith(Font.SERIF, "나무")));

  @Test
  void anotherFontIsBorrowedOnlyForLettersThatTheUsualOneLacks() {
    Font borrowed = fonts.suiting(LATIN, "cat 나무");

    assertThat(borrowed.getName()).isEqualTo(Font.SERIF);
    assertThat(borrowed.isBold()).isTrue();
    assertThat(borrowed.getSize()).isEqualTo(20);
    assertThat(fonts.suiting(LATIN, "cat")).isSameAs(LATIN);
  }

  @Test
  void aLetterInNoFontIsNotShownAsABox() {
    assertThat(fonts.canDraw(LATIN, "cat 나무")).isTrue();
    assertThat(fonts.canDraw(LATIN, "किताब")).isFalse();
    assertThat(fonts.legible(LATIN, "cat किताब 나")).isEqualTo("cat ??? 나");
  }
}
