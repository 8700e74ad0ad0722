package hangman.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CommonWordsTest {
  private final List<String> pool = CommonWords.all();

  @Test
  void everyWordIsFitAndPlayable() {
    assertThat(pool)
        .hasSizeGreaterThan(15_000)
        .isSorted()
        .doesNotHaveDuplicates()
        .allMatch(word -> word.matches("[a-z]{4,15}"))
        .allMatch(Classroom::isFit);
  }

  @Test
  void hasOrdinaryWordsEvenIfTheyLookInflectedOrRude() {
    assertThat(pool).contains("jazz", "teacher", "forest", "class", "grape", "gravy", "heroine");
  }

  @Test
  void hasNoInflections() {
    assertThat(pool)
        .doesNotContain("cats", "wolves", "walked", "singing", "panicked", "bigger", "happiest");
  }

  @Test
  void leavesOutWordsThatMayBeShownButNotDealt() {
    List<String> words = List.of("funeral", "rifle", "vodka", "toilet", "cancer", "loser", "screw");
    assertThat(words).allMatch(Classroom::isFit);
    assertThat(pool).doesNotContainAnyElementsOf(words);
  }
}
