package hangman.words.format;

import java.io.IOException;
import java.io.Reader;
import java.util.Set;
import org.jsoup.nodes.Entities;

/**
 * XML as the parser may see it. It starts at the root element, so there is no DTD to load and no
 * entity to expand; the JDK's parser would also print to standard error if a DOCTYPE were cut
 * short. The names that HTML and KVTML 1 give to letters become those letters, and any other entity
 * becomes U+FFFD, since the text it stood in is incomplete.
 */
final class XmlText extends Reader {
  private static final int LONGEST_ENTITY = 32;
  private static final Set<String> BUILT_IN = Set.of("amp", "lt", "gt", "quot", "apos");

  private static final Set<String> KVTML_LINE_BREAKS = Set.of("nl", "lf");

  private final Reader in;
  private final char[] buffer = new char[1 << 13];
  private int position;
  private int end;
  private int linesBeforeRoot;
  private boolean inCdata;

  XmlText(Reader in) {
    this.in = in;
  }

  /** Moves to the root element's tag, and says whether there is one. */
  boolean skipProlog() throws IOException {
    while (has(2)) {
      if (isAt("<?")) {
        skipPast("?>");
      } else if (isAt("<!--")) {
        skipPast("-->");
      } else if (isAt("<!")) {
        skipDeclaration();
      } else if (isAt("<")) {
        return true;
      } else {
        skipOne();
      }
    }
    return false;
  }

  int linesBeforeRoot() {
    return linesBeforeRoot;
  }

  @Override
  public int read(char[] target, int offset, int length) throws IOException {
    int count = 0;
    while (count < length && has(1)) {
      char c = buffer[position];
      if (c == '<' && !inCdata) {
        inCdata = has(2) && buffer[position + 1] == '!' && isAt("<![CDATA[");
      } else if (c == ']' && inCdata) {
        inCdata = !isAt("]]>");
      } else if (c == '&' && !inCdata) {
        c = entity();
      }
      position++;
      target[offset + count++] = c;
    }
    return count == 0 && length > 0 ? -1 : count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  /** Moves to the semicolon of an entity that the parser does not know, or else gives "&". */
  private char entity() throws IOException {
    for (int i = 1; i <= LONGEST_ENTITY && has(i + 1); i++) {
      char c = buffer[position + i];
      if (c == ';' && i > 1) {
        String name = new String(buffer, position + 1, i - 1);
        if (BUILT_IN.contains(name)) {
          break;
        }
        position += i;
        String meant = KVTML_LINE_BREAKS.contains(name) ? " " : Entities.getByName(name);
        return meant.length() == 1 && !"<&\"".contains(meant) ? meant.charAt(0) : '\uFFFD';
      } else if (!Character.isLetterOrDigit(c) && "_-.".indexOf(c) < 0) {
        break;
      }
    }
    return '&';
  }

  /** Stops at the bracket of a DOCTYPE too: what is inside is more declarations. */
  private void skipDeclaration() throws IOException {
    while (has(1)) {
      char c = skipOne();
      if (c == '"' || c == '\'') {
        skipPast(String.valueOf(c));
      } else if (c == '>' || c == '[') {
        return;
      }
    }
  }

  private void skipPast(String mark) throws IOException {
    while (has(1) && !isAt(mark)) {
      skipOne();
    }
    position = Math.min(end, position + mark.length());
  }

  private char skipOne() {
    char c = buffer[position++];
    linesBeforeRoot += c == '\n' ? 1 : 0;
    return c;
  }

  private boolean isAt(String mark) throws IOException {
    boolean same = has(mark.length());
    for (int i = 0; same && i < mark.length(); i++) {
      same = buffer[position + i] == mark.charAt(i);
    }
    return same;
  }

  private boolean has(int count) throws IOException {
    while (end - position < count) {
      System.arraycopy(buffer, position, buffer, 0, end - position);
      end -= position;
      position = 0;
      int read = in.read(buffer, end, buffer.length - end);
      if (read < 0) {
        return false;
      }
      end += read;
    }
    return true;
  }
}
