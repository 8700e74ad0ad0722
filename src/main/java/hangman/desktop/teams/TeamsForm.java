package hangman.desktop.teams;

import com.formdev.flatlaf.FlatClientProperties;
import hangman.desktop.board.Form;
import hangman.desktop.kit.App;
import hangman.desktop.kit.Choice;
import hangman.desktop.kit.ListChoice;
import hangman.desktop.kit.Setting;
import hangman.desktop.kit.Ui;
import hangman.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JTextField;

/** Asks who is playing, on which words, and for how long. */
final class TeamsForm {
  private static final int MOST_TEAMS = 6;

  final Form form;
  private final App app;
  private final List<JTextField> names = new ArrayList<>();
  private final Choice<Integer> count =
      new Choice<>(
          "teams.count",
          IntStream.rangeClosed(2, MOST_TEAMS).boxed().toList(),
          n -> Messages.get("teams.counted", n));
  private final Choice<Integer> turns =
      new Choice<>("teams.turns", List.of(1, 2, 3, 4, 5, 10), n -> Messages.count("teams.each", n));
  private final Choice<String> list;
  private String followed = "";

  /** What was asked for. */
  record Match(List<String> names, String listId, int rounds) {}

  TeamsForm(App app, Consumer<Match> start) {
    this.app = app;
    list = ListChoice.of(app);
    for (int team = 1; team <= MOST_TEAMS; team++) {
      JTextField name = new JTextField();
      name.setName("teams.name." + team);
      name.putClientProperty(
          FlatClientProperties.PLACEHOLDER_TEXT, Messages.get("teams.name", team));
      name.getAccessibleContext().setAccessibleName(Messages.get("teams.name.spoken", team));
      names.add(name);
    }
    form = new Form(app, "teams.howTo");
    form.setTitle(Messages.get("teams.title"));
    form.addRow("teams.match", 2, List.of(count.onChoice(n -> enableNames()), turns.select(3)));
    form.addRow("teams.names", MOST_TEAMS / 2, names);
    form.addRow(list);
    form.addButton(
        "teams.start",
        () -> start.accept(new Match(chosenNames(), list.value(), count.value() * turns.value())));
    enableNames();
  }

  /**
   * Follows the list that was last played or imported, which is usually the one the class wants.
   */
  void refreshLists() {
    String latest = app.preferences().get(Setting.LIST);
    boolean changed = !latest.equals(followed);
    followed = latest;
    ListChoice.refresh(app, list, List.of(), () -> changed ? latest : list.value());
  }

  private void enableNames() {
    for (int team = 0; team < MOST_TEAMS; team++) {
      names.get(team).setEnabled(team < count.value());
    }
  }

  private List<String> chosenNames() {
    return IntStream.range(0, count.value())
        .mapToObj(team -> Ui.textOrPlaceholder(names.get(team)))
        .toList();
  }
}
