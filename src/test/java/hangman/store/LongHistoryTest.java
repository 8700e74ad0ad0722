package hangman.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangman.store.StoreProblem.Kind;
import hangman.store.files.Disk;
import hangman.store.files.Journal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The history is streamed, so these use more rounds than a buffer or the file's tail holds. */
class LongHistoryTest extends StoreFixture {
  private static final List<PlayedRound> MANY =
      IntStream.range(0, 6000)
          .mapToObj(i -> round("solo", i % 2 == 0 ? "a\\b" : "😀", "ёж" + i, true))
          .toList();

  private int given;
  private final Supplier<Seen> seen = Seen::new;

  private final class Seen implements Consumer<PlayedRound> {
    final List<PlayedRound> rounds = new ArrayList<>();

    @Override
    public void accept(PlayedRound round) {
      given++;
      rounds.add(round);
    }
  }

  private Path file() {
    return home.resolve("history.txt");
  }

  private History withMany() throws IOException {
    new Journal<>(new Disk(home, problems::add), file(), RoundFormat.FORMAT).replace(MANY);
    return open().history();
  }

  private List<PlayedRound> summarised(History history) {
    return history.summary(seen).ask(all -> List.copyOf(all.rounds));
  }

  @Test
  void aSummaryReadsOnlyWhatWasAddedEvenByAnotherCopy() throws IOException {
    History history = withMany();
    assertThat(summarised(history)).isEqualTo(MANY);
    assertThat(summarised(history)).isEqualTo(MANY);
    history.add(lost("mine"));
    open().history().add(lost("theirs"));
    assertThat(summarised(history)).endsWith(lost("mine"), lost("theirs"));
    assertThat(given).isEqualTo(MANY.size() + 2);
  }

  @Test
  void aSummaryStartsAgainAfterAnUndoElsewhereOrAnEdit() throws IOException {
    History history = open().history();
    history.add(lost("one"));
    summarised(history);
    History other = open().history();
    other.remove(lost("one"));
    other.add(lost("two"));
    other.add(lost("six"));
    assertThat(summarised(history)).containsExactly(lost("two"), lost("six"));
    Files.writeString(file(), Files.readString(file()).replace("two", "ten"));
    Files.setLastModifiedTime(file(), FileTime.fromMillis(0));
    assertThat(summarised(history)).containsExactly(lost("ten"), lost("six"));
  }

  @Test
  void aSummaryCountsARoundThatWasHalfWrittenWhenItLastRead() throws IOException {
    History history = open().history();
    history.add(lost("one"));
    history.add(lost("two"));
    String whole = Files.readString(file());
    Files.writeString(file(), whole.substring(0, whole.length() - 9));
    assertThat(summarised(history)).containsExactly(lost("one"));
    Files.writeString(file(), whole.substring(whole.length() - 9), StandardOpenOption.APPEND);
    assertThat(summarised(history)).containsExactly(lost("one"), lost("two"));
    assertThat(problems).isEmpty();
  }

  @Test
  void aQuickQuestionIsNotAnsweredUntilALongHistoryIsRead() throws IOException {
    Summary<Seen> summary = withMany().summary(seen);
    assertThat(summary.askIfQuick(all -> all.rounds.size())).isEmpty();
    Optional<Integer> answer = Optional.empty();
    for (int tries = 0; answer.isEmpty() && tries < 6000; tries++) {
      Disk.pause(10);
      answer = summary.askIfQuick(all -> all.rounds.size());
    }
    assertThat(answer).contains(MANY.size());
  }

  private void assertChangesShow(History history) {
    summarised(history);
    history.addIfAbsent(MANY.get(0));
    history.addIfAbsent(lost("new"));
    assertThat(history.remove(MANY.get(1))).isTrue();
    assertThat(history.remove(MANY.get(1))).isFalse();
    history.renamePack("a\\b", "c");
    List<PlayedRound> expected = new ArrayList<>(MANY);
    expected.remove(1);
    expected.replaceAll(round -> round.pack().equals("😀") ? round : round.from("c"));
    expected.add(lost("new"));
    assertThat(summarised(history)).isEqualTo(expected);
  }

  @Test
  void earlyRoundsAreFoundRemovedAndRenamed() throws IOException {
    History history = withMany();
    assertChangesShow(history);
    assertThat(summarised(open().history())).isEqualTo(summarised(history));
    assertThat(problems).isEmpty();
  }

  @Test
  void soAreTheyInUtf16() throws IOException {
    History history = withMany();
    Files.writeString(file(), Files.readString(file()).replace("\n", "\r\n"), UTF_16);
    assertChangesShow(history);
    assertThat(problems).isEmpty();
  }

  @Test
  void onAFullDiskTheChangesLastForTheRunAndClearingStillDeletes() throws IOException {
    withMany();
    History history = openOnDisk(() -> true).history();
    assertChangesShow(history);
    assertThat(summarised(open().history())).isEqualTo(MANY);
    history.clear(Instant.EPOCH);
    assertThat(summarised(history)).isEmpty();
    assertThat(file()).doesNotExist();
  }

  @Test
  void anEndlessLineIsDamageAndCostsNoRound() throws IOException {
    History history = withMany();
    Files.writeString(file(), "x".repeat(17 << 20) + "\n", StandardOpenOption.APPEND);
    history.add(lost("after"));
    byte[] damaged = Files.readAllBytes(file());
    assertThat(summarised(history)).hasSize(MANY.size() + 1).endsWith(lost("after"));
    assertThat(summarised(open().history())).hasSize(MANY.size() + 1);
    assertThat(kinds()).containsExactly(Kind.SET_ASIDE);
    assertThat(Files.readAllBytes(problems.get(0).file())).isEqualTo(damaged);
  }

  @ParameterizedTest
  @ValueSource(strings = {"nonsense\n", "café in Latin-1\n"})
  void renamingAPackLosesNoDamagedLine(String damage) throws IOException {
    History history = withMany();
    Files.writeString(file(), damage, ISO_8859_1, StandardOpenOption.APPEND);
    history.renamePack("😀", "faces");
    assertThat(summarised(history)).hasSameSizeAs(MANY);
    assertThat(kinds()).containsExactly(Kind.SET_ASIDE);
    assertThat(problems.get(0).file()).content(ISO_8859_1).endsWith(damage);
  }

  @Test
  void aClearedRoundStaysOutEvenIfTheClockWasPutBack() {
    open().history().add(lost("old"));
    open().history().clear(Instant.EPOCH.minusSeconds(60));
    open().history().addIfAbsent(lost("old"));
    assertThat(summarised(open().history())).isEmpty();
    PlayedRound later =
        new PlayedRound(Instant.EPOCH.plusSeconds(1), "solo", "", "en", "new", "", true, 0, 0);
    open().history().addIfAbsent(later);
    assertThat(summarised(open().history())).containsExactly(later);
  }

  @Test
  void clearingLeavesANewerVersionsFile() throws IOException {
    Files.createDirectories(home);
    Files.writeString(file(), "hangman history 3\nsomething\n");
    open().history().clear(Instant.EPOCH);
    assertThat(file()).hasContent("hangman history 3\nsomething\n");
  }

  @Test
  void timesAreReadAsInstantReadsThem() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 300; i++) {
      int nanos = random.nextInt(1000) * List.of(0, 1, 1000, 1_000_000).get(i % 4);
      Instant time = Instant.ofEpochSecond(random.nextLong(-1L << 38, 1L << 38), nanos);
      assertThat(RoundFormat.timeOf(time.toString())).isEqualTo(time);
    }
    for (String odd :
        List.of("2016-12-31T23:59:60Z", "2026-01-01T00:00:00.5Z", "2026-01-01T02:00:00+02:00")) {
      assertThat(RoundFormat.timeOf(odd)).isEqualTo(Instant.parse(odd));
    }
    assertThatThrownBy(() -> RoundFormat.timeOf("2026-02-30T00:00:00Z"))
        .isInstanceOf(DateTimeException.class);
  }
}
