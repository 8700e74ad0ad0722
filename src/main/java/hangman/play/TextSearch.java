package hangman.play;

import hangman.game.Characters;
import hangman.words.Entry;
import java.util.Locale;

/** Looks for a text, whatever its case or accents. */
public final class TextSearch {
  private final String wanted;

  public TextSearch(String text) {
    wanted = plain(Characters.tidy(text));
  }

  public boolean isEmpty() {
    return wanted.isEmpty();
  }

  public boolean isIn(String text) {
    return plain(text).contains(wanted);
  }

  public boolean isIn(Entry entry) {
    return isIn(entry.word()) || isIn(entry.clue());
  }

  private static String plain(String text) {
    return Characters.withoutAccents(text).toLowerCase(Locale.ROOT);
  }
}
