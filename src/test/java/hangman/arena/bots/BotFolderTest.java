package hangman.arena.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangman.arena.bots.BotFolder.PassedOver;
import hangman.arena.bots.BotFolder.WhyPassedOver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class BotFolderTest {
  private static final Interpreters NONE =
      new Interpreters(Optional.empty(), Optional.empty(), Optional.empty());

  @TempDir Path folder;

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void everyFileEntersOrIsPassedOverWithItsReason() throws IOException {
    Scripts.write(folder, "a bot.sh", "touch started");
    Scripts.write(folder, ".hidden", "");
    Files.createDirectory(folder.resolve("__pycache__"));
    Files.writeString(folder.resolve("broken.jar"), "no archive");
    Files.writeString(folder.resolve("Ida.PY"), "");
    Files.writeString(folder.resolve("Jo.java"), "");
    Files.createSymbolicLink(folder.resolve("link.py"), folder.resolve("gone"));
    Files.writeString(Scripts.write(folder, "notes.txt", ""), "touch started");
    Files.writeString(folder.resolve("plain.sh"), "#!/bin/sh\n");
    new JarOutputStream(Files.newOutputStream(folder.resolve("words.jar")), new Manifest()).close();

    BotFolder read = BotFolder.read(folder, NONE);

    assertThat(read.programs()).extracting(Program::fileName).containsExactly("a bot.sh");
    assertThat(read.passedOver())
        .containsExactly(
            new PassedOver(".hidden", WhyPassedOver.HIDDEN),
            new PassedOver("__pycache__", WhyPassedOver.FOLDER),
            new PassedOver("broken.jar", WhyPassedOver.NO_MAIN_CLASS),
            new PassedOver("Ida.PY", WhyPassedOver.NO_PYTHON),
            new PassedOver("Jo.java", WhyPassedOver.NO_JDK),
            new PassedOver("link.py", WhyPassedOver.UNREADABLE),
            new PassedOver("notes.txt", WhyPassedOver.NOT_A_PROGRAM),
            new PassedOver("plain.sh", WhyPassedOver.NOT_EXECUTABLE),
            new PassedOver("words.jar", WhyPassedOver.NO_MAIN_CLASS));
    assertThat(folder.resolve("started")).doesNotExist();
  }

  @Test
  void aFolderPastTheLimitIsRefused() throws IOException {
    for (int i = 0; i <= BotFolder.MOST_FILES; i++) {
      Files.createFile(folder.resolve(i + ".txt"));
    }
    assertThatThrownBy(() -> BotFolder.read(folder, NONE)).isInstanceOf(BotFolder.TooFull.class);
  }
}
