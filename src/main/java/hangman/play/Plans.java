package hangman.play;

import hangman.game.Rules;
import hangman.match.Clues;
import hangman.match.Goal;
import hangman.match.Mode;
import hangman.match.Plan;
import hangman.match.WordSource;
import hangman.messages.Messages;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import hangman.solo.Level;
import hangman.solo.Library;
import java.util.ArrayList;
import java.util.List;

/** The plan that the settings now make for each way to play. */
public final class Plans {
  private Plans() {}

  static Plan solo(Preferences chosen) {
    WordSource words = WordSource.from(chosen.get(Setting.LIST), chosen.level());
    if (chosen.isRacing()) {
      // A letter given as a hint would be a miss saved.
      return new Plan(
          Mode.RACE,
          youAndComputer(),
          chosen.rules(),
          chosen.get(Setting.EXACT_ACCENTS),
          words,
          chosen.get(Setting.CLUES),
          false,
          Goal.ENDLESS,
          0);
    }
    return plan(
        chosen,
        Mode.SOLO,
        List.of(Messages.get("computer.you")),
        words,
        chosen.get(Setting.CLUES),
        Goal.ENDLESS,
        0);
  }

  static Plan friends(Preferences chosen, List<String> names) {
    return plan(
        chosen,
        Mode.FRIENDS,
        names,
        WordSource.SET_BY_PEOPLE,
        Clues.ALWAYS,
        Goal.firstTo(chosen.get(Setting.FIRST_TO)),
        0);
  }

  public static Plan computer(Preferences chosen) {
    return plan(
        chosen,
        Mode.COMPUTER,
        youAndComputer(),
        WordSource.SET_BY_PEOPLE,
        Clues.ALWAYS,
        Goal.ENDLESS,
        0);
  }

  private static List<String> youAndComputer() {
    return List.of(Messages.get("computer.you"), Messages.get("computer.name"));
  }

  /** The evil setter on every common word of one length. */
  public static Plan unmasked(Preferences chosen, int length) {
    return new Plan(
        Mode.UNMASKED,
        List.of(Messages.get("computer.you")),
        Rules.STANDARD.withLives(chosen.get(Setting.LIVES)),
        false,
        new WordSource(
            Library.idOfAny(chosen.get(Setting.WORDS_LANGUAGE)), Level.EVIL, length, "", List.of()),
        Clues.NEVER,
        Goal.ENDLESS,
        0);
  }

  /** One game of the arena's, shown again. */
  public static Plan watched(Rules rules) {
    return new Plan(
        Mode.WATCHED,
        List.of(Messages.get("computer.name")),
        rules,
        false,
        WordSource.SET_BY_PEOPLE,
        Clues.ALWAYS,
        Goal.ENDLESS,
        0);
  }

  public static Plan forClass(Preferences chosen) {
    Mode stored = chosen.get(Setting.CLASS_MODE);
    Mode mode = stored.isForClass() ? stored : Mode.SHARED_WORD;
    List<String> names =
        mode == Mode.WHOLE_CLASS
            ? List.of(Messages.get("class.everyone"), Messages.get("class.picture"))
            : teamNames(chosen);
    int words =
        mode == Mode.WORD_EACH
            ? chosen.get(Setting.CLASS_WORDS_EACH) * names.size()
            : chosen.get(Setting.CLASS_WORDS);
    String list = chosen.get(Setting.CLASS_LIST);
    // A teacher's own words are all meant.
    boolean shortOnly = chosen.get(Setting.YOUNG) && Library.ownName(list).isEmpty();
    return plan(
        chosen,
        mode,
        names,
        WordSource.from(list, shortOnly ? Level.SHORT : Level.MIXED),
        chosen.get(Setting.CLASS_CLUES),
        Goal.ofRounds(words),
        chosen.get(Setting.CLASS_SECONDS));
  }

  private static List<String> teamNames(Preferences chosen) {
    List<String> names = new ArrayList<>();
    for (int team = 0; team < chosen.get(Setting.TEAMS); team++) {
      String name = chosen.get(Setting.teamName(team));
      names.add(name.isEmpty() ? Messages.get("teams.name", team + 1) : name);
    }
    return names;
  }

  private static Plan plan(
      Preferences chosen,
      Mode mode,
      List<String> names,
      WordSource words,
      Clues clues,
      Goal goal,
      int seconds) {
    return new Plan(
        mode,
        names,
        chosen.rules(),
        chosen.get(Setting.EXACT_ACCENTS),
        words,
        clues,
        goal,
        seconds);
  }
}
