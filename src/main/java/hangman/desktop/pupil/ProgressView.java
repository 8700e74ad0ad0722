package hangman.desktop.pupil;

import com.formdev.flatlaf.util.UIScale;
import hangman.desktop.kit.EngineView;
import hangman.desktop.kit.Palette;
import hangman.desktop.kit.Pen;
import hangman.desktop.kit.Ui;
import hangman.desktop.print.WordResultMark;
import hangman.engine.LiveRound;
import hangman.game.Round;
import hangman.match.MatchEngine;
import hangman.match.MatchRound;
import hangman.school.WordResult;
import hangman.text.MatchWording;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** Which word this is, beside a strip with a part for each word: won, lost or still to come. */
final class ProgressView extends EngineView {
  private final JLabel place = Ui.label("", "strong");

  ProgressView(MatchEngine match) {
    super(match);
    place.setName("pupil.progress");
    setLayout(Ui.grid("insets 0, fillx, gap 12", "[][grow, fill]"));
    add(place);
    add(new Strip(), "h 16!");
  }

  @Override
  protected void render(LiveRound state) {
    place.setText(MatchWording.progress(match.state()));
    repaint();
  }

  private final class Strip extends JPanel {
    Strip() {
      setOpaque(false);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
      Graphics2D g = Pen.smooth(graphics);
      List<MatchRound> rounds = match.state().rounds();
      int words = match.state().length();
      double step = (double) getWidth() / words;
      double width = step - Math.min(step / 5, UIScale.scale(4f));
      for (int word = 0; word < words; word++) {
        Round round = word < rounds.size() ? rounds.get(word).round() : null;
        Palette fill =
            round == null
                ? Palette.LINE
                : round.isWon() ? Palette.HIT : round.isOver() ? Palette.MISS : Palette.ACCENT;
        Pen.fill(
            g, fill.color(), Pen.rounded(word * step, 0, width, getHeight(), getHeight() / 2.0));
        if (round != null && round.isOver() && width > getHeight()) {
          WordResultMark.paint(
              g,
              WordResult.of(round),
              Palette.ON_ACCENT.color(),
              word * step + width / 2,
              getHeight() / 2.0,
              getHeight() * 1.3);
        }
      }
      g.dispose();
    }
  }
}
