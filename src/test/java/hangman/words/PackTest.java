package hangman.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Alphabets;
import hangman.game.Assets;
import hangman.game.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackTest {
  private static final Set<String> SMALL_WORDS =
      Set.of(
          "the", "and", "for", "you", "your", "with", "from", "that", "who", "what", "when", "are",
          "its", "his", "her", "not", "can", "out", "than", "into", "has", "one");

  @ParameterizedTest
  @CsvSource({
    "everyday,400",
    "animals,100",
    "food,100",
    "science,100",
    "countries,100",
    "sayings,100",
    "films,200",
    "actors,200",
    "spanish,150",
    "french,150",
    "german,150",
    "russian,150"
  })
  void everyEntryPlaysAndHasAClassroomClueThatKeepsTheAnswerBack(String name, int least)
      throws ListException {
    WordList list = Pack.named(name).orElseThrow().load(false);
    assertThat(list.playable(Rules.STANDARD))
        .hasSizeGreaterThanOrEqualTo(least)
        .isEqualTo(list.entries());
    boolean english = list.alphabet().equals(Alphabets.ENGLISH);
    assertThat(list.entries())
        .filteredOn(
            entry ->
                entry.clue().isEmpty()
                    || !Collections.disjoint(wordsOf(entry.word()), wordsOf(entry.clue())))
        .isEmpty();
    assertThat(list.entries())
        .filteredOn(
            entry -> !Classroom.isFit(entry.clue()) || (english && !Classroom.isFit(entry.word())))
        .isEmpty();

    List<Entry> detected = new ArrayList<>();
    byte[] file = Assets.bytes("packs/" + name + ".txt");
    ListReader.read(ListSource.ofBytes(name, file), ListOptions.DETECT, detected::add);
    assertThat(detected)
        .isEqualTo(list.entries())
        .hasSize((int) new String(file, UTF_8).lines().count());
  }

  private static List<String> wordsOf(String text) {
    return Arrays.stream(text.toLowerCase(Locale.ROOT).split("\\P{L}+"))
        .filter(word -> word.length() > 2 && !SMALL_WORDS.contains(word))
        .toList();
  }
}
