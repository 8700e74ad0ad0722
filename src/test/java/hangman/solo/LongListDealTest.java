package hangman.solo;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.arena.Arena;
import hangman.game.Alphabets;
import hangman.game.Rules;
import hangman.words.Entry;
import hangman.words.PackedEntries;
import hangman.words.RandomSample;
import hangman.words.WordList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LongListDealTest {
  private static List<String> dodged(Dealer dealer, WordList list) {
    return dealer.draw(list, Level.EVIL, 0, Rules.STANDARD, Set.of()).orElseThrow().words();
  }

  @Test
  void onlyASeededEvilSetterKeepsMoreThanAMillionCharacters() {
    SplittableRandom random = new SplittableRandom(1);
    List<Entry> entries = new PackedEntries();
    while (entries.size() < 5100) {
      entries.add(new Entry(new String(random.ints(200, 'a', 'z').toArray(), 0, 200), ""));
    }
    WordList list = new WordList("long", Alphabets.ENGLISH, entries);
    assertThat(dodged(new Dealer((id, words) -> "", random), list)).hasSize(5100);
    assertThat(dodged(Dealer.forPeople((id, words) -> "", random), list)).hasSize(5000);
  }

  @Test
  void aSeedPicksAmongTheLargeShapesInAlphabeticalOrder() {
    List<String> shapes = List.of("d", "b", "rare", "e", "a", "c");
    // The rare shape has one word, where the others have four or five.
    int[] words = IntStream.range(0, 26).filter(word -> word % 6 != 2 || word == 2).toArray();
    for (int seed = 0; seed < 30; seed++) {
      int shape = shapes.indexOf(Character.toString('a' + new SplittableRandom(seed).nextInt(5)));
      assertThat(
              new ShapeGroups(words, word -> shapes.get(word % 6))
                  .drawLarge(3, new SplittableRandom(seed)))
          .containsExactly(Arrays.stream(words).filter(word -> word % 6 == shape).toArray());
    }
  }

  @Test
  void aLotteryDrawsWhatTheArenaDoes() {
    List<String> words = IntStream.range(0, 50).mapToObj(Integer::toString).toList();
    assertThat(words.stream().filter(new RandomSample<>(7, 50, new SplittableRandom(4))).toList())
        .isEqualTo(Arena.sample(words, 7, 4));
  }
}
