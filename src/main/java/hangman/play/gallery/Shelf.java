package hangman.play.gallery;

import hangman.messages.Messages;
import java.util.List;

/** Cards under one heading. */
public record Shelf(String headingKey, List<ListCard> cards) {
  public String heading() {
    return Messages.get(headingKey);
  }
}
