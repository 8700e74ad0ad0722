package hangman.words.pipeline;

import hangman.words.pipeline.HeaderRow.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line that may be a word, and the lines below it that are its clue. */
record Card(ListRow first, List<ListRow> below) {
  private static final Pattern LABEL =
      Pattern.compile(
          "(?s)(?:(\\p{L}[\\p{L} ]{0,20}?) ?\\d{0,3} ?[:：]|([QA])\\d{0,3}[.)] )\\s*(.*)");
  private static final Pattern BEFORE_ANSWER = Pattern.compile("\\s(?=A(?:nswer)?:)");
  private static final Pattern DEFINITION_MARK = Pattern.compile("^(?::|~ )\\s*");
  private static final Pattern TERM_MARK = Pattern.compile("^;\\s*|:$");

  /** A line such as "Q: Largest planet" or "Definition: a young dog", or one with no label. */
  record Labelled(Role role, String text) {
    static Labelled of(String line) {
      Matcher label = LABEL.matcher(line);
      if (!label.matches()) {
        return new Labelled(Role.UNKNOWN, line);
      }
      Role role =
          switch (label.group(1) == null ? label.group(2) : label.group(1)) {
            case "Q", "q", "F", "P" -> Role.CLUE;
            case "A", "a", "R", "Ans" -> Role.WORD;
            default -> new HeaderRow(List.of(label.group(1))).role(0);
          };
      return role == Role.CLUE || role == Role.WORD || role == Role.OTHER
          ? new Labelled(role, label.group(3))
          : new Labelled(Role.UNKNOWN, line);
    }
  }

  static boolean isDefinition(ListRow row) {
    return DEFINITION_MARK.matcher(row.lead()).find();
  }

  /** Its lines by their labels; an unlabelled line goes on from the one before it. */
  List<Labelled> parts() {
    List<Labelled> parts = new ArrayList<>();
    for (String part : BEFORE_ANSWER.split(first.lead(), 2)) {
      parts.add(Labelled.of(part));
    }
    for (ListRow row : below) {
      Labelled part = Labelled.of(DEFINITION_MARK.matcher(row.lead()).replaceFirst(""));
      Role before = parts.get(parts.size() - 1).role();
      parts.add(
          part.role() == Role.UNKNOWN
                  && (before != Role.WORD || parts.get(parts.size() - 1).text().isEmpty())
              ? new Labelled(before, part.text())
              : part);
    }
    return parts;
  }

  /** Whether its labels name both a word and a clue. */
  boolean isLabelled() {
    List<Labelled> parts = parts();
    return !text(parts, Role.WORD).isEmpty() && !text(parts, Role.CLUE).isEmpty();
  }

  /** The word and the clue. Where a line is labelled as the clue, examples are left out. */
  List<String> cells() {
    List<Labelled> parts = parts();
    if (isLabelled()) {
      return List.of(text(parts, Role.WORD), text(parts, Role.CLUE));
    }
    List<Labelled> rest = parts.subList(parts.size() - below.size(), parts.size());
    String clue = text(rest, Role.CLUE);
    if (clue.isEmpty()) {
      clue = text(rest, Role.UNKNOWN);
    }
    if (clue.isEmpty() && !rest.isEmpty()) {
      clue = rest.get(0).text();
    }
    String word = first.isHeading() ? Markdown.plain(Markers.strip(first.lead())) : first.lead();
    return List.of(TERM_MARK.matcher(word).replaceAll(""), clue);
  }

  private static String text(List<Labelled> parts, Role role) {
    return String.join(
            " ", parts.stream().filter(part -> part.role() == role).map(Labelled::text).toList())
        .strip();
  }
}
