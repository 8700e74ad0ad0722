package hangman.match;

import hangman.game.Rules;
import hangman.solo.Level;
import hangman.words.Entry;
import java.util.ArrayList;
import java.util.List;

/** A plan as the first row of a saved match. */
final class PlanRow {
  private static final String PLAN = "plan";

  private PlanRow() {}

  static List<String> of(Plan plan) {
    Rules rules = plan.rules();
    WordSource words = plan.words();
    List<String> row = RowFields.row(PLAN, plan.mode(), plan.names().size(), plan.names());
    row.addAll(RowFields.row(rules.lives(), rules.phrases(), rules.solving(), rules.freeRepeats()));
    row.addAll(
        RowFields.row(
            plan.exactAccents(),
            plan.clues(),
            plan.letterHints(),
            plan.goal().rounds(),
            plan.goal().points(),
            plan.turnSeconds()));
    row.addAll(RowFields.row(words.listId(), words.level(), words.length(), words.language()));
    for (Entry entry : words.chosen()) {
      row.addAll(List.of(entry.word(), entry.clue()));
    }
    return row;
  }

  static Plan read(RowFields cells) {
    if (!cells.text().equals(PLAN)) {
      throw new IllegalArgumentException("no plan");
    }
    Mode mode = Mode.valueOf(cells.text());
    List<String> names = new ArrayList<>();
    for (int count = cells.number(); count > 0; count--) {
      names.add(cells.text());
    }
    Rules rules = new Rules(cells.number(), cells.flag(), cells.flag(), cells.flag());
    boolean exactAccents = cells.flag();
    Clues clues = Clues.valueOf(cells.text());
    boolean letterHints = cells.flag();
    Goal goal = new Goal(cells.number(), cells.number());
    int turnSeconds = cells.number();
    WordSource words =
        new WordSource(
            cells.text(),
            Level.valueOf(cells.text()),
            cells.number(),
            cells.text(),
            entries(cells));
    return new Plan(mode, names, rules, exactAccents, words, clues, letterHints, goal, turnSeconds);
  }

  private static List<Entry> entries(RowFields cells) {
    List<Entry> entries = new ArrayList<>();
    while (cells.hasMore()) {
      entries.add(new Entry(cells.text(), cells.text()));
    }
    return List.copyOf(entries);
  }
}
