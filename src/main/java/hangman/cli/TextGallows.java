package hangman.cli;

import hangman.game.Board;
import java.util.List;

/** The hanged figure in text. */
final class TextGallows {
  private static final int PARTS = 6;

  /** Head, body, left arm, right arm, left leg, right leg. */
  private static final List<String> STAGES =
      List.of(
          "",
          "  _\n |_|\n",
          "  _\n |_|\n  |\n  |\n",
          "  _\n |_|\n--|\n  |\n",
          "  _\n |_|\n--|--\n  |\n",
          "  _\n |_|\n--|--\n  |\n /\n",
          "  _\n |_|\n--|--\n  |\n / \\\n");

  private TextGallows() {}

  /** The parts earned so far. The first miss always shows, and only the last finishes it. */
  static String bare(Board board) {
    int lost = board.livesLost();
    return STAGES.get(lost == 0 ? 0 : Math.max(1, lost * PARTS / board.rules().lives()));
  }

  static String onGallows(Board board) {
    List<String> rows = bare(board).lines().toList();
    StringBuilder picture = new StringBuilder("  +-----+\n");
    for (int row = 0; row < 5; row++) {
      picture.append(row < rows.size() ? "  |   " + rows.get(row) : "  |").append('\n');
    }
    return picture.append("==+========").toString();
  }
}
