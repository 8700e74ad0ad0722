package hangman.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.school.Assignment;
import hangman.school.AssignmentFile;
import hangman.school.HandoutException;
import hangman.store.SavedList;
import hangman.store.Store;
import hangman.words.CommonWords;
import hangman.words.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PacksCommandsTest {
  @TempDir Path home;

  private Run run(String input, String command, String... more) {
    return Run.in(
        home,
        input,
        Stream.concat(Stream.of(command.split(" ")), Stream.of(more)).toArray(String[]::new));
  }

  private List<String> lines(String command) {
    Run run = run("", command);
    assertThat(run.exitCode()).as(run.err()).isZero();
    return run.out().lines().toList();
  }

  @Test
  void packsGivesEachNameWithItsSizeAndTitle() {
    assertThat(lines("packs"))
        .allMatch(line -> line.matches("[a-z0-9-]+\t\\d+\t[A-Z][^\t]+"))
        .contains("films\t210\tFilms", "german\t166\tGerman words");
    int animals = lines("words --pack core-animals --language de").size();
    assertThat(lines("packs --language de"))
        .contains("core-animals\t" + animals + "\tAnimals (German–English)")
        .noneMatch(line -> line.startsWith("films"));
  }

  @Test
  void wordsPrintsAPackInALanguageAndAtALevel() {
    assertThat(lines("words --pack core-animals --language de")).contains("der Hund\tdog");
    List<String> first = lines("words --pack core-animals --clues-in de --cefr a1");
    assertThat(first).contains("dog\tHund");
    assertThat(lines("words --pack core-animals --clues-in de --cefr A2"))
        .containsAll(first)
        .hasSizeGreaterThan(first.size());
  }

  @Test
  void aSwappedCorePackIsThePackOfTheOtherLanguage() {
    assertThat(lines("words --pack core-animals --language ru --clues-in de --swap"))
        .isEqualTo(lines("words --pack core-animals --language de --clues-in ru"));
    assertThat(run("/quit\n", "play --pack core-animals --language ru --swap").lines("Puzzle:"))
        .hasSize(1);
  }

  @Test
  void anyWordIsPrintedWithItsMeaning() {
    assertThat(lines("words --pack any"))
        .hasSameSizeAs(CommonWords.all())
        .filteredOn(line -> !line.matches("[a-z]+\t.+"))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "words --pack cars|core-animals",
        "play --pack core-cars|spelling-year1",
        "words --pack core --cefr c1|a1, a2, b1",
        "arena --pack core --clues-in xx|en, es, fr",
        "play --pack core --language hu|en, es, fr",
        "packs --language xx|en, es, fr",
        "words|Give a FILE, or --pack NAME.",
        "words --pack core list.txt|are for a pack, not for a FILE",
        "words --pack core --sheet 2|--sheet is for a FILE",
        "play --words list.txt --cefr a1|not for --words"
      })
  void badUsageSaysWhatWouldDo(String command, String said) {
    Run run = run("", command);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(said);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void aPackWithNoLevelsIsPrintedWholeWithAWarning() {
    Run run = run("", "words --pack films --cefr a1");
    assertThat(run.out()).hasLineCount(210);
    assertThat(run.err()).contains("--cefr is for the core packs");
  }

  @Test
  void aSavedListKeepsItsNameUnlessAReleasedPackHadIt() {
    Store store = new Store(home, problem -> {});
    for (String name : List.of("music", "core", "films")) {
      store.lists().save(new SavedList(name, "en", List.of(new Entry("kazoo", "Mine"))));
    }
    assertThat(lines("words --pack music")).containsExactly("kazoo\tMine");
    assertThat(lines("words --pack CORE")).containsExactly("kazoo\tMine");
    assertThat(lines("words --pack films")).hasSize(210);
  }

  @Test
  void aTranslationOrASpellingSentenceShowsFromTheStart() {
    assertThat(run("/quit\n", "play --pack spelling-sh --seed 1").out())
        .containsPattern("Clue: .*___");
    Run german = run("/quit\n", "play --pack core-furniture --language de --clues-in ru --seed 1");
    assertThat(german.out())
        .containsPattern("Clue: \\p{IsCyrillic}")
        .containsPattern("Puzzle: d (e r|i e|a s)   _");
    assertThat(run("/quit\n", "play --pack music --seed 1").out()).doesNotContain("Clue: ");
  }

  @Test
  void anAssignmentTakesTheLevelAndTheClues() throws HandoutException {
    Path file = home.resolve("tiere.hangman");
    run("", "assign --pack core-animals --cefr a1 --clues-in de --out", file.toString());
    Assignment assignment = AssignmentFile.open(file).assignment();
    assertThat(assignment.terms().title()).isEqualTo("Animals (English–German, A1)");
    assertThat(assignment.words())
        .map(entry -> entry.word() + "\t" + entry.clue())
        .isEqualTo(lines("words --pack core-animals --cefr a1 --clues-in de"));
  }

  @Test
  void theArenaPlaysOnlyWhatIsGuessed() throws IOException {
    Path csv = home.resolve("games.csv");
    run(
        "",
        "arena --guesser morse --pack core-animals --language fr --cefr a1 --csv",
        csv.toString());
    assertThat(Files.readString(csv))
        .contains("morse,chien,", "morse,oiseau,")
        .doesNotContain("(m.)");
  }
}
