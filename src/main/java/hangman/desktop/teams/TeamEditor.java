package hangman.desktop.teams;

import hangman.desktop.kit.EngineView;
import hangman.desktop.kit.Ui;
import hangman.engine.LiveRound;
import hangman.match.MatchEngine;
import java.awt.event.KeyEvent;
import javax.swing.JTextField;

/** Renames one team, or gives or takes a point. The countdown waits meanwhile. */
final class TeamEditor extends EngineView {
  private final JTextField name = Ui.field(new JTextField(), "class.rename");
  private final Runnable onClose;
  private int team;
  private String shownName = "";

  TeamEditor(MatchEngine match, Runnable onClose) {
    super(match);
    this.onClose = onClose;
    name.addActionListener(event -> close());
    Ui.bind(name, WHEN_FOCUSED, KeyEvent.VK_ESCAPE, this::cancel);
    setLayout(Ui.grid("insets 0, fill, gap 4", "[][grow, fill][][][]"));
    add(Ui.labelFor(name));
    add(name, "wmin 60");
    add(Ui.styled(Ui.button("class.minus", () -> match.adjust(team, -1)), "heading"));
    add(Ui.styled(Ui.button("class.plus", () -> match.adjust(team, 1)), "heading"));
    add(Ui.primaryButton("class.done", this::close));
  }

  /** The name is not given the focus, which on a touch board would bring up a keyboard. */
  void open(int number) {
    rename();
    team = number;
    shownName = "";
    setVisible(true);
    match.hold(true);
    refresh();
  }

  void close() {
    if (isVisible()) {
      rename();
      cancel();
    }
  }

  private void cancel() {
    onClose.run();
    setVisible(false);
    match.hold(false);
  }

  private void rename() {
    if (isVisible()) {
      match.rename(team, name.getText());
    }
  }

  @Override
  protected void render(LiveRound state) {
    String now = match.state().banked().get(team).name();
    if (!now.equals(shownName)) {
      shownName = now;
      name.setText(now);
    }
  }
}
