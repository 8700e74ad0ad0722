package hangman.words.pipeline;

import java.util.ArrayList;
import java.util.List;

/** A row taken as the names of columns. */
final class HeaderRow {
  static final HeaderRow NONE = new HeaderRow(List.of());

  /** What a name says of its column. Where a name has several words, the earliest role wins. */
  enum Role {
    CLUE,
    WORD,
    LANGUAGE,
    /** A word only where nothing else is named as one. */
    SUBJECT,
    OTHER,
    UNKNOWN
  }

  private static final int LONGEST_NAME = 40;

  private final List<String> names;
  private final List<Role> roles = new ArrayList<>();
  private final List<String> languages = new ArrayList<>();

  HeaderRow(List<String> cells) {
    names = cells.stream().map(String::strip).toList();
    for (String cell : cells) {
      Role role = cell.strip().equals("#") ? Role.OTHER : Role.UNKNOWN;
      String language = "";
      String name = cell.length() > LONGEST_NAME ? "" : LanguageNames.plain(cell);
      for (String word : name.split(" ", -1)) {
        // Codes such as "de" and "it" are also words, so only capitals count.
        boolean code = word.length() == 2 && name.equals(word) && isCode(cell.strip(), word);
        String tag = code ? word : LanguageNames.tag(word);
        Role found = tag.isEmpty() ? ColumnNames.role(word) : Role.LANGUAGE;
        if (found != null) {
          role = found.compareTo(role) < 0 ? found : role;
          language = tag.isEmpty() ? language : tag;
        } else if (!word.isEmpty()) {
          role = Role.UNKNOWN;
          language = "";
          break;
        }
      }
      roles.add(role);
      languages.add(language);
    }
  }

  private static boolean isCode(String cell, String lowerCase) {
    return Character.isUpperCase(cell.charAt(cell.length() - 1)) && LanguageNames.isTag(lowerCase);
  }

  /** Whether the names differ in kind; "word, Wort" and "Spanish, español" could be entries. */
  boolean isCertain() {
    long kinds = roles.stream().filter(role -> role != Role.UNKNOWN).distinct().count();
    return (kinds >= 2 && isPossible() && !isLikeEntry())
        || languages.stream().filter(tag -> !tag.isEmpty()).distinct().count() >= 2;
  }

  boolean isPossible() {
    return wordColumn() >= 0 || namesClue();
  }

  boolean namesClue() {
    return roles.contains(Role.CLUE);
  }

  boolean namesLanguage() {
    return roles.contains(Role.LANGUAGE);
  }

  /** Whether each column is a list of its own, under "Week 1", "Week 2" and so on. */
  boolean namesParts() {
    List<String> filled = filled();
    return filled.size() > 1 && filled.stream().allMatch(TitleLines::startsWithPart);
  }

  boolean isAllKnown() {
    return known() == filled().size();
  }

  boolean isMostlyKnown() {
    return known() * 2 >= filled().size();
  }

  /** Whether a cell starts as only an entry would: "la respuesta", "to answer". */
  boolean isLikeEntry() {
    return names.stream()
        .anyMatch(
            name -> !TitleLines.isCapitalised(name) && SeparatorGuess.startsWithArticle(name));
  }

  /**
   * Whether its known names translate each other, or are one everyday word where a clue would be.
   */
  boolean couldBeVocabulary() {
    List<Role> known = roles.stream().filter(role -> role != Role.UNKNOWN).toList();
    if (known.size() == 1) {
      int column = roles.indexOf(known.get(0));
      return column > 0 && ColumnNames.isEveryday(names.get(column));
    }
    return known.stream().distinct().count() == 1 && !namesLanguage();
  }

  boolean isRepeatedBy(ListRow row) {
    return namesIn(row) == row.filled() && row.filled() == filled().size();
  }

  boolean sharesNameWith(ListRow row) {
    return namesIn(row) > 0;
  }

  /** How far apart the columns are where the same table stands beside itself, or 0. */
  int period() {
    int word = wordColumn();
    for (int column = word + 1; word >= 0 && column < width(); column++) {
      if (names.get(column).equalsIgnoreCase(names.get(word))) {
        return column - word;
      }
    }
    return 0;
  }

  Role role(int column) {
    return column >= 0 && column < roles.size() ? roles.get(column) : Role.UNKNOWN;
  }

  /** Whether a column is named as something that is not a word. */
  boolean rulesOut(int column) {
    return role(column) == Role.CLUE || role(column) == Role.OTHER;
  }

  /** The column named as the words', or -1. */
  int wordColumn() {
    return first(-1, Role.WORD, Role.LANGUAGE, Role.SUBJECT);
  }

  /** The column named as the clues', or -1. */
  int clueColumn(int wordColumn) {
    return first(wordColumn, Role.CLUE, Role.LANGUAGE, Role.WORD);
  }

  String language(int column) {
    return column >= 0 && column < languages.size() ? languages.get(column) : "";
  }

  int width() {
    return roles.size();
  }

  private List<String> filled() {
    return names.stream().filter(name -> !name.isEmpty()).toList();
  }

  private long known() {
    return roles.stream().filter(role -> role != Role.UNKNOWN).count();
  }

  private int namesIn(ListRow row) {
    int same = 0;
    for (int column = 0; column < Math.min(width(), row.width()); column++) {
      String name = names.get(column);
      same += !name.isEmpty() && name.equalsIgnoreCase(row.cell(column).strip()) ? 1 : 0;
    }
    return same;
  }

  private int first(int except, Role... wanted) {
    for (Role role : wanted) {
      for (int column = 0; column < roles.size(); column++) {
        if (column != except && roles.get(column) == role) {
          return column;
        }
      }
    }
    return -1;
  }
}
