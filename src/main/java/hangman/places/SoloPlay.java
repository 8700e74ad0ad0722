package hangman.places;

import static java.util.Objects.requireNonNull;

import hangman.game.Round;
import hangman.match.Event;
import hangman.match.MatchEngine;
import hangman.match.MatchRound;
import hangman.match.MatchState;
import hangman.match.Plan;
import hangman.settings.Preferences;
import hangman.settings.Setting;
import hangman.solo.Level;
import hangman.solo.Library;
import hangman.text.MatchWording;
import hangman.text.Messages;
import hangman.words.Pack;
import java.util.Optional;
import java.util.function.Consumer;

/** Solo play: one word after another, each under the settings as they are when it is dealt. */
public final class SoloPlay {
  private final Seat seat;
  private final Preferences preferences;
  private final Consumer<String> tell;

  public SoloPlay(Seat seat, Preferences preferences, Consumer<String> tell) {
    this.seat = seat;
    this.preferences = preferences;
    this.tell = tell;
    seat.watch(this::keepGoing);
    keepGoing();
  }

  public Seat seat() {
    return seat;
  }

  /** A list that has nothing to deal is given up for everyday words, now and at later launches. */
  private void keepGoing() {
    MatchState state = seat.match().map(MatchEngine::state).orElse(null);
    if (state != null && state.ending() instanceof Event.RanOut) {
      tell.accept(MatchWording.ranOut(state));
      if (preferences.get(Setting.LIST).equals(state.plan().words().listId())) {
        String usual = UsualWords.listId(preferences);
        preferences.set(
            Setting.LIST, usual.equals(state.plan().words().listId()) ? Pack.EVERYDAY.id() : usual);
      }
    }
    if (state == null || state.phase() == MatchState.Phase.FINISHED) {
      seat.carryOn(Plans.solo(preferences));
    }
  }

  /** Moves on from a round that is over. */
  public void next() {
    if (seat.match().filter(match -> match.state().allows(new Event.Next())).isPresent()) {
      MatchEngine before = seat.match().orElseThrow();
      if (seat.suit(Plans.solo(preferences)) == before) {
        before.next();
      }
    }
  }

  /** A word that has not been touched is dealt again if the settings have changed since. */
  public void followSettings() {
    if (round().filter(round -> !round.isBegun() && !round.isOver()).isPresent()
        && !seat.match().orElseThrow().state().plan().equals(Plans.solo(preferences))) {
      seat.carryOn(Plans.solo(preferences));
    }
  }

  /** Plays a list, and remembers it for the next launch. */
  public void play(String listId) {
    preferences.chooseList(Setting.LIST, listId);
    changeWords();
  }

  /** Someone who asks for a list by name wants its words and clues, not the evil setter. */
  public void playWordsOf(String listId) {
    if (preferences.get(Setting.LEVEL) == Level.EVIL) {
      preferences.set(Setting.LEVEL, Level.MIXED);
    }
    play(listId);
  }

  /** A pack leaves the evil setter few words to dodge among, so that level takes the dictionary. */
  public void play(Level level) {
    preferences.set(Setting.LEVEL, level);
    if (level == Level.EVIL) {
      preferences.set(Setting.RACE, false);
    }
    String listId = preferences.get(Setting.LIST);
    play(
        Pack.named(listId)
            .filter(pack -> level == Level.EVIL)
            .map(pack -> Library.idOfAny(pack.language()))
            .orElse(listId));
  }

  /**
   * Turns the race on or off. It needs a real word, and a word that has been begun is played out.
   */
  public void race(boolean wanted) {
    preferences.set(Setting.RACE, wanted);
    if (wanted && preferences.get(Setting.LEVEL) == Level.EVIL) {
      preferences.set(Setting.LEVEL, Level.MIXED);
    }
    if (round().filter(round -> round.isBegun() && !round.isOver()).isPresent()) {
      tell.accept(Messages.get(wanted ? "race.next" : "race.last"));
    } else {
      seat.carryOn(Plans.solo(preferences));
    }
  }

  /** Walking away from a word that has been begun loses it; asking for the same list keeps it. */
  private void changeWords() {
    Plan plan = Plans.solo(preferences);
    if (round().filter(round -> round.isBegun() && !round.isOver()).isPresent()) {
      MatchEngine match = seat.match().orElseThrow();
      if (match.state().plan().words().equals(plan.words())) {
        return;
      }
      match.giveUp();
      // Among the missed words it is about to be dealt again.
      boolean comesBack = plan.words().listId().equals(Library.MISSED);
      tell.accept(
          Messages.get(
              comesBack ? "solo.left.unnamed" : "solo.left",
              requireNonNull(match.state().current()).word()));
    }
    seat.carryOn(plan);
  }

  private Optional<Round> round() {
    return seat.match().map(match -> match.state().current()).map(MatchRound::round);
  }
}
