package hangman.assignment;

import hangman.match.Event;
import hangman.match.MatchLog;
import hangman.match.MatchRound;
import hangman.match.MatchState;
import hangman.match.Supply;
import hangman.words.Entry;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * One pupil's go at an assignment, on one machine.
 *
 * @param id the same in every copy of this attempt, however far on
 * @param efforts by the word's place in the assignment, for the words that have been reached
 */
public record Attempt(
    Assignment assignment, Pupil pupil, String id, Instant started, Map<Integer, Effort> efforts) {
  public Effort on(int word) {
    return efforts.getOrDefault(word, Effort.NONE);
  }

  public int count(Effort.Status status) {
    return (int) efforts.values().stream().filter(effort -> effort.status() == status).count();
  }

  /** How many words have been won or lost. */
  public int done() {
    return count(Effort.Status.WON) + count(Effort.Status.LOST);
  }

  public boolean isFinished() {
    return done() == assignment.words().size();
  }

  int steps() {
    return efforts.values().stream().mapToInt(Effort::steps).sum();
  }

  /** The words that were lost, or won only with letters given. */
  public List<Entry> toPractise() {
    return IntStream.range(0, assignment.words().size())
        .filter(word -> on(word).status() == Effort.Status.LOST || on(word).wasGivenLetters())
        .mapToObj(assignment.words()::get)
        .toList();
  }

  /** The attempt as a match played in the pupil's {@code order} now has it. */
  Attempt after(MatchState match, List<Integer> order) {
    Map<Integer, Effort> now = new HashMap<>();
    List<MatchRound> rounds = match.rounds();
    for (int round = 0; round < rounds.size(); round++) {
      now.put(order.get(round), Effort.of(rounds.get(round).round()));
    }
    return new Attempt(assignment, pupil, id, started, Map.copyOf(now));
  }

  /** Its match, played as far as the attempt has got and on to the next word. */
  MatchLog replay(List<Integer> order) {
    MatchLog log =
        new MatchLog(assignment.plan(pupil, order.stream().map(assignment.words()::get).toList()));
    for (int word : order) {
      log.add(Supply.inOrder(log.state()));
      on(word).replayOn(log);
      if (log.state().phase() == MatchState.Phase.GUESSING) {
        break;
      }
      log.add(new Event.Next());
    }
    return log;
  }
}
