package hangman.desktop.board;

import com.formdev.flatlaf.util.UIScale;
import hangman.desktop.kit.App;
import hangman.desktop.kit.EngineView;
import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Pen;
import hangman.desktop.kit.Tween;
import hangman.engine.GameState;
import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Outcome;
import hangman.game.Secret;
import hangman.game.Slot;
import hangman.text.Messages;
import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.StringJoiner;

/** The letter slots. It holds the focus during play, so that a typed letter is a guess. */
final class PuzzleView extends EngineView {
  private static final int READABLE_UNIT = 20;
  private static final int LARGEST_UNIT = 84;
  private static final int POP_MILLIS = 220;

  private final Tween pop = new Tween(this, POP_MILLIS);
  private Alphabet alphabet = Alphabets.ENGLISH;
  private List<Slot> found = List.of();
  private List<Slot> shown = List.of();
  private int newest = Alphabet.NONE;
  private boolean won;

  PuzzleView(App app) {
    super(app);
    setName("puzzle");
    setFocusable(true);
    addFocusListener(
        new FocusListener() {
          @Override
          public void focusGained(FocusEvent event) {
            repaint();
          }

          @Override
          public void focusLost(FocusEvent event) {
            repaint();
          }
        });
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            requestFocusInWindow();
          }
        });
  }

  @Override
  protected void render(GameState state) {
    alphabet = state.board().alphabet();
    found = state.board().slots();
    shown = state.round().answer().map(Secret::slots).orElse(found);
    won = state.round().isWon();
    newest = state.outcome() instanceof Outcome.Hit hit ? hit.letter() : Alphabet.NONE;
    getAccessibleContext().setAccessibleName(spoken());
    repaint();
  }

  @Override
  protected void react(Outcome outcome, GameState state) {
    pop.moveTo(1, false);
    pop.moveTo(0, app.animates() && outcome instanceof Outcome.Hit);
  }

  /** The puzzle as a screen reader should say it: "C, blank, T". */
  private String spoken() {
    StringJoiner words = new StringJoiner(", ");
    for (Slot slot : shown) {
      words.add(
          slot.isBlank()
              ? Messages.get("puzzle.blank")
              : slot.isSpace() ? Messages.get("puzzle.space") : alphabet.capital(slot.text()));
    }
    return words.toString();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = Pen.smooth(graphics);
    float edge = UIScale.scale(1f);
    Shape card =
        Pen.rounded(edge, edge, getWidth() - 2 * edge, getHeight() - 2 * edge, UIScale.scale(20f));
    Pen.fill(g, Palette.CARD.color(), card);
    if (isFocusOwner()) {
      Pen.stroke(g, Palette.ACCENT.color(), 1.5 * edge, card);
    }
    int margin = UIScale.scale(12);
    PuzzleLayout layout =
        PuzzleLayout.fit(
            shown,
            getWidth() - 2.0 * margin,
            getHeight() - margin,
            UIScale.scale(READABLE_UNIT),
            UIScale.scale(LARGEST_UNIT));
    if (alphabet.isRightToLeft()) {
      layout = layout.mirrored(shown, getWidth() - 2.0 * margin);
    }
    g.translate(margin, margin / 2);
    g.setFont(getFont().deriveFont(Font.BOLD, (float) (layout.unit() * 0.7)));
    for (int i = 0; i < shown.size(); i++) {
      paintSlot(g, i, layout.cells().get(i), layout.unit());
    }
    g.dispose();
  }

  private void paintSlot(Graphics2D g, int index, Rectangle2D cell, double unit) {
    Slot slot = shown.get(index);
    if (!slot.takesLetter()) {
      Pen.centre(g, Palette.INK.color(), slot.text(), cell.getCenterX(), cell.getCenterY());
      return;
    }
    boolean fresh = !slot.isBlank() && slot.letter() == newest;
    boolean missed = found.get(index).isBlank() && !slot.isBlank();
    double lift = fresh ? pop.value() * unit * 0.22 : 0;
    double x = cell.getX() + unit * 0.05;
    double y = cell.getY() - lift;
    Shape tile = Pen.rounded(x, y, unit * 0.9, cell.getHeight(), unit * 0.24);
    Palette fill = missed ? Palette.MISS_SOFT : won || fresh ? Palette.HIT_SOFT : Palette.TILE;
    Palette ink = missed ? Palette.MISS : won || fresh ? Palette.HIT : Palette.INK;
    Pen.fill(g, fill.color(), tile);
    if (missed) {
      float dash = (float) (unit * 0.1);
      g.setColor(ink.color());
      g.setStroke(
          new BasicStroke(
              dash / 3, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {dash}, 0));
      g.draw(tile);
    }
    if (slot.isBlank()) {
      double line = cell.getMaxY() - unit * 0.2;
      Shape underline = Pen.lines(x + unit * 0.18, line, x + unit * 0.72, line);
      Pen.stroke(g, Palette.MUTED.color(), unit * 0.06, underline);
    } else {
      String letter = alphabet.capital(slot.text());
      Pen.centre(g, ink.color(), letter, cell.getCenterX(), cell.getCenterY() - lift);
    }
  }
}
