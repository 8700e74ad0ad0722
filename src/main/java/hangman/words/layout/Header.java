package hangman.words.layout;

import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A row taken as the names of columns. */
record Header(List<String> names, List<Header.Role> roles, List<String> languages) {
  static final Header NONE = of(List.of());

  /** What a name says of its column. Where a name has several words, the earliest role wins. */
  enum Role {
    SOUND(-0.1, -0.3),
    CLUE(-0.6, 0.5),
    WORD(0.9, 0.15),
    LANGUAGE(0.1, 0.25),
    SUBJECT(0.3, 0),
    OTHER(-0.6, -0.3),
    UNKNOWN(0, 0);

    /** What it adds to the score if such a column gives the words, and if it gives the clues. */
    final double asWord;

    final double asClue;

    Role(double asWord, double asClue) {
      this.asWord = asWord;
      this.asClue = asClue;
    }
  }

  private static final int LONGEST_NAME = 40;
  private static final int MOST_NAMES = 100;

  static Header of(List<String> cells) {
    List<String> names = cells.stream().limit(MOST_NAMES).map(String::strip).toList();
    // Codes such as "de" and "it" are also words, so it takes two of them, or capitals.
    boolean codes = names.stream().filter(Names::isTag).count() >= 2;
    List<Role> roles = new ArrayList<>();
    List<String> languages = new ArrayList<>();
    for (String name : names) {
      String plain = name.length() > LONGEST_NAME ? "" : Names.plain(name);
      List<String> words = List.of(plain.split(" +", -1));
      boolean code = Names.isTag(plain) && (codes || name.equals(plain.toUpperCase(Locale.ROOT)));
      boolean known =
          Phrases.share(words, word -> roleOf(word) != Role.UNKNOWN)
              >= (Phrases.isCapitalised(name) && !Phrases.hasArticle(name) ? 0.5 : 1);
      Role role =
          known ? Collections.min(words.stream().map(Header::roleOf).toList()) : Role.UNKNOWN;
      roles.add(code ? Role.LANGUAGE : name.equals("#") ? Role.OTHER : role);
      languages.add(
          code ? plain : known ? Collections.max(words.stream().map(Names::tagOf).toList()) : "");
    }
    return new Header(names, roles, languages);
  }

  private static Role roleOf(String word) {
    for (Role role : Role.values()) {
      if (role == Role.LANGUAGE ? !Names.tagOf(word).isEmpty() : Names.is("column." + role, word)) {
        return role;
      }
    }
    return Role.UNKNOWN;
  }

  /**
   * The evidence that this is the header of some rows: above 0.5 it is, and within 0.25 of that it
   * is in doubt. Names count where they differ in kind, since "word, Wort" could be an entry, and
   * so does being unlike the cells below, or standing above a column that is nearly empty.
   */
  double evidence(List<Line> below) {
    Header next = below.isEmpty() ? NONE : of(below.get(0).cells());
    Set<String> kinds = new HashSet<>();
    double unlike = 0;
    int capitals = 0;
    int filled = 0;
    boolean namesAGap = false;
    for (int column = 0; column < names.size(); column++) {
      String name = names.get(column);
      Role role = role(column);
      if (role != Role.UNKNOWN && next.role(column) != role) {
        kinds.add(role == Role.LANGUAGE ? language(column) : role.name());
      }
      List<String> cells = Columns.cells(below, column);
      int at = column;
      namesAGap |=
          column > 1
              && Phrases.hasLetter(name)
              && cells.size() * 4L < below.stream().filter(row -> row.width() > at).count() - 2;
      if (Phrases.hasLetter(name) && !cells.isEmpty()) {
        filled++;
        unlike = Math.max(unlike, isUnlike(name, cells) ? 0.6 : 0);
        capitals +=
            Phrases.isCapitalised(name) && Phrases.share(cells, Phrases::isCapitalised) <= 0.34
                ? 1
                : 0;
      }
    }
    if (namesParts() || kinds.size() >= 2) {
      return 1;
    }
    // "la respuesta" is an entry, whatever stands beside it.
    boolean article = names.stream().anyMatch(Phrases::hasArticle);
    boolean weak =
        article || kinds.isEmpty() || kinds.contains("SUBJECT") || kinds.contains("OTHER");
    return (weak ? 0.1 * kinds.size() : 0.4)
        + unlike
        + (namesAGap ? 0.3 : 0)
        + (capitals > 1 && capitals * 2 > filled ? 0.3 : 0);
  }

  /** A word above numbers, or above another script. */
  private static boolean isUnlike(String name, List<String> cells) {
    UnicodeScript own = Scripts.of(name);
    List<UnicodeScript> below =
        cells.stream().filter(cell -> !Phrases.isCode(cell)).map(Scripts::of).distinct().toList();
    // Entries in other scripts often have Latin letters too, or each has a script of its own.
    return cells.size() >= 2
        && !Phrases.isCode(name)
        && !below.contains(own)
        && !below.contains(UnicodeScript.COMMON)
        && (own == UnicodeScript.LATIN || (below.size() < 2 && !name.matches("(?s).*[a-zA-Z].*")));
  }

  /** Whether each column is a list of its own, under "Week 1", "Week 2" and so on. */
  boolean namesParts() {
    List<String> filled = names.stream().filter(name -> !name.isEmpty()).toList();
    return filled.size() > 1 && filled.stream().allMatch(name -> Phrases.partAt(name) == 0);
  }

  /** Whether a row is this header again, or one that shares a name with it and opens a section. */
  boolean isRepeatedBy(Line row) {
    int same = 0;
    for (int column = 0; column < names.size(); column++) {
      same +=
          !names.get(column).isEmpty()
                  && names.get(column).equalsIgnoreCase(row.cell(column).strip())
              ? 1
              : 0;
    }
    return same > 0 && !row.isAlone() && (same == row.texts().size() || row.isSetApart());
  }

  Role role(int column) {
    return column >= 0 && column < roles.size() ? roles.get(column) : Role.UNKNOWN;
  }

  String language(int column) {
    return column >= 0 && column < languages.size() ? languages.get(column) : "";
  }
}
