package hangman.words;

import hangman.game.Characters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Known entries, written in a layout and with decorations that are drawn at random. */
record GeneratedList(String layout, String text, List<Entry> entries) {
  /** What a list reads as. */
  enum Result {
    RIGHT,
    RIGHT_AFTER_FIX,
    WRONG
  }

  private static final List<String> TABLES = List.of("\t", ",", ";", "|");
  private static final List<String> TYPED =
      List.of(" - ", " – ", ": ", " = ", "=", " -> ", " → ", "::", "#", " / ", "    ");
  private static final List<String> TITLES =
      List.of(
          "# My words", "Vocabulary list 3", "Unit 4: at home", "Words to learn:", "Name: ______");
  private static final List<List<String>> HEADERS =
      List.of(
          List.of("Word", "Meaning"),
          List.of("term", "definition"),
          List.of("Wort", "Bedeutung"),
          List.of("Front", "Back"));

  static GeneratedList of(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<Entry> entries = entries(random);
    return switch (random.nextInt(8)) {
      case 0 -> plain(entries, random);
      case 1 -> cards(entries, random);
      case 2 -> run(entries, random);
      case 3, 4, 5 -> table(entries, random);
      default -> typed(entries, random);
    };
  }

  /** Reads it back, and then with each fix that a warning offers. */
  Result result() throws ListException {
    ListSource source = ListSource.ofText("list", text);
    Reading first = Reading.of(source, ListOptions.DETECT);
    if (first.entries().equals(entries)) {
      return Result.RIGHT;
    }
    for (ListNote note : first.report().notes()) {
      Optional<ListFix> fix = ListFix.of(note, first.layout());
      if (fix.isPresent()
          && Reading.of(source, fix.get().apply(ListOptions.DETECT)).entries().equals(entries)) {
        return Result.RIGHT_AFTER_FIX;
      }
    }
    return Result.WRONG;
  }

  /** From a pack, from the pictures' names in two languages, or made up in no language. */
  private static List<Entry> entries(SplittableRandom random) {
    List<Entry> all = new ArrayList<>();
    int kind = random.nextInt(5);
    if (kind < 2) {
      all.addAll(
          pick(Stream.of(Pack.values()).filter(pack -> pack != Pack.ANY).toList(), random)
              .load(false)
              .entries());
    } else {
      Map<String, String> meanings = new HashMap<>();
      pictures(random).forEach(picture -> meanings.put(picture.clue(), picture.word()));
      for (Entry picture : pictures(random)) {
        String word =
            kind == 4 ? new StringBuilder(picture.word()).reverse().toString() : picture.word();
        all.add(new Entry(word, meanings.getOrDefault(picture.clue(), "a thing")));
      }
    }
    Map<String, Entry> drawn = new LinkedHashMap<>();
    for (int count = random.nextInt(4, 40); count > 0; count--) {
      Entry entry = pick(all, random);
      drawn.putIfAbsent(
          entry.word().toLowerCase(Locale.ROOT),
          new Entry(Characters.tidy(entry.word()), entry.clue()));
    }
    return List.copyOf(drawn.values());
  }

  private static List<Entry> pictures(SplittableRandom random) {
    return new PicturePack(PicturePack.Topic.ALL, pick(PicturePack.languages(), random)).entries();
  }

  private static GeneratedList plain(List<Entry> entries, SplittableRandom random) {
    return new GeneratedList("plain", lines(entries, Entry::word, random), withoutClues(entries));
  }

  private static GeneratedList run(List<Entry> entries, SplittableRandom random) {
    List<Entry> words =
        withoutClues(entries).stream().filter(entry -> !entry.word().contains(",")).toList();
    StringBuilder text = new StringBuilder();
    int inLine = random.nextInt(4, 12);
    for (int i = 0; i < words.size(); i++) {
      text.append(i == 0 ? "" : i % inLine == 0 ? ",\n" : ", ").append(words.get(i).word());
    }
    return new GeneratedList("run", text.toString(), words);
  }

  private static GeneratedList typed(List<Entry> entries, SplittableRandom random) {
    String separator = pick(TYPED, random);
    String bold = random.nextInt(6) == 0 ? "**" : "";
    List<Entry> fit = entries.stream().filter(entry -> !entry.word().contains(separator)).toList();
    String text =
        lines(fit, entry -> bold + entry.word() + bold + separator + entry.clue(), random);
    return new GeneratedList("typed at '" + separator + "'", text, fit);
  }

  private static GeneratedList cards(List<Entry> entries, SplittableRandom random) {
    String form =
        pick(
            List.of(
                "%s\n%s\n",
                "%s\n%s\n\n",
                "## %s\n%s\n\n",
                "%s\n: %s\n\n",
                "Q: %2$s\nA: %1$s\n",
                "**%s**\n%s\n",
                "%s\n%s\n---\n"),
            random);
    String text =
        entries.stream()
            .map(entry -> form.formatted(entry.word(), entry.clue()))
            .collect(Collectors.joining());
    return new GeneratedList("cards as " + form.replace("\n", "/"), text, entries);
  }

  private static GeneratedList table(List<Entry> entries, SplittableRandom random) {
    String separator = pick(TABLES, random);
    boolean markdown = separator.equals("|") && random.nextBoolean();
    boolean numbered = random.nextInt(3) == 0;
    boolean sorted = random.nextInt(3) == 0;
    boolean examples = random.nextInt(4) == 0;
    List<List<String>> rows = new ArrayList<>();
    boolean headed = markdown || random.nextBoolean();
    if (headed) {
      List<String> names = pick(HEADERS, random);
      rows.add(List.of("No.", names.get(0), "Type", "Example", names.get(1)));
    }
    for (Entry entry : entries) {
      String type = pick(List.of("noun", "noun", "name"), random);
      rows.add(
          List.of(
              Integer.toString(rows.size() + 1),
              entry.word(),
              type,
              "Here we have " + entry.word() + " again.",
              entry.clue()));
    }
    StringBuilder text =
        new StringBuilder(random.nextInt(4) == 0 ? pick(TITLES, random) + "\n\n" : "");
    List<Boolean> shown = List.of(numbered, true, sorted, examples, true);
    for (List<String> row : rows) {
      text.append(
          IntStream.range(0, row.size())
              .filter(shown::get)
              .mapToObj(row::get)
              .map(cell -> markdown ? cell : quoted(cell, separator))
              .collect(Collectors.joining(separator)));
      text.append(markdown && row.equals(rows.get(0)) ? "\n---|---\n" : "\n");
    }
    return new GeneratedList("table at '" + separator + "'", text.toString(), entries);
  }

  /** With or without a title, numbers or bullets, and sections. */
  private static String lines(
      List<Entry> entries, Function<Entry, String> line, SplittableRandom random) {
    StringBuilder text =
        new StringBuilder(random.nextInt(3) == 0 ? pick(TITLES, random) + "\n\n" : "");
    String mark = pick(List.of("", "", "", "%d. ", "%d) ", "- ", "• "), random);
    String section = pick(List.of("", "", "\nWeek %d\n", "\n## Part %d\n", "\n"), random);
    for (int i = 0; i < entries.size(); i++) {
      text.append(i % 5 == 0 && i + 2 < entries.size() ? section.formatted(i / 5 + 1) : "");
      text.append(mark.formatted(i + 1)).append(line.apply(entries.get(i))).append('\n');
    }
    return random.nextBoolean() ? text.toString() : text.toString().replace("\n", "\r\n");
  }

  private static String quoted(String cell, String separator) {
    return cell.contains(separator) || cell.contains("\"")
        ? '"' + cell.replace("\"", "\"\"") + '"'
        : cell;
  }

  private static List<Entry> withoutClues(List<Entry> entries) {
    return entries.stream().map(entry -> new Entry(entry.word(), "")).toList();
  }

  private static <T> T pick(List<T> all, SplittableRandom random) {
    return all.get(random.nextInt(all.size()));
  }
}
