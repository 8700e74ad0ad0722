package hangman.match;

import hangman.engine.Background;
import hangman.engine.PendingWork;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Looks up what the word on the board means, away from the engine's thread. */
final class MeaningSearch {
  private final Background background;
  private final Function<MatchRound, String> lookUp;
  private final PendingWork work;
  private final Runnable onFound;
  private String word = "";
  private @Nullable String meaning = "";

  MeaningSearch(
      Background background,
      Function<MatchRound, String> lookUp,
      Executor commands,
      Runnable onFound) {
    this.background = background;
    this.lookUp = lookUp;
    this.onFound = onFound;
    work = new PendingWork(commands);
  }

  /** Starts on a round's word, as soon as it has one. */
  void follow(@Nullable MatchRound now) {
    String wanted = now != null && now.lacksClue() ? now.settledWord() : "";
    if (!wanted.equals(word)) {
      work.drop();
      word = wanted;
      meaning = wanted.isEmpty() ? "" : null;
      if (now != null && meaning == null) {
        work.run(background, () -> lookUp.apply(now), this::found);
      }
    }
  }

  private void found(String text) {
    meaning = text;
    onFound.run();
  }

  /** Empty while the search is on; an empty text if the word has no meaning to show. */
  Optional<String> meaning() {
    return Optional.ofNullable(meaning);
  }

  void drop() {
    work.drop();
  }
}
