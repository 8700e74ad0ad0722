package hangman.cli;

import hangman.store.Store;
import hangman.text.Messages;
import hangman.text.Wording;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The command line: parses it, runs a command, and turns every failure into a message. */
@Command(
    name = "hangman",
    description = "Hangman. With no command it opens the window.",
    mixinStandardHelpOptions = true,
    versionProvider = Cli.Version.class,
    scope = CommandLine.ScopeType.INHERIT,
    sortOptions = false)
public final class Cli {
  private static final int FAILED = 1;
  private static final int BAD_USAGE = 2;

  private Cli() {}

  /** Runs a command on the process's own streams and returns its exit code. */
  public static int run(String[] args) {
    Terminal terminal = Terminal.system();
    try {
      return run(args, terminal, Store.defaultHome());
    } catch (OutOfMemoryError e) {
      terminal.warn(Messages.get("cli.outOfMemory"));
      return FAILED;
    }
  }

  static int run(String[] args, Terminal terminal, Path home) {
    Store store = new Store(home, problem -> terminal.warn(Wording.of(problem)));
    int exitCode =
        new CommandLine(new Cli())
            .addSubcommand(new PlayCommand(terminal, store))
            .addSubcommand(new SuggestCommand(terminal))
            .addSubcommand(new ArenaCommand(terminal))
            .addSubcommand(new WordsCommand(terminal))
            .setOut(terminal.out())
            .setErr(terminal.err())
            .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setParameterExceptionHandler(
                (e, given) -> explainUsage(terminal, e.getCommandLine(), e))
            .setExecutionExceptionHandler((e, command, parsed) -> explain(terminal, command, e))
            .execute(args);
    terminal.out().flush();
    return exitCode;
  }

  private static int explain(Terminal terminal, CommandLine command, Exception e) {
    if (e instanceof BadUsage) {
      return explainUsage(terminal, command, e);
    }
    terminal.warn(
        e instanceof Failure ? String.valueOf(e.getMessage()) : Messages.get("cli.unexpected", e));
    return FAILED;
  }

  private static int explainUsage(Terminal terminal, CommandLine command, Exception e) {
    terminal.warn(String.valueOf(e.getMessage()));
    terminal.warn(Messages.get("cli.tryHelp", command.getCommandSpec().qualifiedName()));
    return BAD_USAGE;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Hangman " + Messages.version()};
    }
  }
}
