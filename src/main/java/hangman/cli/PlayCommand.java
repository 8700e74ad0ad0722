package hangman.cli;

import hangman.engine.Background;
import hangman.engine.GameEngine;
import hangman.engine.GameState;
import hangman.engine.Score;
import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Outcome;
import hangman.game.Refusal;
import hangman.game.Round;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.players.Knowledge;
import hangman.players.Strategy;
import hangman.solo.Deal;
import hangman.solo.Dealer;
import hangman.solo.Library;
import hangman.store.Store;
import hangman.text.Messages;
import hangman.text.Wording;
import java.util.Iterator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** One game in the terminal. */
@Command(name = "play", description = "Play one game in the terminal.")
final class PlayCommand implements Runnable {
  private static final String HUMAN = "human";

  enum Preset {
    STANDARD,
    STRICT
  }

  @Option(
      names = "--rules",
      paramLabel = "standard|strict",
      description = "Strict takes one word and single letters (default: standard).")
  private Preset preset = Preset.STANDARD;

  @Option(
      names = "--guesser",
      paramLabel = "NAME",
      completionCandidates = Names.class,
      description = "Who picks the letters: ${COMPLETION-CANDIDATES}.")
  private @Nullable String guesser;

  @Mixin private SoloOptions solo = new SoloOptions();
  @Mixin private LanguageOptions language = new LanguageOptions();
  @Mixin private GameOptions options = new GameOptions();

  private final Terminal terminal;
  private final Answers answers;
  private final Store store;

  PlayCommand(Terminal terminal, Store store) {
    this.store = store;
    this.terminal = terminal;
    this.answers = new Answers(terminal);
  }

  @Override
  public void run() {
    if (guesser != null && !isGuesser(guesser)) {
      throw new BadUsage(unknown(guesser));
    }
    Rules rules = options.rules(preset == Preset.STRICT ? Rules.STRICT : Rules.STANDARD);
    Dialogue dialogue =
        preset == Preset.STRICT
            ? new StrictDialogue(terminal)
            : new StandardDialogue(terminal, rules);
    if (solo.wanted()) {
      playSolo(dialogue, rules);
    } else {
      dialogue.welcome();
      Alphabet alphabet = language.chosen().orElse(Alphabets.ENGLISH);
      Round round = Round.start(readSecret(dialogue, alphabet, rules), alphabet, rules, "");
      play(dialogue, round, chooseGuesser());
    }
  }

  private void playSolo(Dialogue dialogue, Rules rules) {
    Library library = new Library(store);
    // A seed must give the same word to everyone, whatever they have played before.
    Dealer dealer =
        new Dealer(
            options.isSeeded() ? (list, words) -> words.get(0) : store.decks()::deal,
            options.random());
    Deal deal = solo.deal(dealer, library, language, rules, terminal);
    dialogue.welcome();
    dialogue.dealt(deal);
    GameState end = play(dialogue, deal.round(), guesser == null ? HUMAN : guesser);
    if (end.computer() == null) {
      library.record(Library.modeOf(end.round()), deal.listId(), end.round(), end.round().isWon());
    }
  }

  private GameState play(Dialogue dialogue, Round round, String guesserName) {
    GameState start =
        Strategy.named(guesserName)
            .map(strategy -> Knowledge.bundled(round.board().alphabet()).guesser(strategy))
            .map(computer -> GameState.of(round, Score.NONE, computer))
            .orElseGet(() -> GameState.of(round, Score.NONE));
    GameEngine engine = new GameEngine(Background.INLINE, options.random());
    engine.addPropertyChangeListener(
        event -> {
          if (event.getNewValue() instanceof Outcome outcome) {
            dialogue.report(outcome, engine.state().orElseThrow());
          }
        });
    engine.play(start);
    while (!engine.state().orElseThrow().round().isOver()) {
      dialogue.takeTurn(engine, engine.state().orElseThrow());
    }
    GameState end = engine.state().orElseThrow();
    dialogue.finish(end);
    return end;
  }

  private Secret readSecret(Dialogue dialogue, Alphabet alphabet, Rules rules) {
    while (true) {
      String typed = answers.hiddenTo(dialogue::askSecret);
      Optional<Refusal> refusal = Secret.check(typed, alphabet, rules);
      if (refusal.isEmpty()) {
        return Secret.of(typed, alphabet, rules);
      }
      terminal.warn(Wording.of(refusal.get()));
    }
  }

  private String chooseGuesser() {
    if (guesser != null) {
      return guesser;
    }
    if (preset == Preset.STRICT || !terminal.isInteractive()) {
      return HUMAN;
    }
    String question = Messages.get("cli.askGuesser", String.join(", ", Strategy.ids()));
    while (true) {
      String name = answers.to(() -> terminal.say(question)).strip();
      if (name.equalsIgnoreCase("computer")) {
        return Strategy.DEFAULT.id();
      }
      if (name.isEmpty() || isGuesser(name)) {
        return name;
      }
      terminal.warn(unknown(name));
    }
  }

  private static boolean isGuesser(String name) {
    return name.equalsIgnoreCase(HUMAN) || Strategy.named(name).isPresent();
  }

  private static String unknown(String name) {
    return Messages.get("cli.unknownGuesser", name, String.join(", ", new Names()));
  }

  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.concat(Stream.of(HUMAN), Strategy.ids().stream()).iterator();
    }
  }
}
