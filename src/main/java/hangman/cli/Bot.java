package hangman.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hangman.game.Alphabet;
import hangman.game.Board;
import hangman.game.Characters;
import hangman.players.Guesser;
import hangman.players.Thought;
import hangman.text.Messages;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.random.RandomGenerator;

/** A student's own program, spoken to in the {@code suggest} protocol. */
final class Bot implements Guesser, AutoCloseable {
  private static final int QUOTED = 60;

  private final Process process;
  private final Writer toBot;
  private final LineReader fromBot;
  private final Duration patience;
  private final ExecutorService threads = Executors.newFixedThreadPool(2, Bot::daemon);
  private final Future<String> lastComplaint;

  Bot(String command, Duration patience) {
    this.patience = patience;
    boolean windows = System.getProperty("os.name", "").startsWith("Windows");
    try {
      process =
          new ProcessBuilder(windows ? List.of("cmd", "/c", command) : List.of("sh", "-c", command))
              .start();
    } catch (IOException e) {
      throw new Failure(Messages.get("bot.notStarted", String.valueOf(e.getMessage())));
    }
    toBot = new OutputStreamWriter(process.getOutputStream(), UTF_8);
    fromBot = new LineReader(new InputStreamReader(process.getInputStream(), UTF_8));
    lastComplaint = threads.submit(this::drainErrors);
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "hangman-bot");
    thread.setDaemon(true);
    return thread;
  }

  /** A bot whose standard error is never read would stall once the pipe fills. */
  private String drainErrors() {
    LineReader errors = new LineReader(new InputStreamReader(process.getErrorStream(), UTF_8));
    String last = "";
    for (Optional<LineReader.Line> line = errors.next(); line.isPresent(); line = errors.next()) {
      last = line.get().text().isBlank() ? last : line.get().text();
    }
    return last;
  }

  @Override
  public Thought guess(Board board, RandomGenerator random) {
    String question = BoardLines.write(board);
    String shown = question.replace("\t", "<TAB>");
    String answer = ask(question, shown);
    String field = Characters.tidy(answer.split("\t", 2)[0]);
    int letter =
        Characters.split(field).size() == 1 ? board.alphabet().letterOf(field) : Alphabet.NONE;
    if (letter == Alphabet.NONE) {
      throw new Failure(
          Messages.get(
              "bot.nonsense", shown, answer.substring(0, Math.min(QUOTED, answer.length()))));
    }
    if (board.hasTried(letter)) {
      throw new Failure(Messages.get("bot.repeated", shown, field));
    }
    return new Thought(letter, Thought.Basis.RANDOM, List.of(), List.of(), 0, null);
  }

  private String ask(String question, String shown) {
    Future<Optional<LineReader.Line>> reply =
        threads.submit(
            () -> {
              tell(question);
              return fromBot.next();
            });
    try {
      Optional<LineReader.Line> line = reply.get(patience.toMillis(), TimeUnit.MILLISECONDS);
      if (line.isPresent()) {
        return line.get().text();
      }
      if (!process.waitFor(1, TimeUnit.SECONDS)) {
        throw new Failure(Messages.get("bot.closed", shown));
      }
      throw new Failure(Messages.get("bot.exited", shown, process.exitValue()) + complaint());
    } catch (TimeoutException | ExecutionException e) {
      throw new Failure(Messages.get("bot.stalled", shown, patience.toSeconds()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  private void tell(String question) {
    try {
      toBot.write(question + "\n");
      toBot.flush();
    } catch (IOException exited) {
      // What it printed before it exited, or its silence, makes the better report.
    }
  }

  private String complaint() throws InterruptedException {
    try {
      String last = lastComplaint.get(1, TimeUnit.SECONDS);
      return last.isEmpty() ? "" : " " + Messages.get("bot.said", last);
    } catch (TimeoutException | ExecutionException stillOpen) {
      return "";
    }
  }

  @Override
  public void close() {
    List<ProcessHandle> children = process.descendants().toList();
    process.toHandle().destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
    threads.shutdownNow();
  }
}
