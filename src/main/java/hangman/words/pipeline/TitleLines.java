package hangman.words.pipeline;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What the wording alone says of a line that may be a title or a note. */
final class TitleLines {
  private static final Set<String> PARTS =
      Set.of(
          """
          week wk unit lesson list chapter module section set group term year grade level day \
          topic part page stage woche lektion einheit kapitel liste teil seite semaine leçon unité \
          chapitre séquence semana lección unidad capítulo lista tema settimana lezione unità \
          lição unidade les hoofdstuk vecka lekcja rozdział ünite hafta урок неделя раздел тема"""
              .split(" ", -1));
  private static final Set<String> NUMBERS =
      Set.of(
          "one two three four five six seven eight nine ten a b c d i ii iii iv v vi"
              .split(" ", -1));
  private static final Set<String> BLANKS =
      Set.of("name", "date", "class", "nom", "nombre", "fecha", "datum", "klasse");
  private static final Set<String> DETAILS =
      Set.of(
          "Example Examples Ex Sentence Synonym Synonyms Antonym Antonyms Plural Note Usage Beispiel Exemple Ejemplo"
              .split(" ", -1));
  private static final int LONGEST_TITLE = 80;

  private TitleLines() {}

  /** As "Week 3" and "Unit 2: animals" do. */
  static boolean startsWithPart(String text) {
    return namesPart(text, 1);
  }

  /** As "Spelling list 3" also does. */
  static boolean hasPart(String text) {
    return namesPart(text, Integer.MAX_VALUE);
  }

  /** A label that leads in to what follows, a quotation, or a line in brackets such as [Food]. */
  static boolean isLabel(String text) {
    return text.endsWith(":")
        || text.endsWith("：")
        || text.startsWith("> ")
        || text.startsWith("// ")
        || isWithin(text, "[", "]")
        || isWithin(text, "<!--", "-->")
        || isWithin(text, "==", "==")
        || isWithin(text, "--", "--");
  }

  /** The label of a line such as "Example: …" that says more of an entry, or "". */
  static String detailLabel(ListRow row) {
    int colon = row.lead().indexOf(':');
    String label = colon < 0 ? row.lead() : row.lead().substring(0, colon);
    return row.isLine() && (colon > 0 || row.filled() > 1) && DETAILS.contains(label) ? label : "";
  }

  /** A worksheet's place for a pupil's name or the date. */
  static boolean isBlankToFill(ListRow row) {
    String lead = row.lead();
    int colon = lead.indexOf(':');
    boolean ruled = lead.contains("__") || row.cell(row.leadColumn() + 1).strip().startsWith("__");
    return (ruled || colon > 0)
        && BLANKS.contains(lead.split("[ :_]", 2)[0].toLowerCase(Locale.ROOT))
        && (ruled || lead.endsWith(":"));
  }

  /** Nothing but small letters. */
  static boolean isBareWord(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!Character.isLowerCase(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  static boolean isSentence(String text) {
    return ListRow.words(text) >= 4 && ".!?:".indexOf(text.charAt(text.length() - 1)) >= 0;
  }

  static boolean isCapitalised(String text) {
    return !text.isEmpty() && Character.isUpperCase(text.charAt(0));
  }

  static boolean isInCapitals(String text) {
    return text.length() > 3 && isCapitalised(text) && text.equals(text.toUpperCase(Locale.ROOT));
  }

  private static boolean isWithin(String text, String start, String end) {
    return text.startsWith(start)
        && text.indexOf(end, start.length()) == text.length() - end.length();
  }

  private static boolean namesPart(String text, int places) {
    if (text.startsWith("第") && text.length() > 2) {
      return "课課单單章週周".indexOf(text.charAt(2)) >= 0 || Character.isDigit(text.charAt(1));
    }
    if (text.indexOf(' ') < 0 || text.length() > LONGEST_TITLE) {
      return false;
    }
    List<String> words = List.of(text.toLowerCase(Locale.ROOT).split(" ", -1));
    for (int at = 0; at < Math.min(places, words.size() - 1); at++) {
      if (PARTS.contains(words.get(at))
          && isNumber(words.get(at + 1), at + 2 == words.size() && isCapitalised(text))) {
        return true;
      }
    }
    return false;
  }

  /** "Set a trap" and "day one" are phrases, so a number in letters must end a title. */
  private static boolean isNumber(String word, boolean endsTitle) {
    String bare = word.replace(":", "").replace("#", "");
    return !bare.isEmpty()
        && (Character.isDigit(bare.charAt(0))
            || ((endsTitle || word.endsWith(":")) && NUMBERS.contains(bare)));
  }
}
