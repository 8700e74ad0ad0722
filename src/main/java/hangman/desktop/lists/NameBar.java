package hangman.desktop.lists;

import hangman.desktop.kit.Choice;
import hangman.desktop.kit.Ui;
import hangman.game.Alphabets;
import hangman.game.Characters;
import hangman.messages.Messages;
import hangman.play.OwnLists;
import hangman.store.SavedList;
import hangman.text.Wording;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** A list's name and language. Each follows what is read, until the user has set it. */
final class NameBar extends JPanel {
  private final JTextField name = Ui.field(new JTextField(), "editor.name");
  private final Choice<String> language =
      new Choice<>(
          "editor.language",
          Stream.concat(Stream.of(""), Alphabets.tags().stream()).toList(),
          tag -> tag.isEmpty() ? Messages.get("editor.ownLetters") : Wording.language(tag));
  private String suggestedName = "";
  private boolean languageChosen;

  NameBar(Runnable onChange, Runnable onEnter) {
    super(Ui.grid("insets 0, gap 6, fillx", "[][grow, fill]16[][]"));
    setOpaque(false);
    add(Ui.labelFor(name));
    add(name, "wmin 60");
    add(Ui.labelFor(language));
    add(language);
    language.onChoice(tag -> languageChosen = true).onChoice(tag -> onChange.run());
    Ui.onEdit(name, onChange);
    name.addActionListener(event -> onEnter.run());
  }

  void show(SavedList list) {
    suggestedName = "";
    languageChosen = !list.language().isEmpty();
    name.setText(list.name());
    name.selectAll();
    language.select(list.language());
  }

  String listName() {
    return Characters.tidy(name.getText());
  }

  String language() {
    return language.value();
  }

  void suggestName(String suggestion) {
    if (listName().equals(suggestedName)) {
      suggestedName = Wording.shortened(Characters.tidy(suggestion), OwnLists.LONGEST_NAME);
      name.setText(suggestedName);
      name.selectAll();
    }
  }

  void suggestLanguage(String tag) {
    if (!languageChosen) {
      language.select(tag);
    }
  }

  /** The words are now others, so the language that was chosen is not theirs. */
  void forgetLanguage() {
    languageChosen = false;
    language.select("");
  }

  void focusName() {
    name.requestFocusInWindow();
  }
}
