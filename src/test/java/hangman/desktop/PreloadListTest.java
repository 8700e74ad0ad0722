package hangman.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Assets;
import org.junit.jupiter.api.Test;

class PreloadListTest {
  /** Java's own classes differ between systems and versions; the JAR's do not. */
  @Test
  void everyClassOfTheJarThatItNamesIsThere() {
    assertThat(
            Assets.text("preload.txt")
                .lines()
                .filter(name -> name.matches("(hangman|com\\.formdev|net\\.miginfocom)\\..*")))
        .isNotEmpty()
        .filteredOn(name -> getClass().getResource("/" + name.replace('.', '/') + ".class") == null)
        .as("gone; run src/data/preload.sh")
        .isEmpty();
  }
}
