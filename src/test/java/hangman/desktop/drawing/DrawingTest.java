package hangman.desktop.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Pictures;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class DrawingTest {
  private static final int SIDE = 32;

  private static BufferedImage painted(String picture) {
    BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
    Drawing.of(picture).paint(image.createGraphics(), 0, 0, SIDE);
    return image;
  }

  @Test
  void everyPictureCoversSomeOfItsSquareButNotAll() {
    for (String picture : Pictures.all()) {
      int[] pixels = painted(picture).getRGB(0, 0, SIDE, SIDE, null, 0, SIDE);
      assertThat(Arrays.stream(pixels).filter(pixel -> pixel != 0).count())
          .as(picture)
          .isBetween(SIDE * SIDE / 16L, SIDE * SIDE - 1L);
    }
  }

  @Test
  void anAppleIsRedInTheMiddle() {
    assertThat(painted("🍎").getRGB(SIDE / 2, SIDE / 2)).isEqualTo(0xFFF8312F);
  }
}
