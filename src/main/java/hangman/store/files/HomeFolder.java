package hangman.store.files;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the folder that the game's files belong in. */
public final class HomeFolder {
  private HomeFolder() {}

  public static Path choose(String os, @Nullable String userHome, Map<String, String> environment) {
    Path chosen = usable(environment.get("HANGMAN_HOME"));
    if (chosen != null) {
      return chosen;
    }
    if (os.startsWith("Windows")) {
      Path data = absolute(environment.get("APPDATA"));
      return data != null
          ? data.resolve("Hangman")
          : under(userHome, environment.get("USERPROFILE"), "AppData/Roaming/Hangman");
    }
    if (os.startsWith("Mac")) {
      return under(userHome, environment.get("HOME"), "Library/Application Support/Hangman");
    }
    Path data = absolute(environment.get("XDG_DATA_HOME"));
    return data != null
        ? data.resolve("hangman")
        : under(userHome, environment.get("HOME"), ".local/share/hangman");
  }

  private static Path under(@Nullable String userHome, @Nullable String variable, String folder) {
    // Java gives "?" as the home of a user with no passwd entry.
    Path home = absolute(userHome);
    if (home == null) {
      home = absolute(variable);
    }
    return home == null ? Path.of(".hangman") : home.resolve(folder);
  }

  private static @Nullable Path absolute(@Nullable String name) {
    Path path = usable(name);
    return path != null && path.isAbsolute() ? path : null;
  }

  private static @Nullable Path usable(@Nullable String name) {
    // U+FFFD stands for bytes the locale could not decode, so the real name is lost.
    if (name == null || name.isBlank() || name.indexOf(0xFFFD) >= 0) {
      return null;
    }
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      return null;
    }
  }
}
