package hangman.desktop.computer;

import hangman.desktop.kit.EngineView;
import hangman.desktop.kit.Note;
import hangman.desktop.kit.Ui;
import hangman.engine.LiveRound;
import hangman.game.Alphabet;
import hangman.game.Board;
import hangman.game.Slot;
import hangman.match.MatchEngine;
import hangman.messages.Messages;
import hangman.players.ChanceGuesser;
import hangman.players.Thought;
import hangman.text.Reasons;
import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import javax.swing.JPanel;
import javax.swing.SwingConstants;

/** The guesser's own reasons for its next letter, or for its last once the round is over. */
final class ThinkingPanel extends EngineView {
  private static final int LETTERS = 6;
  private static final int WORDS = 4;
  private static final int MORSE_WEIGHTS = 7;

  private final Note title = new Note("thinking.title", 1, SwingConstants.LEADING, "heading");
  private final Note why = new Note("thinking.why", 3, SwingConstants.LEADING, "");
  private final Bars letters = new Bars("thinking.letters", LETTERS, false);
  private final Bars weights = new Bars("thinking.weights", MORSE_WEIGHTS, true);
  private final Bars words = new Bars("thinking.words", WORDS, true);
  private final Note lettersHeading = heading("thinking.letters.heading");
  private final Note wordsHeading = heading("thinking.words.heading");
  private final Note fitting = heading("thinking.fitting");
  private final Note funnelCaption =
      new Note("thinking.funnel.caption", 1, SwingConstants.LEADING, "small muted");
  private final Funnel funnel = new Funnel();

  ThinkingPanel(MatchEngine match) {
    super(match);
    JPanel card = Ui.card("insets 10 12 10 12, wrap, fillx, gap 0 2, hidemode 3", "[fill]", "");
    card.add(title);
    card.add(why);
    card.add(lettersHeading, "gaptop 2");
    card.add(letters, "h 72:156:156");
    card.add(wordsHeading, "gaptop 6");
    card.add(words, "h 52:104:104");
    card.add(weights, "h 90:182:182");
    card.add(fitting, "gaptop 6");
    card.add(funnel, "h 50:64:120, growy, pushy");
    card.add(funnelCaption);
    setLayout(new BorderLayout());
    add(card);
    weights.setVisible(false);
  }

  private static Note heading(String name) {
    return new Note(name, 1, SwingConstants.LEADING, "strong muted");
  }

  @Override
  protected void render(LiveRound state) {
    List<Thought> thoughts = state.thoughts();
    boolean busy = state.thought() == null && !state.round().isOver();
    if (thoughts.isEmpty()) {
      title.setText(Messages.get("thinking.busy"));
      List.of(why, lettersHeading, wordsHeading, fitting).forEach(note -> note.setText(""));
      List.of(letters, words, weights).forEach(bars -> bars.show(List.of()));
      showFunnel(List.of(), List.of());
      return;
    }
    Thought thought = thoughts.get(thoughts.size() - 1);
    Alphabet alphabet = state.board().alphabet();
    String key =
        busy
            ? "thinking.busy"
            : state.isSolvedByOnlooker()
                ? "thinking.beaten"
                : state.round().isOver() ? "thinking.last" : "thinking.next";
    title.setText(Messages.get(key, alphabet.capital(thought.letter())));
    why.setText(Reasons.why(thought, state.board()));
    showLetters(thought, alphabet);
    showWords(thought, state.board());
    List<String> after = new ArrayList<>(List.of(Messages.get("thinking.funnel.start")));
    thoughts.forEach(each -> after.add(alphabet.capital(each.letter())));
    showFunnel(fitting.getText().isEmpty() ? List.of() : thoughts, after);
  }

  private void showFunnel(List<Thought> thoughts, List<String> after) {
    funnel.show(thoughts.stream().map(Thought::fitting).toList(), after);
    funnelCaption.setText(thoughts.isEmpty() ? "" : Messages.get("thinking.funnel"));
  }

  private static boolean isDrawn(Thought thought) {
    return thought.basis() == Thought.Basis.MORSE || thought.basis() == Thought.Basis.RANDOM;
  }

  private void showLetters(Thought thought, Alphabet alphabet) {
    lettersHeading.setText(Messages.get(isDrawn(thought) ? "thinking.drawn" : "thinking.letters"));
    // The chosen letter is always among those shown, however low it ranks.
    List<Thought.Chance> shown = new ArrayList<>();
    int others = 0;
    for (Thought.Chance chance : thought.shownChances()) {
      if (chance.letter() == thought.letter() || ++others < LETTERS) {
        shown.add(chance);
      }
    }
    letters.show(
        shown.stream()
            .map(
                c ->
                    new Bars.Bar(
                        alphabet.capital(c.letter()),
                        c.chance(),
                        Reasons.chance(c.chance()),
                        c.letter() == thought.letter()))
            .toList());
  }

  private void showWords(Thought thought, Board board) {
    boolean morse = thought.basis() == Thought.Basis.MORSE;
    boolean knowsWords = !isDrawn(thought) && thought.basis() != Thought.Basis.SPELLING;
    weights.setVisible(morse);
    words.setVisible(!morse);
    weights.show(morse ? morseWeights(thought, board.alphabet()) : List.of());
    wordsHeading.setText(
        Messages.get(
            morse
                ? "thinking.weights"
                : !knowsWords ? "thinking.noWords" : headingOf(thought.likely())));
    boolean several = board.slots().contains(Slot.SPACE);
    words.show(
        thought.likely().stream()
            .limit(WORDS)
            .map(
                w ->
                    new Bars.Bar(
                        several && !w.word().contains(" ")
                            ? Messages.get("thinking.place", w.word(), w.place() + 1)
                            : w.word(),
                        w.chance(),
                        Reasons.chance(w.chance()),
                        false))
            .toList());
    String fitKey = thought.basis() == Thought.Basis.TITLES ? "thinking.titlesFit" : "thinking.fit";
    fitting.setText(knowsWords ? Messages.count(fitKey, thought.fitting()) : "");
  }

  private static String headingOf(List<Thought.Likely> likely) {
    if (likely.isEmpty()) {
      return "thinking.noneToShow";
    }
    double last = likely.get(Math.min(WORDS, likely.size()) - 1).chance();
    return likely.size() > 1 && likely.get(0).chance() == last
        ? "thinking.words.equal"
        : "thinking.words";
  }

  private static List<Bars.Bar> morseWeights(Thought thought, Alphabet alphabet) {
    List<Bars.Bar> bars = new ArrayList<>();
    for (int weight = MORSE_WEIGHTS; weight >= 1; weight--) {
      StringJoiner untried = new StringJoiner(" ");
      for (Thought.Chance chance : thought.chances()) {
        if (ChanceGuesser.morseWeight(chance.letter()) == weight) {
          untried.add(alphabet.capital(chance.letter()));
        }
      }
      boolean chosen = ChanceGuesser.morseWeight(thought.letter()) == weight;
      bars.add(
          new Bars.Bar(
              untried.toString(),
              (double) weight / MORSE_WEIGHTS,
              Integer.toString(weight),
              chosen));
    }
    return bars;
  }
}
