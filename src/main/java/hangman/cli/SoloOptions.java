package hangman.cli;

import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.match.Words;
import hangman.solo.Level;
import hangman.solo.Library;
import hangman.text.Messages;
import hangman.text.Wording;
import hangman.words.ListOptions;
import hangman.words.Pack;
import hangman.words.WordList;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that have the computer set the word. */
final class SoloOptions {
  enum Kind {
    FIXED,
    EVIL
  }

  enum Difficulty {
    EASY,
    MEDIUM,
    HARD
  }

  @Option(
      names = "--pack",
      paramLabel = "NAME",
      completionCandidates = PackNames.class,
      description = "The computer sets from ${COMPLETION-CANDIDATES}, missed, or a saved list.")
  private @Nullable String pack;

  @Option(
      names = "--words",
      paramLabel = "FILE",
      description = "The computer sets from a word list.")
  private @Nullable Path words;

  @Option(
      names = "--difficulty",
      paramLabel = "easy|medium|hard",
      description = "By how the words play.")
  private @Nullable Difficulty difficulty;

  @Option(names = "--length", paramLabel = "N", description = "Only words of N letters.")
  private @Nullable Integer length;

  @Option(
      names = "--setter",
      paramLabel = "fixed|evil",
      description = "The evil setter has not chosen its word.")
  private Kind setter = Kind.FIXED;

  @Option(
      names = "--sheet",
      paramLabel = "NAME|N",
      description = "The sheet of a --words workbook.")
  private @Nullable String sheet;

  @Option(names = "--swap", description = "Play the clues, with the words as their clues.")
  private boolean swap;

  boolean wanted() {
    return setter == Kind.EVIL
        || swap
        || sheet != null
        || pack != null
        || words != null
        || difficulty != null
        || length != null;
  }

  WordList list(Library library, LanguageOptions language, Terminal terminal) {
    if (pack != null && words != null) {
      throw new BadUsage(Messages.get("cli.packAndWords"));
    }
    if (length != null && length < 1) {
      throw new BadUsage(Messages.get("cli.badLength"));
    }
    if (setter == Kind.EVIL && difficulty != null) {
      throw new BadUsage(Messages.get("cli.evilDifficulty"));
    }
    if (sheet != null && words == null) {
      throw new BadUsage(Messages.get("cli.sheetWithoutWords"));
    }
    return words == null
        ? packed(library, language)
        : new WordFile(words, ListOptions.DETECT.withSheet(sheet).withSwap(swap), terminal)
            .list(language);
  }

  /** Which of a list's words to deal. */
  Words from(WordList list) {
    Level level =
        setter == Kind.EVIL
            ? Level.EVIL
            : difficulty == null ? Level.MIXED : Level.valueOf(difficulty.name());
    return new Words(list.id(), level, length == null ? 0 : length, "", List.of());
  }

  Failure noWordIn(WordList list) {
    String name = Wording.nameOfList(list.id());
    return new Failure(
        length == null
            ? Messages.get("solo.unplayable", name)
            : Messages.get("cli.noneOfLength", name, length));
  }

  private WordList packed(Library library, LanguageOptions language) {
    WordList loaded =
        library
            .load(packId(library, language), language.exactAccents())
            .orElseThrow(() -> new Failure(Messages.get("solo.empty")));
    WordList list = swap ? loaded.swapped(language.exactAccents()) : loaded;
    if (list.entries().isEmpty() && swap) {
      throw new Failure(Messages.get("cli.noClues", Wording.nameOfList(list.id())));
    }
    return language
        .chosen()
        .map(alphabet -> new WordList(list.id(), alphabet, list.entries()))
        .orElse(list);
  }

  private String packId(Library library, LanguageOptions language) {
    if (pack != null) {
      String name = pack;
      return library.find(name).orElseThrow(() -> new BadUsage(Wording.unknownPack(name, library)));
    }
    Alphabet alphabet = language.chosen().orElse(Alphabets.ENGLISH);
    if (setter == Kind.EVIL && alphabet.equals(Alphabets.ENGLISH)) {
      return Pack.ANY.id();
    }
    return Pack.inLanguage(alphabet.tag())
        .orElseThrow(() -> new BadUsage(Messages.get("cli.noPack", alphabet.name())))
        .id();
  }

  static final class PackNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Arrays.stream(Pack.values()).map(Pack::id).iterator();
    }
  }
}
