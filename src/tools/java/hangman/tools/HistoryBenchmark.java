package hangman.tools;

import hangman.solo.Library;
import hangman.store.History;
import hangman.store.PlayedRound;
import hangman.store.Store;
import hangman.store.progress.ExpertComparison;
import hangman.store.progress.Figures;
import hangman.store.progress.HistoryCsv;
import hangman.store.progress.Progress;
import hangman.words.Entry;
import hangman.words.Pack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Writes a history into a new folder, and times everything that is done with one. The arguments are
 * the folder, the number of rounds, and {@code packs} for the packs' words, {@code distinct} for no
 * word twice, or {@code long} for that with 190-character clues. The folder can then be played in.
 */
public final class HistoryBenchmark {
  private static final List<Pack> PACKS =
      List.of(Pack.EVERYDAY, Pack.ANIMALS, Pack.FOOD, Pack.SPANISH);
  private static final int LONG_CLUE = 190;

  private HistoryBenchmark() {}

  public static void main(String[] args) throws IOException {
    Path home = Files.createDirectories(Path.of(args[0]));
    Path file = home.resolve("history.txt");
    write(file, Integer.parseInt(args[1]), args[2]);
    System.out.printf("%s rounds, %,d bytes%n", args[1], Files.size(file));
    Store store = new Store(home, problem -> System.out.println("  " + problem.kind()));
    History history = store.history();
    Progress progress = new Progress(history);
    PlayedRound extra =
        new PlayedRound(Instant.now(), History.SOLO, "list:A", "en", "otter", "", false, 6, 0);

    time("Stats, first", progress::figures);
    history.add(extra);
    time("Stats, a round later", progress::figures);
    Figures figures = progress.figures();
    time("against the computer", () -> new ExpertComparison().compare(figures.comparable()));
    time("due words, twice", () -> List.of("en", "en").forEach(progress::dueWords));
    time("words learnt", () -> progress.learntOf(Pack.EVERYDAY.load(false)));
    time("Words I missed", () -> new Library(store).load(Library.MISSED, false));
    time("statistics()", history::statistics);
    time("missed()", history::missed);
    time("addIfAbsent, present", () -> history.addIfAbsent(extra));
    time("remove, last", () -> history.remove(extra));
    time("addIfAbsent, absent", () -> history.addIfAbsent(extra));
    history.add(figures.recent().get(0));
    time("renamePack", () -> history.renamePack("list:A", "list:B"));
    history.renamePack("list:B", "list:A");
    time("remove, not last", () -> history.remove(extra));
    Files.writeString(file, "damage\n", StandardOpenOption.APPEND);
    time("Stats, with repair", progress::figures);
    time("export", () -> export(history, home.resolve("history.csv")));
  }

  private static void export(History history, Path file) {
    try {
      HistoryCsv.write(file, history, ZoneOffset.UTC);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void time(String what, Runnable work) {
    long start = System.nanoTime();
    work.run();
    long millis = (System.nanoTime() - start) / 1_000_000;
    System.gc();
    long held = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    System.out.printf("%-24s %,7d ms %5d MB held%n", what, millis, held >> 20);
  }

  /** A player who improves, at ten rounds a day or as many as fit in three years. */
  private static void write(Path file, int rounds, String kind) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    var lists = PACKS.stream().map(pack -> pack.load(false)).toList();
    Duration gap = Duration.ofDays(Math.min(1000, rounds / 10)).dividedBy(rounds);
    Instant now = Instant.now();
    try (Writer out = Files.newBufferedWriter(file, StandardOpenOption.CREATE_NEW)) {
      out.write("hangman history 1\n");
      for (int round = 0; round < rounds; round++) {
        var list = lists.get(random.nextInt(lists.size()));
        Entry entry = list.entries().get(random.nextInt(list.entries().size()));
        int misses = Math.min(6, random.nextInt(5) + random.nextInt(6 - 3 * round / rounds));
        out.write(
            String.join(
                "\t",
                now.minus(gap.multipliedBy(rounds - round)).toString(),
                random.nextInt(10) == 0 ? History.CLASS : History.SOLO,
                list.id(),
                list.alphabet().tag(),
                kind.equals("packs") ? entry.word() : wordOf(round),
                kind.equals("long") ? "x".repeat(LONG_CLUE) : entry.clue(),
                Integer.toString(misses),
                "0",
                misses < 6 ? "won\n" : "lost\n"));
      }
    }
  }

  private static String wordOf(int number) {
    StringBuilder word = new StringBuilder("word");
    for (int rest = number; rest > 0; rest /= 26) {
      word.append((char) ('a' + rest % 26));
    }
    return word.toString();
  }
}
