package hangman.words.text;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Recognises the two-byte code pages. Each standard keeps its everyday characters in a block of
 * their own, and text read in the wrong one falls outside it or breaks.
 */
final class EastAsianPages {
  /** Real lists have a few rare characters; other scripts reach about a half by chance. */
  private static final double LEAST_SHARE = 0.75;

  /** The earlier wins a tie: Korean's block lies within the Chinese ones. */
  private static final List<Page> PAGES =
      List.of(
          new Page("windows-31j", 0x8140, 0x8396, 0x889F, 0x9872),
          new Page("x-windows-949", 0xA1A1, 0xA3FE, 0xB0A1, 0xC8FE),
          new Page("GBK", 0xA1A1, 0xA3FE, 0xB0A1, 0xD7F9),
          new Page("EUC-JP", 0xA1A1, 0xA5F6, 0xB0A1, 0xCFD3),
          new Page("Big5", 0xA140, 0xA3BF, 0xA440, 0xC67E));

  /** The codes of punctuation and kana, then those of the everyday characters. */
  private record Page(String name, int firstSign, int lastSign, int firstCommon, int lastCommon) {
    double share(byte[] bytes) {
      Charset charset = Charset.forName(name);
      String text = new String(bytes, charset);
      int common = 0;
      int all = 0;
      // The last character may have been cut in two.
      int end = text.length() - (text.endsWith("\uFFFD") ? 1 : 0);
      for (int at = 0; at < end; at++) {
        char c = text.charAt(at);
        if (c == '\uFFFD') {
          all += 4;
        } else if (c >= 0x80) {
          all++;
          common +=
              isCommon(String.valueOf(c).getBytes(charset)) && !isInLatinWord(text, at) ? 1 : 0;
        }
      }
      return common / (double) Math.max(all, 2);
    }

    private boolean isCommon(byte[] character) {
      if (character.length != 2) {
        return false;
      }
      int trail = character[1] & 0xFF;
      int code = (character[0] & 0xFF) << 8 | trail;
      // GBK and code page 949 add their rare characters below the standard's second bytes.
      boolean added = (firstCommon & 0xFF) == 0xA1 && trail < 0xA1;
      // GBK's block of tone marks, which pinyin needs.
      boolean pinyin = name.equals("GBK") && code >= 0xA8A1 && code <= 0xA8BA;
      return pinyin
          || (!added
              && ((code >= firstSign && code <= lastSign)
                  || (code >= firstCommon && code <= lastCommon)));
    }

    /** An accent or a curly quote and the letter after it also make a two-byte character. */
    private boolean isInLatinWord(String text, int at) {
      char before = at == 0 ? ' ' : text.charAt(at - 1);
      char after = at + 1 == text.length() ? ' ' : text.charAt(at + 1);
      return text.charAt(at) > 0x2FF
          && before < 0x80
          && after < 0x80
          && (Character.isLetter(before) || Character.isLetter(after));
    }
  }

  private record Fit(String name, double share) {}

  private EastAsianPages() {}

  /** The pages that fit, the likeliest first. */
  static List<String> fitting(byte[] bytes) {
    List<Fit> fits = new ArrayList<>();
    for (Page page : PAGES) {
      if (Charset.isSupported(page.name())) {
        fits.add(new Fit(page.name(), page.share(bytes)));
      }
    }
    return fits.stream()
        .filter(fit -> fit.share() >= LEAST_SHARE)
        .sorted(Comparator.comparingDouble(fit -> -fit.share()))
        .map(Fit::name)
        .toList();
  }
}
