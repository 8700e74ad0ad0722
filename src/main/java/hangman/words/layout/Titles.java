package hangman.words.layout;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The evidence that a row is a title, a note or the rest of a clue. It weighs a row against what is
 * usual in its list; a row that shows none of these signs is an entry.
 *
 * @param clued whether most rows have a clue
 * @param marked whether most rows have a number or a bullet
 * @param terse whether nearly all words are short
 * @param small whether most words start with a small letter
 * @param titledBlocks whether several blocks of rows open with a capital, and nothing else does
 * @param detailed whether a label such as "Example:" comes again and again
 * @param aside whether these are lines between the tables that hold the list
 */
record Titles(
    boolean clued,
    boolean marked,
    boolean terse,
    boolean small,
    boolean titledBlocks,
    boolean detailed,
    boolean aside) {
  private static final Pattern LABEL =
      Pattern.compile("(?s).*[:：]|(>|//) .*|\\[[^]]*]|<!--.*-->|==.*==|--.*--|\\*{3}.*");
  private static final Pattern BLANK_TO_FILL =
      Pattern.compile("(?s)(\\p{L}+)(?:[ :]*__.*|(?::.*)?:)");
  private static final int LONG_LINE = 60;

  /** A row with its neighbours. */
  record Place(@Nullable Line above, Line row, List<Line> below) {
    boolean opensBlock() {
      return above == null || above.isHeading() || row.isSetApart();
    }

    boolean headsSection() {
      return !below.isEmpty() && below.get(0).isHeading();
    }

    /** Whether at least two entries follow, which one row can hold if it is a run of words. */
    boolean heads(Predicate<Line> entry) {
      List<Line> next =
          below.stream().limit(2).takeWhile(line -> !line.isHeading() && entry.test(line)).toList();
      return next.size() == 2 || (next.size() == 1 && next.get(0).texts().size() > 2);
    }
  }

  /** The entries start at {@code start}. */
  static Titles of(List<Line> all, int start, boolean aside) {
    List<Line> rows =
        all.stream().skip(start).filter(row -> !row.isHeading() && !isMarkedAsNote(row)).toList();
    int openers = 0;
    int others = 0;
    for (int i = 0; i < all.size(); i++) {
      Line row = all.get(i);
      if (!row.isHeading()
          && Phrases.isCapitalised(row.lead())
          && !Phrases.isSentence(row.lead())) {
        boolean opens = new Place(i == 0 ? null : all.get(i - 1), row, List.of()).opensBlock();
        openers += opens ? 1 : 0;
        others += opens ? 0 : 1;
      }
    }
    List<String> words =
        rows.stream()
            .filter(row -> row.width() > 1 || row.look().marked())
            .map(Titles::word)
            .toList();
    words = words.size() * 2 >= rows.size() ? words : rows.stream().map(Titles::word).toList();
    List<String> details = rows.stream().filter(Titles::isDetail).map(Line::lead).toList();
    boolean clued = Phrases.share(rows, row -> !row.isAlone()) >= 0.5;
    return new Titles(
        clued,
        Phrases.share(rows, row -> row.look().marked()) >= 0.5,
        Phrases.share(words, word -> Phrases.words(word) <= (clued ? 3 : 2)) >= 0.65,
        Phrases.share(words, Phrases::isCapitalised) <= 0.34,
        openers >= 2 && others == 0,
        details.size() > Set.copyOf(details).size(),
        aside);
  }

  private static String word(Line row) {
    return row.texts().stream().filter(Phrases::hasLetter).findFirst().orElse("");
  }

  boolean isTitle(Place place) {
    Line row = place.row();
    return isMarkedAsNote(row)
        || (detailed && isDetail(row))
        || namesPart(place)
        || (aside && isRemark(row))
        || (row.isAlone()
            && Phrases.hasLetter(row.lead())
            && (isAboveTheItems(place) || isSubItem(place) || isProse(place) || standsOut(place)));
  }

  /** "Animals:", "[Food]", "> a quotation", "Name: ____" or "Example: …". */
  private static boolean isMarkedAsNote(Line row) {
    String lead = row.lead();
    boolean signed =
        Phrases.endsWithAny(lead, ":：]>=-")
            || lead.startsWith(">")
            || lead.startsWith("/")
            || lead.startsWith("*");
    return (signed && row.isAlone() && LABEL.matcher(lead).matches())
        || isBlankToFill(row)
        || (row.isAlone() && isDetail(row));
  }

  /** A label such as "Example:", whether or not the line has been split at its colon. */
  private static boolean isDetail(Line row) {
    String lead = row.lead();
    int colon = lead.indexOf(':');
    boolean split = !row.isOfTable() && Separators.isSpaced(row) && !row.cell(0).endsWith(" ");
    return (colon > 0 || split)
        && Phrases.isCapitalised(lead)
        && Names.is("detail", colon > 0 ? lead.substring(0, colon) : lead);
  }

  /** Beside a table, "Source: my notes", or a sentence that happens to hold the separator. */
  private static boolean isRemark(Line row) {
    String lead = row.lead();
    return Phrases.isCapitalised(lead)
        && (Names.is("remark", lead)
            || (Phrases.words(lead) > 3
                && !row.look().marked()
                && Phrases.endsWithAny(row.cell(1), ".")));
  }

  /** A worksheet's place for a pupil's name or the date. */
  static boolean isBlankToFill(Line row) {
    if (!row.lead().endsWith(":") && !row.lead().contains("__") && !row.cell(1).contains("__")) {
      return false;
    }
    Matcher blank = BLANK_TO_FILL.matcher(String.join(" ", row.texts()));
    return blank.matches() && Names.is("blank", blank.group(1));
  }

  /** "Week 3" above entries. Among the names of films, "District 9" needs to open a block. */
  private boolean namesPart(Place place) {
    Line row = place.row();
    int part = Phrases.partAt(row.lead());
    boolean alone = row.isAlone();
    return (alone
            ? part == 0 || (part > 0 && Phrases.isCapitalised(row.lead()))
            : part == 0 && isOnlyPart(place))
        && !(marked && row.look().marked())
        && (place.heads(next -> Phrases.partAt(next.lead()) != 0)
            || (place.opensBlock() && place.headsSection()))
        && (place.opensBlock() || small || clued);
  }

  /** "Unit 1 - Animals", but not a row whose first column gives its unit. */
  private static boolean isOnlyPart(Place place) {
    return place.row().texts().size() == 2 || Header.of(place.row().cells()).namesParts();
  }

  /** It lacks the bullet that the items have, has items under it, or is bold or underlined. */
  private boolean isAboveTheItems(Place place) {
    Line row = place.row();
    Line next = place.below().isEmpty() ? row : place.below().get(0);
    boolean underlined =
        next.look().above().startsWith("===") || next.look().above().startsWith("---");
    return (marked && !row.look().marked())
        || (next.look().marked() && next.isIndentedUnder(row))
        || (row.look().emphasised()
            && !row.look().marked()
            && place.heads(line -> !line.look().emphasised()))
        || (underlined
            && place.opensBlock()
            && place.heads(line -> line.equals(next) || !line.isSetApart()));
  }

  /** A bullet without a clue, indented under an entry or beside such a note. */
  private boolean isSubItem(Place place) {
    Line row = place.row();
    Line above = place.above();
    return clued
        && above != null
        && row.look().marked()
        && (row.isIndentedUnder(above) || (row.look().indent() >= 2 && isDetail(above)));
  }

  /** A sentence among short words. Where they have no clues, it must stand apart or end as one. */
  private boolean isProse(Place place) {
    String text = place.row().lead();
    boolean sentence = Phrases.isSentence(text);
    if (aside) {
      return place.row().look().marked()
          ? Phrases.isCapitalised(text)
              && Phrases.words(text) > 3
              && !Phrases.endsWithAny(text, "?!")
          : Phrases.isCapitalised(text) || Phrases.words(text) > 3;
    }
    return terse
        && !(marked && place.row().look().marked())
        && (clued
            ? sentence || Phrases.words(text) >= 5
            : (sentence || (Phrases.words(text) >= 4 && Phrases.isCapitalised(text) && small))
                && (place.opensBlock() || place.below().isEmpty()));
  }

  /** A capital with no clue that heads entries which have one, or each of several blocks. */
  private boolean standsOut(Place place) {
    Line row = place.row();
    if (!Phrases.isCapitalised(row.lead())) {
      return false;
    }
    boolean ofTable = row.isOfTable() || row.width() > 1;
    return clued
        ? (place.opensBlock() || (small && ofTable)) && place.heads(next -> !next.isAlone())
        : small && titledBlocks && place.opensBlock() && place.heads(next -> true);
  }

  /** Whether a line with no clue plainly goes on from the one above, which may itself go on. */
  boolean continues(Line row, String above, boolean indented) {
    String text = row.lead();
    return !row.look().marked()
        && !row.isSetApart()
        && (indented || goesOn(above, text) || (marked && !Phrases.isCapitalised(text)));
  }

  /** Whether two lines of text are one that was wrapped. */
  static boolean goesOn(String above, String text) {
    return !Phrases.endsWithAny(above, ".!?")
        && !Phrases.isCapitalised(text)
        && (Phrases.endsWithAny(above, ",;")
            || Phrases.endsWithAny(text, ".!?")
            || above.length() >= LONG_LINE
            || (text.contains(" ") && Names.is("joining", Phrases.firstWord(text))));
  }
}
