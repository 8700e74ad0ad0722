package hangman.words;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The numbers, letters and bullets that start the lines of a typed list. */
final class ListMarkers {
  private static final Pattern MARKER =
      Pattern.compile(
          "\\h*+(?:\\(?(\\d{1,6})(?:[.)]{1,2}(?!\\d)\\h*| ?[-–:]\\h+| +)|\\(?([a-zA-Z])[.)]\\h+"
              + "|[•◦▪▫■□●○‣⁃·✓✔☐➢➤\uF0A7\uF0B7]\\h*|[-–—*+]\\h+|[-*](?=\\p{L}))");

  private ListMarkers() {}

  /** Whether most lines have one, and in sequence, which "12 Angry Men" and "J. Smith" are not. */
  static boolean areUsed(List<ListRow> lines) {
    int marked = 0;
    int inSequence = 0;
    int previous = 0;
    int tight = 0;
    for (ListRow line : lines) {
      Matcher marker = MARKER.matcher(line.cell(0));
      if (marker.lookingAt()) {
        int place = place(marker);
        boolean counted = place == previous + 1 || (place == 1 && marked > 0);
        inSequence += place < 0 || counted || (marked == 0 && lines.size() > 2) ? 1 : 0;
        tight += marker.group().endsWith("-") && line.cell(0).contains("\t") ? 1 : 0;
        previous = place;
        marked++;
      }
    }
    // With a clue after it, "-ing" is more likely a suffix than a bullet.
    return marked >= 2
        && tight < marked
        && marked * 2 >= lines.size()
        && inSequence * 4 >= marked * 3;
  }

  static String strip(String line) {
    Matcher marker = MARKER.matcher(line);
    return marker.lookingAt() ? line.substring(marker.end()) : line;
  }

  /** Drops Markdown's marks from a line that starts with a word in bold. */
  static String withoutBold(String line) {
    return line.startsWith("**") || line.startsWith("| **")
        ? line.replaceFirst("\\*\\*([^*\\t]+)\\*\\*", "$1")
        : line;
  }

  private static int place(Matcher marker) {
    if (marker.group(1) != null) {
      return Integer.parseInt(marker.group(1));
    }
    return marker.group(2) == null
        ? -1
        : Character.toLowerCase(marker.group(2).charAt(0)) - 'a' + 1;
  }
}
