package hangman.words.format;

import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.font.encoding.SymbolEncoding;

/** What text looks like in a symbol font. Word turns a typed --> into an arrow in Wingdings. */
final class SymbolFonts {
  /** Such a font has its 256 signs both from 0 and from here, in the Private Use Area. */
  private static final int PRIVATE = 0xF000;

  /** The codes of the arrows in Wingdings that point to the right. */
  private static final String ARROWS = "\u00D8\u00DC\u00E0\u00E8\u00F0";

  private SymbolFonts() {}

  /** Any picture in Wingdings other than an arrow becomes a space. */
  static String shown(String font, String text) {
    boolean pictures = font.contains("Wingdings");
    char[] shown = text.toCharArray();
    for (int i = 0; i < shown.length; i++) {
      boolean isPrivate = (shown[i] & 0xFF00) == PRIVATE;
      int code = isPrivate ? shown[i] - PRIVATE : shown[i];
      if (code <= 0xFF && font.equals("Symbol")) {
        String sign =
            GlyphList.getAdobeGlyphList().toUnicode(SymbolEncoding.INSTANCE.getName(code));
        shown[i] = sign == null ? ' ' : sign.charAt(0);
      } else if ((pictures || isPrivate) && ARROWS.indexOf(code) >= 0) {
        shown[i] = '→';
      } else if (pictures && code <= 0xFF) {
        shown[i] = ' ';
      }
    }
    return new String(shown);
  }
}
