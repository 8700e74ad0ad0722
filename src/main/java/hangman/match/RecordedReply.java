package hangman.match;

import hangman.game.Board;
import hangman.game.Characters;
import hangman.game.Notes;
import hangman.game.Secret;
import hangman.game.Setter;
import hangman.game.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Stands in for a setter whose reply to one guess is on record. */
record RecordedReply(Setter setter, List<String> reply) implements Setter {
  @Override
  public List<Slot> opening() {
    return setter.opening();
  }

  @Override
  public List<Slot> reply(Board board, int letter) {
    List<Slot> slots = new ArrayList<>(board.slots());
    for (int i = 0; i < slots.size(); i++) {
      if (slots.get(i).isBlank() && Characters.isLetter(reply.get(i))) {
        slots.set(i, Slot.showing(reply.get(i), board.alphabet()));
      }
    }
    return slots;
  }

  @Override
  public Setter afterReply() {
    return setter.afterReply();
  }

  @Override
  public boolean accepts(Board board, String keys) {
    return board.alphabet().spell(Notes.without(String.join("", reply))).equals(keys);
  }

  @Override
  public boolean searches() {
    return setter.searches();
  }

  @Override
  public Optional<Secret> answer(Board board) {
    return Optional.of(Secret.listed(String.join("", reply), board.alphabet(), board.rules()));
  }
}
