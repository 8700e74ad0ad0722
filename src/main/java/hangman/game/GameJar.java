package hangman.game;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;

/** The JAR that the game runs from, as it was when it was looked at. */
public record GameJar(File file, long length, long modified) {
  /** There is none if the game was started some other way. */
  public static Optional<GameJar> running() {
    File file = new File(System.getProperty("java.class.path", ""));
    return file.isFile() ? Optional.of(of(file)) : Optional.empty();
  }

  static GameJar of(File file) {
    return new GameJar(file, file.length(), file.lastModified());
  }

  public Path path() {
    return file.toPath();
  }

  /** Whether it has since been replaced or removed, after which Java may load nothing from it. */
  public boolean hasChanged() {
    return file.length() != length || file.lastModified() != modified;
  }
}
