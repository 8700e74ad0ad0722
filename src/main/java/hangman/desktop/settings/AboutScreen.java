package hangman.desktop.settings;

import static java.util.stream.Collectors.joining;

import hangman.desktop.kit.Note;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Tables;
import hangman.desktop.kit.Ui;
import hangman.engine.Background;
import hangman.game.Assets;
import hangman.messages.Messages;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** The version, and the notices of everything that is bundled. */
public final class AboutScreen extends Screen {
  private final JTextArea notices = Ui.named(new JTextArea(), "about.notices");
  private final JLabel title = Ui.label("", "title");

  public AboutScreen(Background thinking) {
    notices.setEditable(false);
    notices.setLineWrap(true);
    notices.setWrapStyleWord(true);
    title.setName("about.title");
    JPanel page =
        Ui.card("insets 12 18 14 18, wrap, fill, gap 8 6", "[fill]", "[][][][grow, fill]");
    page.add(title);
    page.add(Note.of("about.blurb", 2, "muted"));
    page.add(Note.of("about.translations", 1, "muted"));
    page.add(Tables.scrolling(notices));
    show(Ui.inset(page));
    thinking.run(
        AboutScreen::allNotices,
        text -> {
          notices.setText(text);
          notices.setCaretPosition(0);
        });
  }

  @Override
  public void enter() {
    title.setText(Messages.get("title") + " " + Messages.version());
  }

  /** The index, then each file that it names. */
  private static String allNotices() {
    String index = Assets.text("notices/README.txt");
    return index
        + Pattern.compile("[\\w.-]+\\.txt")
            .matcher(index)
            .results()
            .map(MatchResult::group)
            .distinct()
            .map(name -> "\n\n—— " + name + " ——\n\n" + Assets.text("notices/" + name))
            .collect(joining());
  }
}
