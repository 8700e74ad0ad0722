package hangman.cli.console;

import java.util.StringJoiner;

/** Wraps text at its spaces. */
public final class LineWrap {
  private LineWrap() {}

  /** A word longer than the width, such as a path, stays whole. */
  public static String wrapped(String text, int width) {
    StringJoiner lines = new StringJoiner("\n");
    for (String paragraph : text.split("\n", -1)) {
      String rest = paragraph;
      for (int end = breakIn(rest, width); end > 0; end = breakIn(rest, width)) {
        lines.add(rest.substring(0, end));
        rest = rest.substring(end + 1);
      }
      lines.add(rest);
    }
    return lines.toString();
  }

  private static int breakIn(String line, int width) {
    if (line.length() <= width) {
      return -1;
    }
    int space = line.lastIndexOf(' ', width);
    return space > 0 ? space : line.indexOf(' ', width);
  }
}
