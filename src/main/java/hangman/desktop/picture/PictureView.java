package hangman.desktop.picture;

import hangman.desktop.kit.EngineView;
import hangman.desktop.kit.Tween;
import hangman.desktop.kit.Ui;
import hangman.desktop.sound.Speaker;
import hangman.desktop.sound.Tune;
import hangman.engine.LiveRound;
import hangman.game.Board;
import hangman.game.Move;
import hangman.game.Outcome;
import hangman.game.Round;
import hangman.match.MatchEngine;
import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import hangman.text.Wording;
import java.awt.Graphics;
import java.util.List;

/** The picture in its landscape, animated from one guess to the next. */
public final class PictureView extends EngineView {
  private static final int STROKE_MILLIS = 250;
  private static final int ENDING_MILLIS = 1400;

  private final Tween danger = new Tween(this, STROKE_MILLIS);
  private final Tween ending = new Tween(this, ENDING_MILLIS);
  private final Preferences preferences;
  private final SoundButton sound;
  private final PictureButton change;
  private Picture.Mood mood = Picture.Mood.CALM;

  public PictureView(MatchEngine match, Preferences preferences) {
    super(match);
    this.preferences = preferences;
    Ui.named(this, "picture");
    sound = new SoundButton(preferences);
    change = new PictureButton(preferences, match::restate);
    setLayout(Ui.grid("insets 5, wrap, gap 3, hidemode 3"));
    add(sound, "w 30!, h 30!");
    add(change, "w 30!, h 30!");
  }

  @Override
  protected void react(Outcome outcome, LiveRound state) {
    if (preferences.get(Setting.SOUND)) {
      Tune.after(outcome, state.round()).ifPresent(tune -> Speaker.play(tune, preferences));
    }
  }

  @Override
  protected void render(LiveRound state) {
    Board board = state.board();
    boolean glide = preferences.get(Setting.ANIMATE) && isShowing() && state.round().isBegun();
    sound.follow();
    change.follow();
    // Young players get no gallows.
    change.setVisible(
        !preferences.get(Setting.YOUNG) && match.state().plan().way().letsPlayerChoosePicture());
    mood = moodOf(state.round());
    danger.moveTo(mood == Picture.Mood.LOST ? 1 : dangerOf(board), glide);
    ending.moveTo(state.round().isOver() ? 1 : 0, glide && state.round().isOver());
    getAccessibleContext().setAccessibleDescription(Wording.livesLeft(board));
  }

  /** With many lives the first miss still draws a whole part, and the others share the rest. */
  private static double dangerOf(Board board) {
    int lives = board.rules().lives();
    int lost = board.livesLost();
    if (lost == 0 || lives <= Picture.PARTS) {
      return (double) lost / lives;
    }
    return (1 + (Picture.PARTS - 1.0) * (lost - 1) / (lives - 1)) / Picture.PARTS;
  }

  private static Picture.Mood moodOf(Round round) {
    List<Move> moves = round.board().moves();
    if (round.isOver()) {
      return round.isWon() ? Picture.Mood.WON : Picture.Mood.LOST;
    }
    if (moves.isEmpty()) {
      return Picture.Mood.CALM;
    }
    return moves.get(moves.size() - 1).costsLife() ? Picture.Mood.WORRIED : Picture.Mood.GLAD;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Picture.Scene scene = new Picture.Scene(danger.value(), mood, ending.value());
    Landscape.paint(graphics, getSize(), Picture.chosen(preferences), scene);
  }
}
