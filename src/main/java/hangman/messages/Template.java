package hangman.messages;

/**
 * Fills in a message. {@code {0}} to {@code {9}} stand for its details, and {@code {0#miss|misses}}
 * for the form that suits the count in one of them; a form may hold details itself. It is not
 * MessageFormat, which loads locale data at start-up and gives apostrophes a meaning.
 */
final class Template {
  private Template() {}

  static String fill(String template, WindowLanguage windowLanguage, String... details) {
    StringBuilder text = new StringBuilder();
    int from = 0;
    for (int at = template.indexOf('{'); at >= 0; at = template.indexOf('{', from)) {
      String detail = details[template.charAt(at + 1) - '0'];
      int end = closing(template, at);
      text.append(template, from, at);
      if (end == at + 2) {
        text.append(detail);
      } else {
        String[] forms = template.substring(at + 3, end).split("\\|", -1);
        int form = Math.min(forms.length - 1, windowLanguage.pluralOf(countIn(detail)));
        text.append(fill(forms[form], windowLanguage, details));
      }
      from = end + 1;
    }
    return text.append(template, from, template.length()).toString();
  }

  private static int closing(String template, int opening) {
    int at = opening;
    for (int depth = 1; depth > 0; ) {
      char next = template.charAt(++at);
      depth += next == '{' ? 1 : next == '}' ? -1 : 0;
    }
    return at;
  }

  /** A count may come already written, with its thousands parted. */
  private static long countIn(String detail) {
    long count = 0;
    for (int i = 0; i < detail.length(); i++) {
      int digit = Character.digit(detail.charAt(i), 10);
      count = digit < 0 ? count : count * 10 + digit;
    }
    return count;
  }
}
