package hangman.players;

import static java.util.stream.Collectors.joining;

import hangman.game.Assets;
import hangman.words.Classroom;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Which of the entries that the English expert knows it may name among its likeliest. */
final class ShownWords {
  /**
   * The word counts include such as "xxxxxx", and no English word has a letter three times running.
   */
  private static final Pattern JUNK = Pattern.compile("([a-hj-z])\\1\\1");

  private ShownWords() {}

  static Predicate<String> load() {
    Pattern unfitTitles =
        Pattern.compile(Assets.text("english/unfit-titles.txt").lines().collect(joining("|")));
    return entry ->
        Classroom.isFit(entry) && !JUNK.matcher(entry).find() && !unfitTitles.matcher(entry).find();
  }
}
