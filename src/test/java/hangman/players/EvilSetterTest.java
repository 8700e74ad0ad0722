package hangman.players;

import static org.assertj.core.api.Assertions.assertThat;

import hangman.game.Alphabets;
import hangman.game.Characters;
import hangman.game.Games;
import hangman.game.Round;
import hangman.game.Rules;
import hangman.game.Turn;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class EvilSetterTest {
  private static final String LETTERS = "abcdefg";
  private static final Rules RULES = Rules.STANDARD.withLives(26);

  private static Round start(Collection<String> words, Rules rules) {
    return Round.start(
        new EvilSetter(List.copyOf(words), Alphabets.ENGLISH, rules), Alphabets.ENGLISH, rules, "");
  }

  @Provide
  Arbitrary<List<String>> dictionaries() {
    return Arbitraries.strings()
        .withChars(LETTERS)
        .ofLength(3)
        .list()
        .uniqueElements()
        .ofMinSize(1)
        .ofMaxSize(18);
  }

  @Provide
  Arbitrary<List<String>> written() {
    return Arbitraries.strings()
        .withChars("abAéeE'")
        .ofLength(2)
        .map(text -> text + "b")
        .list()
        .ofMinSize(1)
        .ofMaxSize(30);
  }

  @Provide
  Arbitrary<List<String>> guesses() {
    return Arbitraries.of("a", "b", "e", "z", "y", "aab", "eab", "abb", "ab", "eeb")
        .list()
        .ofMaxSize(12);
  }

  @Property(seed = "6")
  void theWordItNamesGivesTheSameRepliesAsAFixedSecret(
      @ForAll("written") List<String> words,
      @ForAll("guesses") List<String> guesses,
      @ForAll @IntRange(min = 1, max = 6) int lives) {
    Rules rules = Rules.STANDARD.withLives(lives);
    Round evil = start(words, rules);
    List<Turn> turns = new ArrayList<>();
    for (String guess : guesses) {
      turns.add(evil.guess(guess));
      evil = turns.get(turns.size() - 1).round();
    }
    String named = evil.giveUp().round().answer().orElseThrow().text();
    assertThat(words).contains(named);
    Round fixed = Games.round(named, Alphabets.ENGLISH, rules);
    for (int i = 0; i < guesses.size(); i++) {
      Turn turn = fixed.guess(guesses.get(i));
      fixed = turn.round();
      assertThat(turn.outcome()).isEqualTo(turns.get(i).outcome());
      assertThat(fixed.board()).isEqualTo(turns.get(i).round().board());
    }
  }

  @Property(seed = "7")
  void everyReplyForcesAsManyMissesAsExhaustiveMinimax(
      @ForAll("dictionaries") List<String> words, @ForAll long order) {
    List<String> letters = new ArrayList<>(Characters.split(LETTERS));
    Collections.shuffle(letters, new Random(order));
    Round round = start(words, RULES);
    List<String> left = words;
    String untried = LETTERS;
    for (int i = 0; !round.isOver(); i++) {
      char letter = letters.get(i).charAt(0);
      untried = untried.replace(letters.get(i), "");
      int best = mostAfter(left, letter, untried);
      round = round.guess(letters.get(i)).round();
      String reply = round.board().pattern().replaceAll("[^" + letter + "]", "_");
      left = Play.families(left, letter).get(reply);
      assertThat((reply.equals("___") ? 1 : 0) + forced(left, untried)).isEqualTo(best);
    }
  }

  private static int forced(List<String> words, String untried) {
    int fewest = words.size() - 1;
    for (int i = 0; i < untried.length(); i++) {
      char letter = untried.charAt(i);
      if (Play.families(words, letter).size() > 1) {
        fewest =
            Math.min(fewest, mostAfter(words, letter, untried.replace(String.valueOf(letter), "")));
      }
    }
    return fewest;
  }

  private static int mostAfter(List<String> words, char letter, String untried) {
    return Play.families(words, letter).entrySet().stream()
        .mapToInt(
            family -> (family.getKey().equals("___") ? 1 : 0) + forced(family.getValue(), untried))
        .max()
        .orElseThrow();
  }

  @Test
  void itPrefersAHardFamilyToALargeOne() {
    Round round =
        start(List.of("xye", "yxe", "xxe", "yye", "xzy", "bat", "cat", "hat", "mat"), RULES);
    assertThat(round.guess("a").round().board().pattern()).isEqualTo("_a_");
  }
}
