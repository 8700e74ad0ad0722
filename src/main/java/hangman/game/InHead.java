package hangman.game;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A person who keeps the word in their head and marks where each letter falls.
 *
 * @param marked the slots they have marked for the letter now being asked about
 * @param named the word, once they have told it
 */
public record InHead(List<Slot> opening, Set<Integer> marked, Optional<Secret> named)
    implements Setter {
  public static InHead ofLengths(List<Integer> lengths) {
    List<Slot> slots = new ArrayList<>();
    for (int length : lengths) {
      if (!slots.isEmpty()) {
        slots.add(Slot.SPACE);
      }
      slots.addAll(Collections.nCopies(length, Slot.BLANK));
    }
    return new InHead(List.copyOf(slots), Set.of(), Optional.empty());
  }

  /** With one slot's mark put on, or taken off. */
  public InHead toggling(int slot) {
    Set<Integer> next = new HashSet<>(marked);
    if (!next.remove(slot)) {
      next.add(slot);
    }
    return new InHead(opening, Set.copyOf(next), named);
  }

  /**
   * The word that a valid secret tells, if it has the lengths given; punctuation does not count.
   */
  public Optional<Secret> fitting(String typed, Alphabet alphabet) {
    String letters =
        Arrays.stream(Characters.tidy(typed).split(" ")).map(alphabet::spell).collect(joining(" "));
    return Optional.of(Secret.of(letters, alphabet, Rules.STANDARD))
        .filter(told -> told.opening().equals(opening));
  }

  public InHead naming(Secret word) {
    return new InHead(opening, Set.of(), Optional.of(word));
  }

  @Override
  public Setter afterReply() {
    return new InHead(opening, Set.of(), Optional.empty());
  }

  @Override
  public List<Slot> reply(Board board, int letter) {
    List<Slot> reply = new ArrayList<>(board.slots());
    marked.forEach(
        slot -> reply.set(slot, Slot.showing(Character.toString(letter), board.alphabet())));
    return reply;
  }

  @Override
  public boolean accepts(Board board, String keys) {
    return false;
  }

  @Override
  public Optional<Secret> answer(Board board) {
    return board.isSolved()
        ? Optional.of(Secret.of(board.pattern(), board.alphabet(), Rules.STANDARD))
        : named;
  }

  /**
   * The letters whose marks a word of the right shape contradicts, in the order they were asked.
   */
  public static List<Slip> slips(Board board, Secret word) {
    return board.moves().stream()
        .map(
            move ->
                new Slip(
                    move.letter(),
                    places(board.slots(), move.letter()),
                    places(word.slots(), move.letter())))
        .filter(slip -> !slip.marked().equals(slip.actual()))
        .toList();
  }

  /** Where a letter was marked and where it is, counting letters from 1. */
  public record Slip(int letter, List<Integer> marked, List<Integer> actual) {}

  private static List<Integer> places(List<Slot> slots, int letter) {
    List<Slot> letters = slots.stream().filter(Slot::takesLetter).toList();
    return IntStream.range(0, letters.size())
        .filter(i -> letters.get(i).letter() == letter)
        .mapToObj(i -> i + 1)
        .toList();
  }
}
