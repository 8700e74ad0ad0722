package hangman.play;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.match.Clues;
import hangman.match.Goal;
import hangman.match.Plan;
import hangman.match.TestMatch;
import hangman.play.ways.SharedWord;
import hangman.play.ways.Solo;
import hangman.play.ways.StumpTheComputer;
import hangman.solo.Level;
import hangman.store.PlayedRound;
import hangman.store.Statistics;
import hangman.store.Store;
import hangman.store.StoreProblem;
import hangman.store.WindowFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedMatchTest {
  @TempDir Path home;
  private final List<StoreProblem> problems = new ArrayList<>();
  private final List<Path> newer = new ArrayList<>();
  private Store store;
  private WindowFolder windowFolder;
  private Path file;

  @BeforeEach
  void sitDown() {
    store = new Store(home, problems::add);
    windowFolder = store.takeWindowFolder();
    file = home.resolve("matches/1/match.txt");
  }

  @AfterEach
  void leave() {
    windowFolder.leave();
  }

  private SavedMatch savedMatch() {
    return new SavedMatch(windowFolder.file("match"), store.history());
  }

  private TestMatch kept(Plan plan, String... words) {
    TestMatch game = TestMatch.of(plan, words);
    SavedMatch savedMatch = savedMatch();
    game.engine.addPropertyChangeListener(
        event -> savedMatch.keep(game.engine.state(), game.engine.events()));
    return game;
  }

  private TestMatch lesson() {
    return kept(
        TestMatch.plan(new SharedWord(), Goal.ofRounds(2), "Owls", "Foxes"), "banana", "otter");
  }

  private String resumed() {
    return savedMatch().load(newer::add).map(log -> TestMatch.seen(log.state())).orElse("nothing");
  }

  private List<String> missed() {
    return store.history().missed().stream().map(PlayedRound::word).toList();
  }

  @Test
  void versionOneOpensAsItWasWritten() throws IOException {
    Files.writeString(
        file,
        """
        hangman match 1
        plan\tSHARED_WORD\t2\tOwls\tFoxes\t6\ttrue\ttrue\ttrue\tfalse\tON_REQUEST\ttrue\t3\t0\t20\tanimals\tMIXED\t0\t\t#0.
        dealt\ten\tmole\tIt digs\tfalse\t9\t#1.
        hinted\t#2.
        letter\tm\t#3.
        timedout\t#4.
        answer\tmole\t#5.
        ended\t1772355600000000000\t#6.
        next\t#7.
        dealt\ten\then\t\tfalse\t8\t#8.
        skipped\t#9.
        dealt\tes\taño\t\tfalse\t7\t#10.
        renamed\t0\tHawks\t#11.
        adjusted\t1\t-1\t#12.
        letter\tñ\t#13.
        """);
    assertThat(resumed()).isEqualTo("_ñ_ 6 | Hawks 1 | *Foxes 6");
    assertThat(problems).isEmpty();
  }

  @Test
  void aTypedSecretAndItsGuessesAreOnDiskOnlyOnceTheRoundIsOver() throws IOException {
    TestMatch game = kept(TestMatch.plan(new StumpTheComputer(), Goal.ENDLESS, "You", "Computer"));
    game.set("ox").play("ox >").set("quixotic").engine.step();
    assertThat(Files.readString(file)).doesNotContain("quixotic").endsWith("next\t#4.\n");
    assertThat(resumed()).isEqualTo("SETTING | You 1 | Computer 0");
    game.play("quixotic");
    assertThat(resumed()).startsWith("quixotic");
    game.engine.undo();
    assertThat(Files.readString(file)).doesNotContain("quixotic");
  }

  @Test
  void aFileCutAnywhereResumesFromAnEarlierMomentWithNoComplaint() throws IOException {
    TestMatch game = lesson();
    Set<String> moments = new HashSet<>(Set.of("SETTING | Owls 0 | Foxes 0", game.seen()));
    for (String guess : List.of("a", "z", "n")) {
      moments.add(game.play(guess).seen());
    }
    String whole = Files.readString(file);
    for (int length = whole.indexOf("dealt"); length <= whole.length(); length++) {
      Files.writeString(file, whole.substring(0, length));
      assertThat(resumed()).isIn(moments);
    }
    assertThat(problems).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"letter\ta\t#3.\n", "next\t#3.\n", "adjusted\t7\t1\t#3.\n", "\0\0\0\n", ""})
  void aDamagedMatchIsSetAsideAndWhatCameBeforeTheDamageResumes(String inPlaceOfZ)
      throws IOException {
    lesson().play("a z n");
    String damaged = Files.readString(file).replace("letter\tz\t#3.\n", inPlaceOfZ);
    Files.writeString(file, damaged);
    assertThat(resumed()).isEqualTo("_a_a_a 6 | *Owls 3 | Foxes 0");
    assertThat(resumed()).isEqualTo("_a_a_a 6 | *Owls 3 | Foxes 0");
    assertThat(problems)
        .extracting(StoreProblem::kind)
        .containsExactly(StoreProblem.Kind.SET_ASIDE);
    assertThat(problems.get(0).file()).hasContent(damaged);
  }

  @Test
  void aNewerVersionsMatchIsSetAsideWhole() throws IOException {
    Files.writeString(file, "hangman match 3\nsomething new\n");
    assertThat(resumed()).isEqualTo("nothing");
    lesson().play("a");
    assertThat(resumed()).startsWith("_a_a_a");
    assertThat(newer)
        .singleElement()
        .satisfies(aside -> assertThat(aside).hasContent("hangman match 3\nsomething new\n"));
  }

  @Test
  void aRoundCountsAsItEndsAndStopsCountingWhenUndone() {
    TestMatch game = lesson().lose();
    assertThat(missed()).containsExactly("banana");
    game.play(">");
    store
        .history()
        .add(new PlayedRound(Instant.EPOCH, "solo", "", "en", "elsewhere", "", false, 6, 0));
    game.engine.undo();
    game.engine.undo();
    game.play("banana");
    assertThat(missed()).containsExactly("elsewhere");
    assertThat(store.history().statistics())
        .contains(new Statistics("teams", "list:test", 1, 1, 1, 1, 0));
  }

  @Test
  void aClearedRoundComesBackNeitherByRedoNorByResuming() {
    TestMatch game = lesson().lose();
    store.history().clear(Instant.EPOCH);
    game.engine.undo();
    game.engine.redo();
    assertThat(game.engine.state().current().round().isOver()).isTrue();
    resumed();
    assertThat(store.history().statistics()).isEmpty();
  }

  @Test
  void aRoundThatAKillKeptOutOfTheHistoryIsAddedOnce() throws IOException {
    lesson().lose();
    Files.delete(home.resolve("history.txt"));
    resumed();
    resumed();
    assertThat(store.history().statistics()).extracting(Statistics::rounds).containsExactly(1);
  }

  @ParameterizedTest
  @CsvSource({
    "ON_REQUEST,1,false",
    "ON_REQUEST,2,true",
    "ALWAYS,0,false",
    "ALWAYS,1,true",
    "NEVER,1,true"
  })
  void aMissedWordStaysMissedIfItIsWonWithALetterGiven(Clues clues, int hints, boolean stays) {
    TestMatch game =
        kept(TestMatch.plan(new Solo(), Goal.ENDLESS, Level.MIXED, clues, 0, "You"), "banana")
            .lose()
            .play(">");
    for (int hint = 0; hint < hints; hint++) {
      game.engine.hint();
    }
    game.play("banana");
    assertThat(missed()).isEqualTo(stays ? List.of("banana") : List.of());
  }

  @Test
  void aSecondWindowHasAFolderOfItsOwnAndTheNextLaunchTakesTheLastPlayed() throws IOException {
    lesson().play("a");
    WindowFolder first = windowFolder;
    windowFolder = store.takeWindowFolder();
    assertThat(resumed()).isEqualTo("nothing");
    lesson().play("n");
    first.leave();
    windowFolder.leave();
    for (String name : List.of("match.txt", "lock")) {
      Files.setLastModifiedTime(file.resolveSibling(name), FileTime.fromMillis(0));
    }
    windowFolder = store.takeWindowFolder();
    assertThat(resumed()).startsWith("__n_n_");
  }
}
