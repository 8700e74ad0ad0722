package hangman.words.format;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * XML as the parser may see it. It starts at the root element, so there is no DTD to load and no
 * entity to expand; the JDK's parser would also print to standard error if a DOCTYPE were cut
 * short. The names that HTML and KVTML 1 give to letters become those letters, and any other entity
 * becomes U+FFFD, since the text it stood in is incomplete.
 */
final class XmlText extends Reader {
  private static final int LONGEST_ENTITY = 32;
  private static final Set<String> BUILT_IN = Set.of("amp", "lt", "gt", "quot", "apos");

  /** The names of the characters from U+00A0 to U+00FF. */
  private static final List<String> LATIN_1 =
      List.of(
          """
          nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr
          deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34
          iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml
          Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash
          Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig
          ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc
          otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml\
          """
              .split("\\s", -1));

  /** Letters beyond Latin-1, and the line breaks of KVTML 1. */
  private static final Map<String, Character> OTHERS =
      Map.of("OElig", 'Œ', "oelig", 'œ', "euro", '€', "nl", ' ', "lf", ' ');

  private final Reader in;
  private final char[] buffer = new char[1 << 13];
  private int position;
  private int end;
  private int linesBeforeRoot;
  private int sinceEvent;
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

  /** Tells that the parser has given up what it held. */
  void eventEnded() {
    sinceEvent = 0;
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
    sinceEvent += count;
    if (sinceEvent > Limits.TOKEN) {
      throw new IOException("A tag or comment does not end");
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
        int place = LATIN_1.indexOf(name);
        return place >= 0 ? (char) (0xA0 + place) : OTHERS.getOrDefault(name, '\uFFFD');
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
