package hangman.text;

import hangman.messages.Messages;
import hangman.store.progress.Practice;

/** Puts practice into words. */
public final class PracticeWording {
  private PracticeWording() {}

  /** How many words are due, or else that none is and when the next are, or that there are none. */
  public static String of(Practice practice) {
    return practice.daysToWait() == 0
        ? briefly(practice)
        : Messages.get("stats.due.notYet", briefly(practice));
  }

  /** As {@link #of(Practice)}, in one short sentence. */
  public static String briefly(Practice practice) {
    if (practice.words().isEmpty()) {
      return Messages.get("stats.due.none");
    }
    int days = practice.daysToWait();
    int words = practice.dueAfter(days).size();
    String key = "stats.due." + (days == 0 ? "today" : days == 1 ? "tomorrow" : "later");
    return Messages.get(key, Messages.number(words), days);
  }
}
