package hangman.words;

import hangman.game.Slot;
import java.util.List;

/** A shape is a puzzle before any guess, with look-alike marks made the same. */
public final class Shapes {
  public static final char BLANK = '_';
  public static final char APOSTROPHE = '\'';

  private Shapes() {}

  /** What stands in a shape for a character that is not a letter. */
  public static String mark(String character) {
    return switch (character) {
      case "’", "‘", "´", "`", "ʼ" -> "'";
      case "‐", "‑", "–", "_" -> "-";
      default -> character;
    };
  }

  public static String of(List<Slot> slots) {
    StringBuilder shape = new StringBuilder();
    for (Slot slot : slots) {
      shape.append(slot.takesLetter() ? "_" : mark(slot.text()));
    }
    return shape.toString();
  }
}
