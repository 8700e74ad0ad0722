package hangman.store.files;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One line of a stored file: fields between tabs, with backslash escapes. */
public final class Fields {
  private static final String PLAIN = "\\\t\n\r";
  private static final String ESCAPED = "\\tnr";
  private static final int REPLACEMENT = 0xFFFD;
  private static final int HEX_DIGITS = 4;

  private Fields() {}

  public static void appendLine(StringBuilder out, List<String> fields) {
    for (int i = 0; i < fields.size(); i++) {
      if (i > 0) {
        out.append('\t');
      }
      escape(out, fields.get(i));
    }
    out.append('\n');
  }

  private static void escape(StringBuilder out, String text) {
    int i = 0;
    while (i < text.length()) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      int special = PLAIN.indexOf(c);
      if (special >= 0) {
        out.append('\\').append(ESCAPED.charAt(special));
      } else if (neverWritten(c) || Character.getType(c) == Character.SURROGATE) {
        out.append("\\u").append(HexFormat.of().toHexDigits((char) c));
      } else {
        out.appendCodePoint(c);
      }
    }
  }

  /** Such a character in a file means damage: a run of zeros, or bytes that are not UTF-8. */
  private static boolean neverWritten(int c) {
    return c < ' ' || c == REPLACEMENT;
  }

  /** The fields of a line without its line end, or null if it is malformed. */
  public static @Nullable List<String> split(String line) {
    List<String> fields = new ArrayList<>();
    int start = 0;
    boolean escapes = false;
    for (int i = 0; i <= line.length(); i++) {
      char c = i < line.length() ? line.charAt(i) : '\t';
      if (c == '\t') {
        String field = escapes ? unescape(line.substring(start, i)) : line.substring(start, i);
        if (field == null) {
          return null;
        }
        fields.add(field);
        start = i + 1;
        escapes = false;
      } else if (neverWritten(c)) {
        return null;
      } else if (c == '\\') {
        escapes = true;
      }
    }
    return fields;
  }

  private static @Nullable String unescape(String field) {
    StringBuilder out = new StringBuilder();
    int i = 0;
    while (i < field.length()) {
      char c = field.charAt(i++);
      if (c != '\\') {
        out.append(c);
        continue;
      }
      char code = i < field.length() ? field.charAt(i++) : ' ';
      int special = ESCAPED.indexOf(code);
      if (special >= 0) {
        out.append(PLAIN.charAt(special));
      } else if (code == 'u' && hasHexDigits(field, i)) {
        out.append((char) HexFormat.fromHexDigits(field, i, i + HEX_DIGITS));
        i += HEX_DIGITS;
      } else {
        return null;
      }
    }
    return out.toString();
  }

  private static boolean hasHexDigits(String field, int start) {
    int end = start + HEX_DIGITS;
    return end <= field.length()
        && field.substring(start, end).chars().allMatch(HexFormat::isHexDigit);
  }
}
