package hangman.desktop.board;

import hangman.desktop.kit.App;
import hangman.desktop.kit.Choice;
import hangman.desktop.kit.Note;
import hangman.desktop.kit.Screen;
import hangman.desktop.kit.Setting;
import hangman.desktop.kit.Ui;
import hangman.desktop.picture.Poster;
import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Characters;
import hangman.game.Refusal;
import hangman.game.Round;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.text.Messages;
import hangman.text.Wording;
import java.awt.event.KeyEvent;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPasswordField;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import javax.swing.UIManager;

/** Where a person types the secret, hidden, and an optional clue. */
public final class SecretForm extends JPanel implements Screen.Page {
  private final App app;
  private final JPasswordField secret = Ui.field(new JPasswordField(), "secret");
  private final JToggleButton reveal = Ui.wire(new JToggleButton(), "secret.reveal", this::reveal);
  private final JTextField clue = Ui.field(new JTextField(), "secret.clue");
  private final Note title = new Note("secret.title", 1, SwingConstants.LEADING, "title");
  private final Note problem = new Note("secret.problem", 1, SwingConstants.LEADING, "problem");
  private final JPanel fields = Ui.panel("insets 0, wrap 2, fillx, gap 10 6", "[][grow, fill]", "");
  private final JPanel buttons = Ui.panel("insets 0, gap 8", "", "");

  /** {@code howTo} is the key of a few lines on how this mode is played. */
  public SecretForm(App app, String howTo) {
    this.app = app;
    fields.add(Ui.labelFor(secret));
    fields.add(secret, "split 2, growx, wmin 60");
    fields.add(reveal, "growx 0");
    addRow(clue);
    addRow(
        new Choice<>("secret.language", Alphabets.tags(), Alphabets::nameOf)
            .boundTo(app.preferences(), Setting.LANGUAGE));
    Ui.onEdit(secret, () -> problem.setText(""));
    JPanel card = Ui.card("insets 12 24 12 24, wrap, fillx, aligny center, gap 0 10", "[fill]", "");
    card.add(title);
    card.add(Note.of(howTo, 3, "muted"));
    card.add(fields);
    card.add(problem);
    card.add(buttons);
    setLayout(
        Ui.grid("insets 16, gap 14, fill", "[0:0, grow 35, fill][0:0, grow 65, fill]", "[fill]"));
    add(new Poster(app));
    add(card);
  }

  public void addRow(JComponent control) {
    fields.add(Ui.labelFor(control));
    fields.add(control, "wmin 60");
  }

  /** Adds a button that starts a round on the secret. Enter presses the first one. */
  public JButton addStart(String key, Consumer<Round> start) {
    Runnable action = () -> take().ifPresent(start);
    boolean first = buttons.getComponentCount() == 0;
    JButton button = first ? Ui.primaryButton(key, action) : Ui.button(key, action);
    if (first) {
      Ui.bind(this, WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, KeyEvent.VK_ENTER, action);
    }
    buttons.add(button, "wmin 60");
    return button;
  }

  public void setTitle(String text) {
    title.setText(text);
  }

  @Override
  public void focusFirst() {
    secret.requestFocusInWindow();
  }

  /** Input methods are off in a password field; showing the text turns them on. */
  private void reveal() {
    if (reveal.isSelected()) {
      secret.setEchoChar((char) 0);
    } else {
      secret.setEchoChar((Character) UIManager.get("PasswordField.echoChar"));
    }
    secret.enableInputMethods(reveal.isSelected());
    reveal.setText(Messages.get(reveal.isSelected() ? "secret.hide" : "secret.reveal"));
  }

  private Optional<Round> take() {
    String typed = new String(secret.getPassword());
    Alphabet alphabet = app.preferences().alphabet();
    Rules rules = app.preferences().rules();
    Optional<Refusal> refusal = Secret.check(typed, alphabet, rules);
    if (refusal.isEmpty() && Characters.tidy(clue.getText()).length() > Round.MAX_CLUE) {
      problem.setText(Messages.get("secret.clue.tooLong", Round.MAX_CLUE));
      return Optional.empty();
    }
    if (refusal.isPresent()) {
      problem.setText(Wording.of(refusal.get()));
      focusFirst();
      return Optional.empty();
    }
    Round round = Round.start(Secret.of(typed, alphabet, rules), alphabet, rules, clue.getText());
    secret.setText("");
    clue.setText("");
    reveal.setSelected(false);
    reveal();
    return Optional.of(round);
  }
}
