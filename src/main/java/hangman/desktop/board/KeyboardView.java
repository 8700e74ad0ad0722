package hangman.desktop.board;

import hangman.desktop.kit.EngineView;
import hangman.desktop.kit.Ui;
import hangman.engine.GameState;
import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Board;
import hangman.match.MatchEngine;
import hangman.players.Thought;
import hangman.settings.Preferences;
import hangman.settings.Setting;
import hangman.text.Wording;
import java.awt.ComponentOrientation;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;

/** The on-screen keys. They are one tab stop; the arrow keys move among them. */
final class KeyboardView extends EngineView {
  private static final int KEYS_IN_A_ROW = 17;
  private static final int MOST_ROWS = 4;

  private final LetterInput input;
  private final List<Key> keys = new ArrayList<>();
  private final Preferences preferences;

  /** All that the keys were built from. */
  private List<Object> look = List.of();

  KeyboardView(MatchEngine match, Preferences preferences, LetterInput input) {
    super(match);
    this.preferences = preferences;
    this.input = input;
    setLayout(Ui.grid("insets 0, gap 3 3, fillx", "[center]"));
    Ui.named(this, "keyboard");
  }

  @Override
  protected void render(GameState state) {
    Board board = state.board();
    boolean young = preferences.get(Setting.YOUNG);
    List<Object> wanted = List.of(board.alphabet(), young, preferences.hasSmallLetters());
    if (!wanted.equals(look)) {
      look = wanted;
      build(board.alphabet(), young);
    }
    List<Integer> misses = board.misses();
    boolean spelling = input.draft().isPresent();
    boolean pressable =
        spelling || ((state.computer() == null || input.isPointing()) && !state.round().isOver());
    Thought thought = state.thought();
    int lit =
        spelling
            ? Alphabet.NONE
            : input.pointedAt(board).orElse(thought == null ? Alphabet.NONE : thought.letter());
    for (int i = 0; i < keys.size(); i++) {
      int letter = board.alphabet().letters().get(i);
      Key key = keys.get(i);
      key.setEnabled(pressable);
      if (board.hasTried(letter)) {
        key.mark(misses.contains(letter) ? Key.Mark.MISS : Key.Mark.HIT);
      } else {
        key.mark(letter == lit ? Key.Mark.NEXT : Key.Mark.UNTRIED);
      }
    }
  }

  private void build(Alphabet letters, boolean young) {
    removeAll();
    keys.clear();
    int count = letters.letters().size();
    int rows = Math.min(MOST_ROWS, (count + KEYS_IN_A_ROW - 1) / KEYS_IN_A_ROW);
    int columns = (count + rows - 1) / rows;
    int width = young ? 72 : 54;
    int height = rows > 2 ? (young ? 138 : 102) / rows : young ? 62 : 44;
    String size = "w 14:" + width + ":" + width + ", sgx key, h " + height + "!, cell 0 ";
    for (int letter : letters.letters()) {
      int index = keys.size();
      Key key =
          new Key(Wording.letter(letters, letter), young && Alphabets.isVowel(letters, letter));
      key.setName("key." + letters.capital(letter));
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
