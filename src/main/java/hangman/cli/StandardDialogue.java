package hangman.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hangman.engine.GameState;
import hangman.game.Board;
import hangman.game.Hangul;
import hangman.game.Outcome;
import hangman.game.Rules;
import hangman.game.Slot;
import hangman.match.Event;
import hangman.match.MatchEngine;
import hangman.match.MatchRound;
import hangman.match.MatchState;
import hangman.players.Thought;
import hangman.text.Messages;
import hangman.text.Wording;
import java.util.Optional;

/** The standard game. Scripts may rely on its Puzzle, Misses and Guesses left lines. */
final class StandardDialogue implements Dialogue {
  private static final String HINT = "/hint";

  private final Terminal terminal;
  private final Answers answers;
  private final Rules rules;

  StandardDialogue(Terminal terminal, Rules rules) {
    this.terminal = terminal;
    this.answers = new Answers(terminal);
    this.rules = rules;
  }

  @Override
  public void welcome() {
    terminal.say(Messages.get("cli.welcome", Messages.count("cli.wrongGuesses", rules.lives())));
  }

  @Override
  public void askSecret() {
    terminal.say(Messages.get("cli.askSecret"));
  }

  @Override
  public void introduce(MatchState match) {
    Event.Opening opening = requireNonNull(match.current()).opening();
    if (opening instanceof Event.Dodging) {
      terminal.say(Messages.get("evil.intro"));
    } else if (opening instanceof Event.Dealt dealt) {
      MatchRound now = requireNonNull(match.current());
      boolean hints = match.plan().letterHints() || now.round().clue().covered();
      terminal.say(
          Messages.get(
              hints ? "cli.dealt" : "cli.dealt.noHints",
              Wording.nameOfList(match.plan().words().listId()),
              HINT));
      if (!now.clue().isEmpty()) {
        terminal.say(Messages.get("round.clue", now.clue()));
      }
      if (dealt.offLevel()) {
        terminal.say(Messages.get("solo.offLevel"));
      }
    }
  }

  @Override
  public void remark(String line) {
    terminal.say(line);
  }

  @Override
  public void takeTurn(MatchEngine engine, GameState state) {
    Board board = state.board();
    if (state.computer() == null) {
      String typed = ask(board, "cli.askGuess");
      if (!typed.strip().equalsIgnoreCase(HINT)) {
        engine.guess(typed);
      } else if (engine.givesHints()) {
        engine.hint();
      } else {
        terminal.say(Messages.get("cli.noHint"));
      }
      return;
    }
    if (wantsToSolve(board)) {
      engine.guess(ask(board, "cli.askAnswer"));
    }
    Thought next = engine.round().orElseThrow().thought();
    if (next != null) {
      terminal.say(Messages.get("cli.computerGuesses", board.alphabet().capital(next.letter())));
      engine.step();
    }
  }

  private boolean wantsToSolve(Board board) {
    while (true) {
      Optional<Boolean> answer = Answers.yesOrNo(ask(board, "cli.askSolve"));
      if (answer.isPresent()) {
        return answer.get();
      }
      terminal.say(Messages.get("cli.yesOrNo"));
    }
  }

  private String ask(Board board, String prompt) {
    return answers.to(
        () -> {
          show(board);
          terminal.say(Messages.get(prompt));
        });
  }

  @Override
  public void report(Outcome outcome, GameState state) {
    terminal.say(
        outcome instanceof Outcome.ClueShown
            ? Messages.get("round.clue", state.round().clue().shown())
            : Wording.of(outcome, state.board()));
  }

  @Override
  public void finish(GameState state) {
    show(state.board());
    terminal.say(Wording.ending(state));
  }

  private void show(Board board) {
    terminal.say(
        String.join(
            "\n",
            "",
            Figure.onGallows(board),
            "Puzzle: " + board.slots().stream().map(Slot::text).collect(joining(" ")),
            "Misses: " + board.misses().stream().map(Character::toString).collect(joining(" ")),
            "Guesses left: " + board.livesLeft()));
    if (board.alphabet().hasJamo()) {
      terminal.say(
          Messages.get(
              "letters.syllables",
              Hangul.blocks(board.slots()).stream().map(Hangul.Block::text).collect(joining(" "))));
    }
  }
}
