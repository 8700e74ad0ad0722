package hangman.school;

import hangman.game.Alphabet;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.game.Slot;
import hangman.words.Entry;
import hangman.words.WordList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Words to be filled in on paper. */
public record Worksheet(String title, Alphabet alphabet, List<Puzzle> puzzles) {
  /** The most words on one worksheet. */
  public static final int MOST_WORDS = 200;

  /** How much of each word is given. */
  public enum Given {
    NONE(0),
    FEW(0.25),
    HALF(0.5);

    private final double share;

    Given(double share) {
      this.share = share;
    }
  }

  /** One word: its clue with the answer masked, its slots as printed, and its answer. */
  public record Puzzle(String clue, List<Slot> slots, String answer) {}

  /** Draws {@code count} words, up to {@link #MOST_WORDS}, in an order that gives nothing away. */
  public static Worksheet of(
      String title, WordList list, int count, Given given, SplittableRandom random) {
    List<Puzzle> puzzles = new ArrayList<>();
    for (Entry entry : list.sample(Math.min(count, MOST_WORDS), Rules.STANDARD, random)) {
      Secret secret = list.secretOf(entry.word());
      // With no clue, the letters are all that there is to go on.
      Given enough = entry.clue().isEmpty() ? Given.HALF : given;
      puzzles.add(
          new Puzzle(
              secret.mask(entry.clue()), slots(secret, enough, random.split()), secret.text()));
      Collections.swap(puzzles, puzzles.size() - 1, random.nextInt(puzzles.size()));
    }
    return new Worksheet(title, list.alphabet(), puzzles);
  }

  /** The first letter, which helps most, and others at random; never all. */
  private static List<Slot> slots(Secret secret, Given given, SplittableRandom random) {
    List<Slot> slots = new ArrayList<>(secret.opening());
    List<Integer> blanks =
        IntStream.range(0, slots.size())
            .filter(i -> slots.get(i).isBlank())
            .boxed()
            .collect(Collectors.toCollection(ArrayList::new));
    long wanted = Math.min(blanks.size() - 1, Math.round(blanks.size() * given.share));
    for (int shown = 0; shown < wanted; shown++) {
      int slot = blanks.remove(shown == 0 ? 0 : random.nextInt(blanks.size()));
      slots.set(slot, secret.slots().get(slot));
    }
    return slots;
  }
}
