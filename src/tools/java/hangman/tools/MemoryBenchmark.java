package hangman.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs commands on lists at the limits, each in a new Java with 256 MB. {@code FOLDER} gets the
 * lists, and {@code FOLDER NAME...} also runs every command on those named, such as {@code short}.
 */
public final class MemoryBenchmark {
  private static final List<String> COMMANDS =
      List.of(
          "words LIST",
          "play --words LIST --seed 1 --guesser expert",
          "play --words LIST --difficulty hard --guesser expert",
          "play --words LIST --setter evil --guesser expert",
          "play --words LIST --setter evil --seed 1 --guesser morse",
          "arena --words LIST --sample 20",
          "suggest --dictionary LIST --guesser greedy ________",
          "suggest --dictionary LIST --guesser planner ________",
          "suggest --dictionary LIST ________",
          "assign --words LIST --count 20 --force --out OUT");

  private MemoryBenchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Path folder = Path.of(args[0]);
    new LargeLists(folder).write();
    for (String name : List.of(args).subList(1, args.length)) {
      for (String command : COMMANDS) {
        run(command, folder.resolve(name + ".txt"), folder);
      }
    }
  }

  private static void run(String command, Path list, Path folder)
      throws IOException, InterruptedException {
    List<String> line = new ArrayList<>();
    line.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    line.addAll(List.of("-Xmx256m", "-cp", System.getProperty("java.class.path"), "hangman.Main"));
    for (String word : command.split(" ", -1)) {
      line.add(
          switch (word) {
            case "LIST" -> list.toString();
            case "OUT" -> folder.resolve("out.hangman").toString();
            default -> word;
          });
    }
    Path answers = Files.writeString(folder.resolve("answers.log"), "n\n".repeat(100));
    Path errors = folder.resolve("errors.log");
    ProcessBuilder builder =
        new ProcessBuilder(line)
            .redirectInput(answers.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(errors.toFile());
    builder.environment().put("HANGMAN_HOME", folder.resolve("home").toString());
    long start = System.nanoTime();
    int exitCode = builder.start().waitFor();
    System.out.printf(
        "%5.1f s  %s  %s%n",
        (System.nanoTime() - start) / 1e9,
        command.replace("LIST", String.valueOf(list.getFileName())),
        exitCode == 0 ? "fits" : Files.readString(errors).strip());
  }
}
