package hangman.arena.bots;

import hangman.game.Assets;
import hangman.store.SharedFiles;
import java.io.IOException;
import java.nio.file.Path;

/** A working bot for a student to improve. */
public enum StarterBot {
  PYTHON("starter.py"),
  JAVA("Starter.java");

  private final String fileName;

  StarterBot(String fileName) {
    this.fileName = fileName;
  }

  public String fileName() {
    return fileName;
  }

  public void save(Path file) throws IOException {
    SharedFiles.replace(file, out -> out.write(Assets.bytes("bots/" + fileName)));
  }
}
