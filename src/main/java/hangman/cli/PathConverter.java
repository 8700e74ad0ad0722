package hangman.cli;

import hangman.messages.Messages;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Reads a file's name, and says so if the locale is why it cannot. */
final class PathConverter implements CommandLine.ITypeConverter<Path> {
  @Override
  public Path convert(String name) {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      boolean plain = name.chars().allMatch(character -> character < 0x80);
      throw new CommandLine.TypeConversionException(
          plain
              ? Messages.get("cli.badPath", name, e.getReason())
              : Messages.get(
                  "cli.localePath", name, locale(), System.getProperty("native.encoding")));
    }
  }

  private static String locale() {
    return Stream.of("LC_ALL", "LC_CTYPE", "LANG")
        .filter(variable -> !System.getenv().getOrDefault(variable, "").isEmpty())
        .map(variable -> variable + "=" + System.getenv(variable))
        .findFirst()
        .orElse("C");
  }
}
