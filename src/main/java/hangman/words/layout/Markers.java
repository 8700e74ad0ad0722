package hangman.words.layout;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The numbers, letters and bullets that start the lines of a typed list. */
final class Markers {
  private Markers() {}

  /** Whether most lines have one, and in sequence, which "12 Angry Men" and "J. Smith" are not. */
  static boolean areUsed(List<String> lines) {
    int marked = 0;
    int inSequence = 0;
    int previous = 0;
    int tight = 0;
    for (String line : lines) {
      Matcher marker = marker(line);
      if (marker != null) {
        int place = place(marker);
        boolean counted = place == previous + 1 || (place == 1 && marked > 0);
        inSequence += place < 0 || counted || (marked == 0 && lines.size() > 2) ? 1 : 0;
        tight += marker.group().endsWith("-") && line.contains("\t") ? 1 : 0;
        // Bullets under a numbered line do not break the count.
        previous = place < 0 ? previous : place;
        marked++;
      }
    }
    // With a clue after it, "-ing" is more likely a suffix than a bullet.
    return marked >= 2
        && tight < marked
        && (marked * 2 >= lines.size() || (marked >= 3 && marked * 4 >= lines.size()))
        && inSequence * 4 >= marked * 3;
  }

  static String strip(String line) {
    Matcher marker = marker(line);
    return marker == null ? line : line.substring(marker.end());
  }

  private static @Nullable Matcher marker(String line) {
    if (line.length() > 1
        && Character.isLetter(line.charAt(0))
        && ".)".indexOf(line.charAt(1)) < 0) {
      return null;
    }
    Matcher marker = Patterns.MARKER.matcher(line);
    return marker.lookingAt() ? marker : null;
  }

  private static int place(Matcher marker) {
    if (marker.group(1) != null) {
      return Integer.parseInt(marker.group(1));
    }
    return marker.group(2) == null
        ? -1
        : Character.toLowerCase(marker.group(2).charAt(0)) - 'a' + 1;
  }

  private static final class Patterns {
    static final Pattern MARKER =
        Pattern.compile(
            "\\h*+(?:\\(?(\\d{1,6})(?:[.)]{1,2}(?!\\d)\\h*|[、．）]| ?[-–:]\\h+| +)|\\(?([a-zA-Z])[.)]\\h+"
                + "|[•◦▪▫■□●○‣⁃·✓✔☐➢➤\\uF0A7\\uF0B7]\\h*|[-–—*+]\\h+(?:\\[[ xX]]\\h+)?|-(?=\\p{L})|\\*(?=\\p{L}[^*]*+$))");
  }
}
