package hangman.desktop.board;

import hangman.desktop.kit.EngineView;
import hangman.desktop.kit.Ui;
import hangman.engine.GameState;
import hangman.game.Alphabet;
import hangman.game.Board;
import hangman.match.MatchEngine;
import hangman.players.Thought;
import java.awt.ComponentOrientation;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The on-screen keys. They are one tab stop; the arrow keys move among them. */
final class KeyboardView extends EngineView {
  private static final int KEYS_IN_A_ROW = 17;
  private static final int MOST_ROWS = 4;

  private final LetterInput input;
  private final List<Key> keys = new ArrayList<>();
  private @Nullable Alphabet alphabet;

  KeyboardView(MatchEngine match, LetterInput input) {
    super(match);
    this.input = input;
    setLayout(Ui.grid("insets 0, gap 3 3, fillx", "[center]"));
    Ui.named(this, "keyboard");
  }

  @Override
  protected void render(GameState state) {
    Board board = state.board();
    if (!board.alphabet().equals(alphabet)) {
      alphabet = board.alphabet();
      build(board.alphabet());
    }
    List<Integer> misses = board.misses();
    boolean spelling = input.draft().isPresent();
    boolean pressable =
        spelling || ((state.computer() == null || input.isPointing()) && !state.round().isOver());
    Thought thought = spelling ? null : state.thought();
    for (int i = 0; i < keys.size(); i++) {
      int letter = board.alphabet().letters().get(i);
      Key key = keys.get(i);
      key.setEnabled(pressable);
      if (board.hasTried(letter)) {
        key.mark(misses.contains(letter) ? Key.Mark.MISS : Key.Mark.HIT);
      } else {
        key.mark(thought != null && thought.letter() == letter ? Key.Mark.NEXT : Key.Mark.UNTRIED);
      }
    }
  }

  private void build(Alphabet letters) {
    removeAll();
    keys.clear();
    int count = letters.letters().size();
    int rows = Math.min(MOST_ROWS, (count + KEYS_IN_A_ROW - 1) / KEYS_IN_A_ROW);
    int columns = (count + rows - 1) / rows;
    String size = "w 14:54:54, sgx key, h " + (rows > 2 ? 102 / rows : 44) + "!, cell 0 ";
    for (int letter : letters.letters()) {
      int index = keys.size();
      Key key = new Key(letters.capital(letter));
      key.setFocusable(index == 0);
      key.addActionListener(event -> input.press(Character.toString(letter)));
      keys.add(key);
      add(key, size + index / columns);
    }
    boolean mirrored = letters.isRightToLeft();
    setComponentOrientation(
        mirrored ? ComponentOrientation.RIGHT_TO_LEFT : ComponentOrientation.LEFT_TO_RIGHT);
    bindArrow(KeyEvent.VK_LEFT, mirrored ? 1 : -1);
    bindArrow(KeyEvent.VK_RIGHT, mirrored ? -1 : 1);
    bindArrow(KeyEvent.VK_UP, -columns);
    bindArrow(KeyEvent.VK_DOWN, columns);
    Ui.bind(
        this, WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, KeyEvent.VK_ENTER, () -> focused().doClick(0));
    revalidate();
    repaint();
  }

  private void bindArrow(int keyCode, int distance) {
    Ui.bind(
        this,
        WHEN_ANCESTOR_OF_FOCUSED_COMPONENT,
        keyCode,
        () -> {
          Key from = focused();
          Key to = keys.get(Math.floorMod(keys.indexOf(from) + distance, keys.size()));
          if (to != from) {
            to.setFocusable(true);
            to.requestFocusInWindow();
            from.setFocusable(false);
          }
        });
  }

  private Key focused() {
    return keys.stream().filter(Key::isFocusable).findFirst().orElseThrow();
  }
}
