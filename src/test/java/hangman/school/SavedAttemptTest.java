package hangman.school;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Alphabets;
import hangman.match.MatchRound;
import hangman.words.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SavedAttemptTest extends Lab {
  @Test
  void reopeningUnderTheSameNameCarriesOnAndKeepsTheMiss() throws IOException {
    Station first = sit("Zoë  Straße", "pc1");
    first.guess(first.word()).match.next();
    first.match.hint();
    first.guess("z");

    Station again = sit(" ZOE\u0308 STRASSE ", "pc1");
    assertThat(again.match.state().completed()).isEqualTo(1);
    assertThat(again.match.state().current().round().board())
        .isEqualTo(first.match.state().current().round().board());
    assertThat(again.match.state().current().round().clue())
        .isEqualTo(first.match.state().current().round().clue());
    again.finish();
    assertThat(sit("zoë straße", "pc1").match.state().ending()).isNotNull();
    assertThat(report().pupils()).singleElement().matches(Attempt::isFinished);
    assertThat(files()).hasSize(1);
  }

  @Test
  void aResultForAShorterAssignmentInTheSameFolderIsNoObstacle() throws HandoutException {
    Assignment longer = assignment;
    assignment =
        Assignment.of(
            new WordList("", Alphabets.ENGLISH, WORDS), 1, longer.terms(), new SplittableRandom(5));
    sit("Ann", "pc1").finish();
    assignment = longer;
    assertThat(sit("Ann", "pc1").finish().saved.second()).isFalse();
    assertThat(findings().reports())
        .extracting(each -> each.pupils().get(0).done())
        .containsExactly(1, 3);
  }

  @Test
  void aWordThatWasGivenUpStaysLost() {
    sit("Ann", "pc1").match.giveUp();
    assertThat(sit("Ann", "pc1").finish().saved.attempt().count(WordResult.Status.LOST))
        .isEqualTo(1);
  }

  @Test
  void everyoneGetsTheSameWordsInAnOrderOfTheirOwn() {
    Set<List<String>> orders = new HashSet<>();
    for (int pupil = 0; pupil < 12; pupil++) {
      orders.add(
          sit("Pupil " + pupil, "pc1").finish().match.state().past().stream()
              .map(MatchRound::word)
              .toList());
    }
    assertThat(orders)
        .hasSizeGreaterThan(3)
        .allSatisfy(order -> assertThat(order).containsExactlyInAnyOrder("otter", "mole", "hen"));
  }

  @Test
  void aNameIsAnyTextAndNeverAPath() throws IOException {
    List<String> names =
        List.of("../x", "..", "CON", "李明", "王芳", "=1+1", "<html>", "a/b\\c:*", "x".repeat(80));
    names.forEach(name -> sit(name, "pc1").finish());
    assertThat(files())
        .hasSameSizeAs(names)
        .allMatch(
            file ->
                file.getParent().equals(results)
                    && file.getFileName().toString().matches("[\\w-]{10,80}\\.hangman-result"));
    assertThat(report().pupils())
        .extracting(each -> each.pupil().name())
        .containsExactlyInAnyOrderElementsOf(names);
    assertThat(Stream.of(" ", "x".repeat(81), "a\u001B[2J").map(Pupil::named))
        .allMatch(Optional::isEmpty);
  }

  @Test
  void twentyFivePupilsAtOnceLoseNothing() throws Exception {
    ExecutorService lab = Executors.newFixedThreadPool(25);
    List<Callable<Station>> pupils =
        IntStream.range(0, 25)
            .<Callable<Station>>mapToObj(n -> () -> sit("Pupil " + n, "pc" + n % 5).finish("hen"))
            .toList();
    for (Future<Station> pupil : lab.invokeAll(pupils)) {
      assertThat(pupil.get().saved.handedIn()).isTrue();
    }
    lab.shutdown();
    assertThat(report().ranking().get(0)).isEqualTo(new Report.WordFigures(2, 25, 25, 50));
    assertThat(findings().passedOver()).isEmpty();
  }

  @Test
  void oneNameOnTwoMachinesLosesNeitherAndTheFirstStartedCounts() {
    sit("Sam", "left idle");
    Station first = sit("Sam", "pc1").guess("q");
    assertThat(first.saved.second()).isFalse();
    assertThat(sit("sam", "pc2").finish().saved.second()).isTrue();
    first.finish("otter", "mole", "hen");
    assertThat(report().pupils())
        .extracting(each -> each.count(WordResult.Status.WON))
        .containsExactly(0);
    assertThat(report().others())
        .extracting(each -> each.count(WordResult.Status.WON))
        .containsExactly(3);
  }

  @Test
  void aSecondWindowCannotWriteOverAMiss() {
    Station first = sit("Sam", "pc1");
    Station second = sit("Sam", "pc1");
    first.guess("q").guess("z");
    second.finish();
    assertThat(report().pupils().get(0).count(WordResult.Status.LOST)).isEqualTo(1);
    assertThat(report().others()).hasSize(1);
  }

  @Test
  void whenTheFolderVanishesTheResultIsKeptAndGoesBackOnceItReturns() throws IOException {
    Station currentMatch = sit("Ann", "pc1").guess("q");
    Path away = Files.move(school.resolve("shared"), school.resolve("unplugged"));
    currentMatch.guess("z");
    assertThat(currentMatch.saved.handedIn()).isFalse();
    Path spare = currentMatch.saved.file().orElseThrow();
    assertThat(spare).exists().hasParent(school.resolve("pc1/results"));
    assertThat(school.resolve("shared")).doesNotExist();

    Files.move(away, school.resolve("shared"));
    assertThat(new ResultsReader().read(List.of(results, spare)).reports().get(0).pupils())
        .extracting(Attempt::done)
        .containsExactly(1);
    assertThat(sit("Ann", "pc1").saved.handedIn()).isTrue();
    assertThat(report().pupils()).extracting(Attempt::done).containsExactly(1);
    assertThat(spare).doesNotExist();
  }

  @Test
  void withNowhereToSavePlayGoesOn() throws IOException {
    Files.createFile(results);
    Files.createFile(school.resolve("pc1"));
    SavedAttempt.Receipt saved = sit("Ann", "pc1").finish().saved;
    assertThat(saved.file()).isEmpty();
    assertThat(saved.attempt().isFinished()).isTrue();
  }
}
