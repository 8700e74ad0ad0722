package hangman.text;

import hangman.game.Alphabet;
import hangman.game.Board;
import hangman.messages.Messages;
import hangman.players.ChanceGuesser;
import hangman.players.Thought;

/** Puts a guesser's thought into one plain sentence. */
public final class Reasons {
  private Reasons() {}

  public static String why(Thought thought, Board board) {
    Alphabet alphabet = board.alphabet();
    String letter = alphabet.capital(thought.letter());
    double chance = thought.chanceOf(thought.letter());
    Thought.Detour detour = thought.detour();
    if (detour != null && thought.basis() != Thought.Basis.HELD_BACK) {
      int decimals =
          detour.riskOfLikeliest() - detour.risk() < 0.01
              ? (detour.riskOfLikeliest() - detour.risk() < 0.001 ? 3 : 1)
              : 0;
      return Messages.get(
          "why.detour",
          letter,
          alphabet.capital(thought.chances().get(0).letter()),
          Messages.percent(detour.risk(), decimals),
          Messages.percent(detour.riskOfLikeliest(), decimals));
    }
    if (thought.basis() == Thought.Basis.MORSE) {
      int total =
          thought.chances().stream().mapToInt(c -> ChanceGuesser.morseWeight(c.letter())).sum();
      return Messages.get("why.MORSE", letter, ChanceGuesser.morseWeight(thought.letter()), total);
    }
    if (thought.basis() == Thought.Basis.WORDS && chance == 1) {
      return Messages.get(
          board.letterCount() == board.slots().size() ? "why.certain" : "why.certain.part", letter);
    }
    return Messages.get(
        "why." + thought.basis().name(), letter, chance(chance), thought.chances().size());
  }

  /** A chance as a whole percentage that never rounds to certain or impossible. */
  public static String chance(double chance) {
    if (chance > 0 && chance < 0.005) {
      return "<1%";
    }
    return chance >= 0.995 && chance < 1 ? ">99%" : Messages.percent(chance, 0);
  }
}
