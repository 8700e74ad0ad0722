package hangman.cli;

import static java.util.stream.Collectors.joining;

import hangman.cli.console.Failure;
import hangman.cli.console.Terminal;
import hangman.messages.Messages;
import hangman.school.AssignmentFile;
import hangman.school.Attempt;
import hangman.school.Report;
import hangman.school.ReportCsv;
import hangman.school.ResultFile;
import hangman.school.ResultsReader;
import hangman.text.HandoutWording;
import hangman.text.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reports on a folder of pupils' results. */
@Command(
    name = "report",
    description = "Report on the results of an assignment.",
    sortOptions = false)
final class ReportCommand implements Runnable {
  @Parameters(
      paramLabel = "FOLDER",
      description = "The results, or the folder that has them inside.")
  private Path folder = Path.of("");

  @Option(names = "--csv", paramLabel = "FILE", description = "Save a row for each pupil and word.")
  private @Nullable Path csv;

  private final Terminal terminal;

  ReportCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    if (!Files.exists(folder)) {
      throw new Failure(Messages.get("import.failure.MISSING", folder));
    }
    if (csv != null && (ResultFile.isOne(csv) || AssignmentFile.isOne(csv))) {
      throw new BadUsage(Messages.get("report.csvIsInput", csv));
    }
    ResultsReader.Findings found = new ResultsReader().read(List.of(folder));
    found.passedOver().forEach(fault -> terminal.warn(HandoutWording.passedOver(fault)));
    try {
      if (csv != null) {
        ReportCsv.write(csv, found.reports());
      }
    } catch (IOException e) {
      throw new Failure(Messages.get("file.notSaved", String.valueOf(csv), Wording.of(e)));
    } finally {
      terminal.sayIfHeard(
          found.reports().isEmpty()
              ? Messages.get("report.none", folder)
              : found.reports().stream().map(ReportCommand::text).collect(joining("\n\n")));
    }
  }

  /** Names and words come last on their lines, since no one width suits every script. */
  private static String text(Report report) {
    StringJoiner lines = new StringJoiner("\n");
    lines
        .add(report.title())
        .add(HandoutWording.summary(report))
        .add("")
        .add(Messages.get("report.words"));
    report
        .ranking()
        .forEach(tally -> lines.add(row(HandoutWording.of(tally), report.entry(tally).word())));
    lines.add("").add(Messages.get("report.grid"));
    report.pupils().forEach(attempt -> lines.add(row(standing(attempt), attempt.pupil().name())));
    HandoutWording.otherAttempts(report).forEach(lines::add);
    return lines.toString();
  }

  private static String standing(Attempt attempt) {
    String standing = HandoutWording.standing(attempt);
    return attempt.isFinished() ? standing : Messages.get("report.unfinished", standing);
  }

  private static String row(String figure, String name) {
    return "  " + figure + " ".repeat(Math.max(2, 24 - figure.length())) + name;
  }
}
