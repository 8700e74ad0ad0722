package hangman.cli;

import hangman.arena.Arena;
import hangman.arena.Entrant;
import hangman.arena.Results;
import hangman.arena.ResultsCsv;
import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Rules;
import hangman.players.Knowledge;
import hangman.players.Strategy;
import hangman.text.Messages;
import hangman.text.Wording;
import hangman.words.Pack;
import hangman.words.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Plays guessers on the same secrets and compares them. */
@Command(name = "arena", description = "Compare guessers on the same secrets.")
final class ArenaCommand implements Callable<Integer> {
  private static final int BUNDLED_SAMPLE = 1000;
  private static final Duration BOT_PATIENCE = Duration.ofSeconds(10);

  @Option(
      names = "--guesser",
      paramLabel = "NAME",
      split = ",",
      converter = StrategyNames.class,
      completionCandidates = StrategyNames.class,
      description = "Any of ${COMPLETION-CANDIDATES} (default: morse,greedy,expert).")
  private List<Strategy> strategies = new ArrayList<>();

  @Option(
      names = "--words",
      paramLabel = "FILE",
      description = "The secrets (default: 1,000 bundled words).")
  private @Nullable Path words;

  @Mixin private DictionaryOption dictionary = new DictionaryOption();

  @Option(
      names = "--sample",
      paramLabel = "N",
      description = "Play only N of the secrets, drawn by the seed.")
  private @Nullable Integer sample;

  @Mixin private LanguageOptions language = new LanguageOptions();
  @Mixin private GameOptions options = new GameOptions();

  @Option(
      names = "--bot",
      paramLabel = "COMMAND",
      description = "Enter a program that speaks the suggest protocol.")
  private List<String> bots = new ArrayList<>();

  @Option(names = "--csv", paramLabel = "FILE", description = "Save one row a game.")
  private @Nullable Path csv;

  private final Terminal terminal;

  ArenaCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    checkOptions();
    Optional<WordFile> secrets =
        Optional.ofNullable(words).map(path -> new WordFile(path, terminal));
    DictionaryOption.Loaded loaded = dictionary.load(language, secrets, terminal);
    Alphabet alphabet = loaded.alphabet();
    Knowledge knowledge = loaded.knowledge();
    long seed = options.seedOr(1);
    List<String> drawn =
        secrets
            .map(
                file ->
                    file.sample(
                        alphabet, Objects.requireNonNullElse(sample, Integer.MAX_VALUE), seed))
            .orElseGet(
                () ->
                    Arena.sample(
                        bundled(alphabet).words(),
                        Objects.requireNonNullElse(sample, BUNDLED_SAMPLE),
                        seed));
    Arena arena = new Arena(drawn, alphabet, options.rules(Rules.STANDARD), seed);
    List<Results> finished = new ArrayList<>();
    boolean unnamed = strategies.isEmpty() && bots.isEmpty();
    for (Strategy strategy : unnamed ? Strategy.USUAL_RIVALS : new LinkedHashSet<>(strategies)) {
      // Knowledge of its own lets one guesser's models go before the next builds its.
      Knowledge own =
          dictionary.file().isPresent() ? Knowledge.of(knowledge.dictionary()) : knowledge;
      finished.add(play(arena, Entrant.of(strategy, own)));
    }
    boolean botsFinished = playBots(arena, finished);
    if (!finished.isEmpty()) {
      terminal.say(ArenaReport.of(arena, knowledge.dictionary(), finished));
      save(arena, finished);
    }
    return botsFinished ? 0 : 1;
  }

  private static WordList bundled(Alphabet alphabet) {
    Optional<Pack> pack =
        alphabet.equals(Alphabets.ENGLISH)
            ? Optional.of(Pack.ANY)
            : Pack.inLanguage(alphabet.tag());
    return pack.orElseThrow(() -> new BadUsage(Messages.get("cli.noPack", alphabet.name())))
        .load(false);
  }

  /** A long run should not end in an error that was plain at its start. */
  private void checkOptions() {
    if (sample != null && sample < 1) {
      throw new BadUsage(Messages.get("arena.badSample"));
    }
    if (csv == null) {
      return;
    }
    Path target = csv.toAbsolutePath().normalize();
    if (Stream.concat(Stream.ofNullable(words), dictionary.file().stream())
        .anyMatch(input -> input.toAbsolutePath().normalize().equals(target))) {
      throw new BadUsage(Messages.get("arena.csvIsInput", csv));
    }
    Path folder = target.getParent();
    if (folder == null
        || !Files.isDirectory(folder)
        || Files.isDirectory(target)
        || !Files.isWritable(Files.exists(target) ? target : folder)) {
      throw new Failure(Messages.get("arena.csvUnwritable", csv));
    }
  }

  private boolean playBots(Arena arena, List<Results> finished) {
    boolean allFinished = true;
    for (int i = 0; i < bots.size(); i++) {
      String name = bots.size() == 1 ? "bot" : "bot" + (i + 1);
      try (Bot bot = new Bot(bots.get(i), BOT_PATIENCE)) {
        finished.add(play(arena, new Entrant(name, () -> bot, true)));
      } catch (Failure failure) {
        terminal.warn(
            Messages.get("bot.stopped", bots.get(i), String.valueOf(failure.getMessage())));
        allFinished = false;
      }
    }
    return allFinished;
  }

  private Results play(Arena arena, Entrant entrant) {
    Results results = new Results(entrant.name(), arena.secrets().size());
    ProgressBar.during(
        terminal,
        results,
        arena.secrets().size(),
        () -> arena.play(entrant, results, Runtime.getRuntime().availableProcessors()));
    return results;
  }

  private void save(Arena arena, List<Results> finished) {
    if (csv != null) {
      try {
        ResultsCsv.write(csv, arena, finished);
      } catch (IOException e) {
        throw new Failure(Messages.get("file.notSaved", csv, Wording.of(e)));
      }
    }
  }
}
