package hangman.desktop.board;

import hangman.desktop.kit.App;
import hangman.desktop.kit.Choice;
import hangman.desktop.kit.Setting;
import hangman.desktop.kit.Ui;
import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Characters;
import hangman.game.Refusal;
import hangman.game.Round;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.text.Messages;
import hangman.text.Wording;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPasswordField;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.UIManager;

/** The rows of a form in which a person types the secret, hidden, and an optional clue. */
public final class SecretFields {
  private final App app;
  private final Form form;
  private final JPasswordField secret = Ui.field(new JPasswordField(), "secret");
  private final JToggleButton reveal = Ui.wire(new JToggleButton(), "secret.reveal", this::reveal);
  private final JTextField clue = Ui.field(new JTextField(), "secret.clue");

  public SecretFields(App app, Form form) {
    this.app = app;
    this.form = form;
    form.addRow(secret, reveal);
    form.addRow(clue);
    form.addRow(languageChoice(app));
    app.preferences().watch(Setting.PROJECTOR, this::cover);
    cover();
    Ui.onEdit(secret, () -> form.setProblem(""));
  }

  public static Choice<String> languageChoice(App app) {
    return new Choice<>("secret.language", Alphabets.tags(), Alphabets::nameOf)
        .boundTo(app.preferences(), Setting.LANGUAGE);
  }

  /** Adds a button that starts a round on the secret. */
  public JButton addStart(String key, Consumer<Round> start) {
    return form.addButton(key, () -> take().ifPresent(start));
  }

  private void cover() {
    reveal.setSelected(false);
    reveal.setEnabled(!app.preferences().get(Setting.PROJECTOR));
    reveal();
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
    if (refusal.isPresent()) {
      form.setProblem(Wording.of(refusal.get()));
      form.focusFirst();
      return Optional.empty();
    }
    if (Characters.tidy(clue.getText()).length() > Round.MAX_CLUE) {
      form.setProblem(Messages.get("secret.clue.tooLong", Round.MAX_CLUE));
      return Optional.empty();
    }
    Round round = Round.start(Secret.of(typed, alphabet, rules), alphabet, rules, clue.getText());
    secret.setText("");
    clue.setText("");
    cover();
    return Optional.of(round);
  }
}
