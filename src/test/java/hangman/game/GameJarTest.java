package hangman.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameJarTest {
  @Test
  void noticesBeingReplacedOrRemoved(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("hangman.jar"), "old");
    Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000));
    GameJar jar = GameJar.of(file.toFile());
    assertThat(jar.hasChanged()).isFalse();
    Files.writeString(file, "new");
    assertThat(jar.hasChanged()).isTrue();
    Files.delete(file);
    assertThat(jar.hasChanged()).isTrue();
  }
}
