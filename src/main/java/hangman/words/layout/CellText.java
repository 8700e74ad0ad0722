package hangman.words.layout;

import hangman.words.Spreadsheets;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

/** Takes HTML, Anki's sounds and a spreadsheet's guards out of a cell. */
final class CellText {
  private static final Pattern MARKUP =
      Pattern.compile(
          "(?i)<br ?/?>|</(a|div|span|font|b|i|u|p|em|strong|su[bp]|code|kbd|mark|small|big|ins|del|ruby|li|summary|details)>|<img |&(#\\d+|#x\\p{XDigit}+|[a-z]{2,8});");
  private static final Pattern SOUND = Pattern.compile("\\[sound:[^\\[\\]]*+]");

  private CellText() {}

  /** {@code html} is what the list says of itself; null leaves it to the cell. */
  static String of(String cell, @Nullable Boolean html) {
    String text = cell.contains("[sound:") ? SOUND.matcher(cell).replaceAll(" ") : cell;
    if ((text.indexOf('<') >= 0 || text.indexOf('&') >= 0)
        && (html != null ? html : MARKUP.matcher(text).find())) {
      text = Jsoup.parseBodyFragment(text).text();
    }
    return Spreadsheets.fromText(text);
  }
}
