package hangman.desktop.board;

import hangman.desktop.kit.App;
import hangman.desktop.kit.EngineView;
import hangman.desktop.kit.Ui;
import hangman.engine.GameState;
import hangman.engine.Score;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** Each side's points, with the side that is guessing picked out. */
public final class ScoreView extends EngineView {
  private Score shown = Score.NONE;

  public ScoreView(App app) {
    super(app);
    setLayout(Ui.grid("insets 0, gap 6, alignx center"));
    Ui.named(this, "score");
  }

  @Override
  protected void render(GameState state) {
    Score score = state.score();
    if (score.equals(shown)) {
      return;
    }
    shown = score;
    removeAll();
    for (int side = 0; side < score.names().size(); side++) {
      boolean guessing = side == score.turn();
      JPanel chip = Ui.panel("insets 5 12 5 12, gap 8", "", "");
      Ui.styled(chip, guessing ? "turn" : "card");
      JLabel name = Ui.label(score.names().get(side), guessing ? "strong" : "");
      JLabel points = Ui.label(score.points().get(side).toString(), "heading");
      name.setName("score.name." + side);
      points.setName("score.points." + side);
      chip.add(name, "wmin 20");
      chip.add(points);
      add(chip, "wmin 50");
    }
    revalidate();
    repaint();
  }
}
