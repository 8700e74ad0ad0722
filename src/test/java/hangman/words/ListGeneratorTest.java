package hangman.words;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.words.GeneratedList.Result;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Writes known entries in many layouts and reads them back. */
class ListGeneratorTest {
  private static final int LISTS = 1000;

  @Test
  void nearlyEveryListReadsRightOrIsPutRightByTheFixOnOffer() throws ListException {
    Map<Result, List<Long>> seeds = new EnumMap<>(Result.class);
    for (long seed = 10_000; seed < 10_000 + LISTS; seed++) {
      seeds.computeIfAbsent(GeneratedList.of(seed).result(), none -> new ArrayList<>()).add(seed);
    }
    seeds.forEach((result, lists) -> System.out.println(result + ": " + lists.size()));

    assertThat(seeds.get(Result.RIGHT)).hasSizeGreaterThanOrEqualTo(LISTS * 97 / 100);
    assertThat(seeds.getOrDefault(Result.WRONG, List.of())).hasSizeLessThanOrEqualTo(LISTS / 100);
  }
}
