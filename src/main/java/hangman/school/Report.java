package hangman.school;

import hangman.words.Entry;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a class did on one assignment.
 *
 * @param title the assignment's, with a number if another in the same folder has it too
 * @param pupils each pupil's attempt that was started first, by name
 * @param others any later attempts, which are not counted
 */
public record Report(
    String title, Assignment assignment, List<Attempt> pupils, List<Attempt> others) {
  /** As many as a class can go over in one lesson. */
  private static final int MOST_MISSED = 10;

  /**
   * How one word went.
   *
   * @param word its place in the assignment
   * @param played how many pupils won or lost it
   */
  public record WordFigures(int word, int lost, int played, int misses) {}

  /** One report for each assignment, the earliest first. A result handed in twice counts once. */
  static List<Report> of(Collection<Attempt> attempts) {
    Map<String, Map<List<String>, Attempt>> byAssignment = new LinkedHashMap<>();
    for (Attempt attempt :
        attempts.stream()
            .sorted(Comparator.comparing(Attempt::started).thenComparing(Attempt::id))
            .toList()) {
      byAssignment
          .computeIfAbsent(attempt.assignment().id(), id -> new LinkedHashMap<>())
          .merge(
              List.of(attempt.pupil().key(), attempt.id()),
              attempt,
              (one, other) -> other.steps() > one.steps() ? other : one);
    }
    Set<String> titles = new HashSet<>();
    List<Report> reports = new ArrayList<>();
    for (Map<List<String>, Attempt> group : byAssignment.values()) {
      reports.add(ofOne(List.copyOf(group.values()), titles));
    }
    return reports;
  }

  private static Report ofOne(List<Attempt> earliestFirst, Set<String> titles) {
    Assignment assignment = earliestFirst.get(0).assignment();
    String title = assignment.terms().title();
    for (int number = 2; !titles.add(title); number++) {
      title = assignment.terms().title() + " (" + number + ")";
    }
    // A name typed on a machine and left there is no attempt, if the pupil played on another.
    Set<String> played =
        earliestFirst.stream()
            .filter(each -> each.steps() > 0)
            .map(each -> each.pupil().key())
            .collect(Collectors.toSet());
    Map<String, Attempt> first = new HashMap<>();
    List<Attempt> others = new ArrayList<>();
    for (Attempt attempt : earliestFirst) {
      boolean begun = attempt.steps() > 0;
      if ((begun || !played.contains(attempt.pupil().key()))
          && first.putIfAbsent(attempt.pupil().key(), attempt) != null
          && begun) {
        others.add(attempt);
      }
    }
    Collator collator = Collator.getInstance(Locale.ROOT);
    Comparator<Attempt> byName =
        Comparator.comparing((Attempt each) -> each.pupil().name(), collator)
            .thenComparing(each -> each.pupil().key());
    return new Report(
        title, assignment, first.values().stream().sorted(byName).toList(), List.copyOf(others));
  }

  /** Every attempt, with a pupil's later ones just after the one that counts. */
  public List<Attempt> withLaterAttempts() {
    Map<String, List<Attempt>> later =
        others.stream().collect(Collectors.groupingBy(each -> each.pupil().key()));
    return pupils.stream()
        .flatMap(
            first ->
                Stream.concat(
                    Stream.of(first), later.getOrDefault(first.pupil().key(), List.of()).stream()))
        .toList();
  }

  public List<Attempt> unfinished() {
    return pupils.stream().filter(attempt -> !attempt.isFinished()).toList();
  }

  /**
   * The words, by how many pupils lost them, then by how few won them, then by the lives that they
   * cost.
   */
  public List<WordFigures> ranking() {
    int[] lost = new int[assignment.words().size()];
    int[] played = new int[lost.length];
    int[] misses = new int[lost.length];
    for (Attempt attempt : pupils) {
      attempt
          .wordResults()
          .forEach(
              (word, wordResult) -> {
                lost[word] += wordResult.status() == WordResult.Status.LOST ? 1 : 0;
                played[word] += wordResult.status() == WordResult.Status.UNFINISHED ? 0 : 1;
                misses[word] += wordResult.misses();
              });
    }
    return IntStream.range(0, lost.length)
        .mapToObj(word -> new WordFigures(word, lost[word], played[word], misses[word]))
        .sorted(
            Comparator.comparingInt(WordFigures::lost)
                .thenComparingInt(tally -> tally.lost() == 0 ? 0 : -tally.played())
                .thenComparingInt(WordFigures::misses)
                .reversed())
        .toList();
  }

  /** The first few words of the ranking that anyone lost. */
  public List<Entry> mostMissed() {
    return ranking().stream()
        .filter(tally -> tally.lost() > 0)
        .limit(MOST_MISSED)
        .map(this::entry)
        .toList();
  }

  public Entry entry(WordFigures tally) {
    return assignment.words().get(tally.word());
  }
}
