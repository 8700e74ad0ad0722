package hangman.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class HeapTest {
  private static final long MB = 1 << 20;

  /** Just long enough to be forecast: 60,000 lines, with 10 letters in each word. */
  private static Forecast forecast(IntFunction<String> middle) throws ListException {
    SplittableRandom random = new SplittableRandom(1);
    StringBuilder text = new StringBuilder();
    for (int line = 0; line < 60_000; line++) {
      random.ints(5, 'a', 'z').forEach(text::appendCodePoint);
      text.append(middle.apply(line));
      random.ints(5, 'a', 'z').forEach(text::appendCodePoint);
      text.append("\ta clue\n");
    }
    return new Forecast(ListSource.ofText("list", text.toString()), ListOptions.DETECT);
  }

  @Test
  void onlyWhatDoesNotFitIsRefusedAndTheAdviceFits() {
    Heap heap = new Heap(256 * MB);
    assertThat(heap.megabytesFor(256 * MB)).isEmpty();
    assertThat(new Heap(64 * MB).megabytesFor(90 * MB)).isEmpty();
    assertThat(heap.megabytesFor(257 * MB)).hasValue(512);
    assertThat(heap.megabytesFor(1000 * MB)).hasValue(1536);
  }

  @Test
  void afterRunningOutTheAdviceIsAtLeastTwiceAsMuch() {
    assertThat(new Heap(64 * MB).gigabytesToTry()).isEqualTo(1);
    assertThat(new Heap(990 * MB).gigabytesToTry()).isEqualTo(2);
    assertThat(new Heap(4096 * MB).gigabytesToTry()).isEqualTo(8);
  }

  @Test
  void runningOutOnAnotherThreadCounts() {
    assertThat(
            Heap.ranOut(new IllegalStateException(new ExecutionException(new OutOfMemoryError()))))
        .isTrue();
    assertThat(Heap.ranOut(new IllegalStateException(new IOException()))).isFalse();
  }

  @Test
  void oneShapeIsDearToDodgeAndManyAreDearAsADictionary() throws ListException {
    Forecast alike = forecast(line -> "-");
    Forecast various = forecast(Integer::toString);
    assertThat(alike.toDodge(0) - various.toDodge(0)).isBetween(10 * MB, 16 * MB);
    assertThat(various.asDictionary() - alike.asDictionary()).isBetween(12 * MB, 18 * MB);
    assertThat(alike.toDodge(10)).isEqualTo(alike.toDodge(0));
    assertThat(alike.toDodge(9)).isZero();
    assertThat(various.toPlan()).isEqualTo(various.asDictionary());
  }

  @Test
  void aFileWithoutLinesIsLeftToTheReader() throws ListException {
    ListSource oneLine = ListSource.ofText("list", "cat, ".repeat(300_000));
    assertThat(new Forecast(oneLine, ListOptions.DETECT).asDictionary()).isZero();
  }
}
