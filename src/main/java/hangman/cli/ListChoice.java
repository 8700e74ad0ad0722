package hangman.cli;

import hangman.cli.console.Failure;
import hangman.cli.console.Terminal;
import hangman.game.Alphabet;
import hangman.game.Forms;
import hangman.messages.Messages;
import hangman.solo.Library;
import hangman.text.PracticeWording;
import hangman.text.Wording;
import hangman.words.ListOptions;
import hangman.words.Pack;
import hangman.words.PicturePack;
import hangman.words.WordList;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name a pack or a file of words. */
final class ListChoice {
  @Option(
      names = "--pack",
      paramLabel = "NAME",
      completionCandidates = PackNames.class,
      description = "Words from ${COMPLETION-CANDIDATES}, missed, or a saved list.")
  private @Nullable String pack;

  @Option(names = "--words", paramLabel = "FILE", description = "Words from a list.")
  private @Nullable Path words;

  @Option(
      names = "--sheet",
      paramLabel = "NAME|N",
      description = "The sheet of a --words workbook.")
  private @Nullable String sheet;

  @Option(names = "--swap", description = "Play the clues, with the words as their clues.")
  private boolean swap;

  @Option(
      names = "--forms",
      arity = "0..1",
      fallbackValue = "on",
      paramLabel = "on|article|off",
      description =
          "Guess an entry's first form, and win with any; article has the article guessed too.")
  private @Nullable FormsOption forms;

  enum FormsOption {
    ON(Forms.ARTICLE_SHOWN),
    ARTICLE(Forms.ARTICLE_GUESSED),
    OFF(Forms.AS_WRITTEN);

    final Forms forms;

    FormsOption(Forms forms) {
      this.forms = forms;
    }
  }

  boolean isGiven() {
    return forms != null || pack != null || words != null || swap || sheet != null;
  }

  /** {@code otherwise} gives the id of the pack to take when no list is named. */
  WordList list(
      Library library, LanguageOptions language, Terminal terminal, Supplier<String> otherwise) {
    WordList list = read(library, language, terminal, otherwise);
    return list.withId(Library.inDirection(list.id(), swap))
        .withForms(forms == null ? list.forms() : forms.forms);
  }

  private WordList read(
      Library library, LanguageOptions language, Terminal terminal, Supplier<String> otherwise) {
    BadUsage.when(pack != null && words != null, "cli.packAndWords");
    if (words != null) {
      WordFile file =
          new WordFile(words, ListOptions.DETECT.withSheet(sheet).withSwap(swap), terminal);
      return file.list(language);
    }
    BadUsage.when(sheet != null, "cli.sheetWithoutWords");
    String id = pack == null ? otherwise.get() : idOf(pack, library, language);
    WordList loaded = load(id, library, language);
    WordList list = swap ? loaded.swapped(language.exactAccents()) : loaded;
    if (list.entries().isEmpty() && swap) {
      throw new Failure(Messages.get("cli.noClues", Wording.nameOfList(id)));
    }
    if (list.hasTooManyLetters() && language.chosen().isEmpty()) {
      terminal.warn(Messages.get("letters.tooMany", Alphabet.MAX_LETTERS));
    }
    return language.applyTo(list);
  }

  static WordList load(String id, Library library, LanguageOptions language) {
    return library
        .load(id, language.exactAccents())
        .orElseThrow(() -> new Failure(PracticeWording.of(library.practice())));
  }

  static void warnIfShort(WordList list, int words, int wanted, Terminal terminal) {
    if (words < wanted) {
      String name = Wording.nameOfList(list.id());
      terminal.warn(Messages.get("cli.fewerRounds", name, Messages.count("teams.words", words)));
    }
  }

  /** The list that a name means; a pack that comes in many languages, in the chosen one. */
  static String idOf(String name, Library library, LanguageOptions language) {
    String found =
        library.find(name).orElseThrow(() -> new BadUsage(Wording.unknownPack(name, library)));
    return language
        .chosen()
        .map(alphabet -> Library.inLanguage(found, alphabet.tag()))
        .orElse(found);
  }

  static final class PackNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.concat(Arrays.stream(Pack.values()).map(Pack::id), Stream.of(PicturePack.ID))
          .iterator();
    }
  }
}
