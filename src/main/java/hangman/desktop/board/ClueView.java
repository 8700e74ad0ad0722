package hangman.desktop.board;

import com.formdev.flatlaf.util.UIScale;
import hangman.desktop.drawing.DrawingView;
import hangman.desktop.kit.Note;
import hangman.desktop.kit.Palette;
import hangman.game.PictureClue;
import hangman.match.MatchRound;
import hangman.text.MatchWording;
import java.awt.Dimension;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingConstants;

/** The puzzle with its clue: a line of text above it, a large picture, or both. */
final class ClueView extends JPanel {
  private static final int GAP = 4;
  private static final int PICTURE_GAP = 12;

  /** A picture above the puzzle takes this much of the height, and leaves it at least a row. */
  private static final double HEIGHT_SHARE = 0.66;

  private static final int PUZZLE_ROW = 76;

  /** A picture beside the puzzle takes no more than this much of the width. */
  private static final double WIDTH_SHARE = 0.38;

  /**
   * What the puzzle keeps clear around its slots, and how much taller than wide a row of them is.
   */
  private static final int PUZZLE_MARGINS = 24;

  private static final double ROW_SHAPE = 1.46;

  private final Note text = new Note("clue", 2, SwingConstants.CENTER, "lead");
  private final DrawingView picture = new DrawingView();
  private final JComponent puzzle;
  private int slots = 1;

  ClueView(JComponent puzzle) {
    super(null);
    this.puzzle = puzzle;
    setOpaque(false);
    add(picture);
    add(text);
    add(puzzle);
  }

  /** Shows a round's clue, or else its word's meaning, or else the caption. */
  void show(MatchRound now, String meaning, String caption) {
    slots = Math.max(1, now.round().board().slots().size());
    PictureClue parts = PictureClue.of(now.clue());
    if (now.clue().isEmpty() && meaning.isEmpty()) {
      text.show(caption, Palette.MUTED);
    } else {
      text.show(MatchWording.clue(now, meaning), Palette.INK);
    }
    // The line is kept for a meaning that may come, so that the puzzle does not move for it.
    text.setVisible(now.lacksClue() || !text.getText().isEmpty());
    picture.setPicture(parts.picture());
    picture.setVisible(parts.hasPicture());
    revalidate();
  }

  @Override
  public Dimension getPreferredSize() {
    Dimension size = puzzle.getPreferredSize();
    return new Dimension(size.width, size.height + textHeight());
  }

  /** A picture goes beside a short word and above a long one, so that both are large. */
  @Override
  public void doLayout() {
    int gap = UIScale.scale(PICTURE_GAP);
    int above = (int) Math.min(getHeight() * HEIGHT_SHARE, getHeight() - UIScale.scale(PUZZLE_ROW));
    int beside = (int) Math.min(getHeight(), getWidth() * WIDTH_SHARE);
    if (!picture.isVisible()) {
      stackFrom(0);
    } else if (worth(beside, getWidth() - beside - gap, getHeight())
        > worth(above, getWidth(), getHeight() - above)) {
      picture.setBounds(0, 0, beside, getHeight());
      stackFrom(beside + gap);
    } else {
      int across = text.isVisible() ? getWidth() / 2 : getWidth();
      picture.setBounds(0, 0, across, above - UIScale.scale(GAP));
      text.setBounds(across + gap, 0, getWidth() - across - gap, above);
      puzzle.setBounds(0, above, getWidth(), getHeight() - above);
    }
  }

  /** The picture's side times the area of a slot, if the puzzle is given a box for one row. */
  private double worth(int side, int width, int height) {
    double margins = UIScale.scale(PUZZLE_MARGINS);
    double slot = Math.max(0, Math.min((width - margins) / slots, (height - margins) / ROW_SHAPE));
    return side * slot * slot;
  }

  private void stackFrom(int left) {
    int top = textHeight();
    text.setBounds(left, 0, getWidth() - left, text.getPreferredSize().height);
    puzzle.setBounds(left, top, getWidth() - left, Math.max(0, getHeight() - top));
  }

  private int textHeight() {
    return text.isVisible() ? text.getPreferredSize().height + UIScale.scale(GAP) : 0;
  }
}
