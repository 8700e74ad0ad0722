package hangman.desktop.lists;

import hangman.desktop.kit.Fonts;
import hangman.game.Alphabet;
import hangman.game.Alphabets;
import hangman.game.Round;
import hangman.game.Rules;
import hangman.game.Secret;
import hangman.messages.Messages;
import hangman.play.OwnLists;
import hangman.store.SavedList;
import hangman.text.Wording;
import hangman.words.Entry;
import hangman.words.PackedEntries;
import hangman.words.Repeats;
import hangman.words.WordList;
import java.awt.Font;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Checks a list from the editor before it is saved, so that every saved word can be played. */
final class ListCheck {
  private ListCheck() {}

  /** What is wrong, and in which row, or -1. */
  record ListProblem(String message, int row) {}

  static Optional<ListProblem> fault(SavedList draft) {
    if (draft.name().isEmpty() || draft.name().length() > OwnLists.LONGEST_NAME) {
      return Optional.of(
          new ListProblem(Messages.get("editor.badName", OwnLists.LONGEST_NAME), -1));
    }
    List<Entry> entries = draft.entries();
    WordList words = wordsOf(draft);
    Alphabet alphabet = words.alphabet();
    if (words.hasTooManyLetters()) {
      return Optional.of(
          new ListProblem(Messages.get("letters.tooMany.unsaved", Alphabet.MAX_LETTERS), -1));
    }
    Repeats repeats = new Repeats(entries);
    for (int row = 0; row < entries.size(); row++) {
      Entry entry = entries.get(row);
      Optional<String> problem =
          entry.clue().length() > Round.MAX_CLUE
              ? Optional.of(Messages.get("secret.clue.tooLong", Round.MAX_CLUE))
              : Secret.checkListed(entry.word(), alphabet, Rules.STANDARD).map(Wording::of);
      OptionalInt earlier = repeats.meet(entry.word(), row);
      if (problem.isEmpty() && earlier.isPresent()) {
        problem = Optional.of(Messages.get("editor.repeat", earlier.getAsInt() + 1));
      }
      if (problem.isPresent() && !isBlank(entry)) {
        return Optional.of(
            new ListProblem(Messages.get("editor.badRow", row + 1, problem.get()), row));
      }
    }
    return entries.stream().allMatch(ListCheck::isBlank)
        ? Optional.of(new ListProblem(Messages.get("editor.empty"), -1))
        : Optional.empty();
  }

  /** What to say of a list as soon as it is shown; {@code letters} is a problem, or empty. */
  record ListRemarks(Alphabet alphabet, boolean vocabulary, String letters) {}

  /** It may list the fonts. */
  static ListRemarks remarksOn(SavedList draft, Font font) {
    WordList words = wordsOf(draft);
    return new ListRemarks(
        words.alphabet(), words.looksLikeVocabulary(), aboutLetters(words, font));
  }

  private static WordList wordsOf(SavedList draft) {
    return Alphabets.named(draft.language(), false)
        .map(alphabet -> new WordList("", alphabet, draft.entries()))
        .orElseGet(() -> WordList.detected("", draft.entries(), "", false));
  }

  private static String aboutLetters(WordList words, Font font) {
    if (words.hasTooManyLetters()) {
      return Messages.get("letters.tooMany", Alphabet.MAX_LETTERS);
    }
    return words.entries().stream()
            .allMatch(entry -> Fonts.INSTALLED.canDraw(font, entry.word() + entry.clue()))
        ? ""
        : Messages.get("letters.noFont");
  }

  /** Without blank rows, and with its language if that was left to be found. */
  static SavedList tidied(SavedList draft) {
    List<Entry> entries = PackedEntries.filtered(draft.entries(), entry -> !isBlank(entry));
    return new SavedList(
        draft.name(),
        draft.language().isEmpty() ? Preview.languageOf(entries) : draft.language(),
        entries,
        draft.forms());
  }

  private static boolean isBlank(Entry entry) {
    return entry.word().isEmpty() && entry.clue().isEmpty();
  }
}
