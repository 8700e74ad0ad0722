package hangman.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class PackedEntriesTest {
  private static final String AWKWARD = "\0\1a \u007f\u0080éÿĀяα花😀\uffff";
  private static final Entry CAT = new Entry("cat", "purrs");
  private static final Entry DOG = new Entry("dog", "");

  private static String text(SplittableRandom random, int length) {
    StringBuilder text = new StringBuilder();
    random.ints(length, 0, AWKWARD.length()).forEach(at -> text.append(AWKWARD.charAt(at)));
    return text.toString();
  }

  @Test
  void anyTextComesBackAfterAnyEdits() {
    SplittableRandom random = new SplittableRandom(1);
    List<Entry> plain = new ArrayList<>();
    PackedEntries packed = new PackedEntries();
    for (int step = 0; step < 3000; step++) {
      int clueLength = step % 1000 == 500 ? 70_000 : random.nextInt(60);
      Entry entry = new Entry(text(random, random.nextInt(9)), text(random, clueLength));
      int at = random.nextInt(plain.size() + 1);
      plain.add(at, entry);
      packed.add(at, entry);
      int other = random.nextInt(plain.size());
      if (step % 7 == 1) {
        assertThat(packed.remove(other)).isEqualTo(plain.remove(other));
      } else if (step % 7 == 2) {
        assertThat(packed.set(other, CAT)).isEqualTo(plain.set(other, CAT));
      }
    }
    assertThat(packed).isEqualTo(plain).hasSameHashCodeAs(plain);
    assertThat(packed.words()).isEqualTo(plain.stream().map(Entry::word).toList());
  }

  @Test
  void copiesDoNotSeeEachOthersEdits() {
    PackedEntries first = PackedEntries.editable(List.of(CAT));
    List<Entry> kept = PackedEntries.copyOf(first);
    PackedEntries second = PackedEntries.editable(first);
    second.add(DOG);
    first.set(0, CAT.swapped());
    assertThat(kept).containsExactly(CAT);
    assertThat(second).containsExactly(CAT, DOG);
    assertThat(first).containsExactly(CAT.swapped());
    assertThat(PackedEntries.filtered(second, DOG::equals)).containsExactly(DOG);
    assertThatThrownBy(() -> kept.add(DOG)).isInstanceOf(UnsupportedOperationException.class);
  }

  @Test
  void wordsWithOneHashCodeAreNotRepeats() {
    Repeats repeats = new Repeats(List.of(new Entry("Aa", ""), new Entry("BB", "")));
    assertThat(repeats.meet("Aa", 0)).isEmpty();
    assertThat(repeats.meet("BB", 1)).isEmpty();
    assertThat(repeats.meet("BB", 2)).hasValue(1);
  }
}
