package hangman.words;

import hangman.game.Alphabets;
import hangman.game.Assets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Every bundled pack. assets/packs/catalogue.tsv gives the group and cover of all but the pictures.
 */
public final class PackCatalogue {
  private static final String ENGLISH = "en";
  private static final List<Row> ROWS = read();

  private record Row(String name, PackGroup group, String cover) {}

  /**
   * A pack as it is offered.
   *
   * @param name what a command calls it, beside its language
   * @param id the list's id
   * @param cover the emoji of one of the drawings
   * @param size its number of entries
   */
  public record Listing(String name, String id, PackGroup group, String cover, int size) {}

  private PackCatalogue() {}

  /** The names in a group, in the order that they are offered. */
  static List<String> names(PackGroup group) {
    return ROWS.stream().filter(row -> row.group() == group).map(Row::name).toList();
  }

  /** Every pack's name, whatever its language. */
  public static List<String> names() {
    return ROWS.stream().map(Row::name).toList();
  }

  /** The group of the pack with an id, if it is bundled. */
  public static Optional<PackGroup> groupOf(String id) {
    String name =
        CorePack.named(id)
            .map(CorePack::name)
            .or(() -> PicturePack.named(id).map(pack -> pack.theme().stem()))
            .orElse(id);
    return ROWS.stream().filter(row -> row.name().equals(name)).findFirst().map(Row::group);
  }

  /**
   * The packs that have words in a language, group by group. It reads them all. The level and the
   * language of the clues are for the core vocabulary.
   */
  public static List<Listing> in(String language, Cefr level, String cluesIn) {
    List<Listing> listings = new ArrayList<>();
    for (Row row : ROWS) {
      listIn(row, language, level, cluesIn)
          .filter(list -> list.alphabet().tag().equals(language) && !list.entries().isEmpty())
          .ifPresent(
              list ->
                  listings.add(
                      new Listing(
                          row.name(), list.id(), row.group(), row.cover(), list.entries().size())));
    }
    return listings;
  }

  private static Optional<WordList> listIn(Row row, String language, Cefr level, String cluesIn) {
    String name = row.name();
    if (name.equals(Pack.ANY.id()) && !language.equals(ENGLISH)) {
      return Language.of(language).poolAsList(ANY_IN + language, false);
    }
    return load(
        CorePack.named(name)
            .map(pack -> new CorePack(pack.theme(), language, level, cluesIn).id())
            .orElseGet(() -> PicturePack.inLanguage(name, language)),
        false);
  }

  /** The start of the id of any common word of a language other than English. */
  public static final String ANY_IN = "any:";

  /** The bundled pack with an id. */
  public static Optional<WordList> load(String id, boolean exactAccents) {
    if (id.startsWith(ANY_IN)) {
      return Language.of(id.substring(ANY_IN.length())).poolAsList(id, exactAccents);
    }
    return Pack.named(id)
        .map(pack -> pack.load(exactAccents))
        .or(() -> PicturePack.named(id).map(pack -> pack.load(exactAccents)))
        .or(() -> CorePack.named(id).map(pack -> pack.load(exactAccents)))
        .or(
            () ->
                groupOf(id)
                    .map(
                        group ->
                            new WordList(
                                id,
                                Alphabets.named(ENGLISH, exactAccents).orElseThrow(),
                                Pack.entriesOf("packs/" + id + ".txt"))));
  }

  private static List<Row> read() {
    List<Row> rows = new ArrayList<>();
    for (String line : Assets.text("packs/catalogue.tsv").lines().toList()) {
      String[] cells = line.split("\t", -1);
      rows.add(new Row(cells[0], PackGroup.valueOf(cells[1].toUpperCase(Locale.ROOT)), cells[2]));
    }
    for (PicturePack.Topic topic : PicturePack.Topic.values()) {
      rows.add(new Row(topic.stem(), PackGroup.PICTURES, topic.cover()));
    }
    rows.sort(Comparator.comparing(Row::group));
    return List.copyOf(rows);
  }
}
