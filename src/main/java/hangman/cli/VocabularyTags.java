package hangman.cli;

import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.messages.Messages;
import hangman.words.CorePack;
import java.util.List;
import picocli.CommandLine;

/** Reads the tag of a language that has bundled words. Some alphabets have none. */
final class VocabularyTags implements CommandLine.ITypeConverter<String> {
  @Override
  public String convert(String tag) {
    try {
      return checked(tag);
    } catch (BadUsage unknown) {
      throw new CommandLine.TypeConversionException(unknown.getMessage());
    }
  }

  /** The tag as the game writes it. */
  static String checked(String tag) {
    List<String> choices = CorePack.languages();
    return Alphabets.named(tag, false)
        .map(Alphabet::tag)
        .filter(choices::contains)
        .orElseThrow(
            () -> new BadUsage(Messages.get("cli.noVocabulary", tag, String.join(", ", choices))));
  }
}
