package hangman.school;

import hangman.game.Characters;
import java.util.Locale;
import java.util.Optional;

/** Someone's name as they typed it. It is any text, and never a path. */
public record Pupil(String name) {
  public static final int LONGEST_NAME = 80;

  /** Empty if the text is blank, too long or garbled. */
  public static Optional<Pupil> named(String typed) {
    String name = Characters.tidy(typed);
    boolean usable =
        !name.isEmpty()
            && name.codePointCount(0, name.length()) <= LONGEST_NAME
            && !Characters.isGarbled(name);
    return usable ? Optional.of(new Pupil(name)) : Optional.empty();
  }

  /** The same however the name is capitalised. */
  public String key() {
    return name.replace('İ', 'I')
        .toUpperCase(Locale.ROOT)
        .toLowerCase(Locale.ROOT)
        .replace("ß", "ss");
  }
}
