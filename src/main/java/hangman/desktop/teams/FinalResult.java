package hangman.desktop.teams;

import hangman.desktop.board.Form;
import hangman.desktop.kit.App;
import hangman.desktop.kit.Ui;
import hangman.engine.Score;
import hangman.text.Messages;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JPanel;

/** The page that ends a match. */
final class FinalResult {
  private FinalResult() {}

  static Form of(App app, Score score, Runnable again, Runnable undo) {
    List<Integer> sides =
        IntStream.range(0, score.names().size())
            .boxed()
            .sorted(Comparator.comparingInt(score::place))
            .toList();
    List<String> winners =
        sides.stream().filter(side -> score.place(side) == 1).map(score.names()::get).toList();
    Form page = new Form(app);
    page.setTitle(
        winners.size() == 1
            ? Messages.get("teams.winner", winners.get(0))
            : Messages.get("teams.draw"));
    for (int side : sides) {
      JPanel row =
          Ui.styled(
              Ui.panel("insets 6 14 6 14, fillx, gap 12", "[][grow, fill][]", ""),
              score.place(side) == 1 ? "turn" : "tile");
      row.add(Ui.label(Integer.toString(score.place(side)), "lead muted"));
      row.add(Ui.label(score.names().get(side), "lead"), "wmin 0");
      row.add(Ui.label(Messages.count("teams.points", score.points().get(side)), "lead"));
      page.addWide(row);
    }
    page.addButton("teams.again", again);
    page.addButton("teams.back", undo);
    return page;
  }
}
