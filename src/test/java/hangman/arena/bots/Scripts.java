package hangman.arena.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** Small bots in the shell's own language, which start at once and need no Python. */
public final class Scripts {
  /** Answers the board in {@code $b} with the first untried letter. */
  public static final String ANSWER =
      "for l in a b c d e f g h i j k l m n o p q r s t u v w x y z; do case $b in *$l*) ;; *) echo $l; break;; esac; done";

  public static final String ALPHABETICAL = "while read -r b; do " + ANSWER + "; done";

  private Scripts() {}

  public static Path write(Path folder, String name, String script) throws IOException {
    Path file = Files.writeString(folder.resolve(name), "#!/bin/sh\n" + script + "\n");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    return file;
  }

  /** Waits for the process whose number a bot has written to a file to end. */
  public static void assertEnds(Path pidFile) throws Exception {
    long pid = Long.parseLong(Files.readString(pidFile).strip());
    // An orphan that nothing reaps stays in the table, but has no command.
    for (int tries = 0;
        tries < 500 && ProcessHandle.of(pid).flatMap(each -> each.info().command()).isPresent();
        tries++) {
      Thread.sleep(20);
    }
    assertThat(ProcessHandle.of(pid).flatMap(each -> each.info().command())).isEmpty();
  }
}
