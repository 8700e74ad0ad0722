package hangman.cli;

import hangman.messages.Messages;
import hangman.players.Strategy;
import java.util.Iterator;
import picocli.CommandLine;

/** Lists and parses the guessers' names for the command line. */
final class StrategyNames implements Iterable<String>, CommandLine.ITypeConverter<Strategy> {
  @Override
  public Iterator<String> iterator() {
    return Strategy.ids().iterator();
  }

  @Override
  public Strategy convert(String name) {
    return Strategy.named(name)
        .orElseThrow(
            () ->
                new CommandLine.TypeConversionException(
                    Messages.get("cli.unknownGuesser", name, String.join(", ", this))));
  }
}
