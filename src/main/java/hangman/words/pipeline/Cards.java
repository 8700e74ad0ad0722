package hangman.words.pipeline;

import java.util.ArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gathers lines into cards. A line that belongs to no other starts one. */
final class Cards implements Stage {
  /** More lines than this would not fit in a clue. */
  private static final int MAX_LINES = 50;

  private final CardStyle style;
  private final Consumer<Card> cards;
  private @Nullable Card open;
  private @Nullable ListRow current;

  Cards(CardStyle style, Consumer<Card> cards) {
    this.style = style;
    this.cards = cards;
  }

  @Override
  public void take(ListRow row) {
    settle(row);
    current = row;
  }

  @Override
  public void finish() {
    settle(null);
    close();
  }

  private void settle(@Nullable ListRow next) {
    if (current == null) {
      return;
    }
    if (open != null && open.below().size() < MAX_LINES && style.extend(open, current, next)) {
      open.below().add(current);
    } else {
      close();
      open = new Card(current, new ArrayList<>());
    }
  }

  private void close() {
    if (open != null) {
      cards.accept(open);
    }
  }
}
