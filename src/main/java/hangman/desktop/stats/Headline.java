package hangman.desktop.stats;

import hangman.desktop.kit.Note;
import hangman.desktop.kit.Ui;
import hangman.messages.Messages;
import javax.swing.JPanel;
import javax.swing.SwingConstants;

/** One large figure, with its name above and a detail beneath. */
final class Headline {
  final JPanel panel = Ui.card("insets 5 12 6 8, wrap, fillx, gap 0 0", "[fill]", "");

  private final Note figure;
  private final Note detail;

  Headline(String key) {
    figure = new Note(key + ".figure", 1, SwingConstants.LEADING, "title");
    detail = new Note(key + ".detail", 1, SwingConstants.LEADING, "small muted");
    Note name = Note.of(key, 1, "small strong");
    panel.add(name);
    panel.add(figure);
    panel.add(detail);
    show(Messages.get("stats.blank"), "");
  }

  void show(String number, String more) {
    figure.setText(number);
    detail.setText(more);
  }
}
