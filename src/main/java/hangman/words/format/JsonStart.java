package hangman.words.format;

import java.io.Reader;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Tells JSON from a plain list that starts with a bracket, such as "[verb] lead". */
final class JsonStart {
  /** Brackets, then a string or the file's end, or a value that a comma follows. */
  private static final Pattern STANDARD =
      Pattern.compile(
          "[\\[\\s]*+(\\{\\s*+)?(\"|\\z|[\\]}]|(-?[\\d.]++|null|true|false)\\s*+[,\\]])");

  /** As JavaScript or Python would write it: single quotes, bare keys or a comment. */
  private static final Pattern LOOSE =
      Pattern.compile(
          "[\\[\\s]*+(\\{\\s*+)?('[^'\\n]*+'\\s*+[,:\\]]|\\w++\\s*+:\\s*+[\"'\\[]|//|/\\*)");

  private JsonStart() {}

  static Optional<RowSource> open(String start, Supplier<Reader> text) throws FormatException {
    boolean loose = LOOSE.matcher(start).lookingAt();
    if (!loose && !STANDARD.matcher(start).lookingAt()) {
      return Optional.empty();
    }
    String after = afterValueOnFirstLine(start).stripLeading();
    boolean lines = !after.isEmpty() && after.charAt(0) == start.charAt(0);
    if (!after.isEmpty() && !lines && !(after.startsWith(",") || after.matches(";\\s*"))) {
      return Optional.empty();
    }
    return Optional.of(new Json(() -> new JsonText(text.get(), loose, lines)));
  }

  /** What follows the first bracket's partner; nothing if that is not on the first line. */
  private static String afterValueOnFirstLine(String start) {
    int depth = 0;
    boolean quoted = false;
    for (int i = 0; i < start.length() && start.charAt(i) != '\n'; i++) {
      char c = start.charAt(i);
      if (c == '\\') {
        i++;
      } else if (c == '"') {
        quoted = !quoted;
      } else if (!quoted && (c == '[' || c == '{')) {
        depth++;
      } else if (!quoted && (c == ']' || c == '}') && --depth == 0) {
        return start.substring(i + 1);
      }
    }
    return "";
  }
}
