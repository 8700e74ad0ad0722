package hangman.solo;

import hangman.game.Alphabets;
import hangman.game.Round;
import hangman.game.Secret;
import hangman.players.EvilSetter;
import hangman.store.History;
import hangman.store.PlayedRound;
import hangman.store.SavedList;
import hangman.store.Store;
import hangman.store.progress.MissedWord;
import hangman.store.progress.Practice;
import hangman.store.progress.Progress;
import hangman.words.CorePack;
import hangman.words.Entry;
import hangman.words.ListException;
import hangman.words.ListOptions;
import hangman.words.ListReader;
import hangman.words.ListSource;
import hangman.words.Pack;
import hangman.words.PackCatalogue;
import hangman.words.PackedEntries;
import hangman.words.WordList;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Every list there is to play, by id: packs, the user's own, and the words they missed. It reads
 * files.
 */
public final class Library {
  public static final String MISSED = "missed";

  private static final String SAVED = "list:";
  private static final String FILE = "file:";
  private static final String SWAPPED = "swapped:";

  /** Enough for the longest saved list of ordinary words. */
  private static final int MOST_KNOWN_CHARACTERS = 2_500_000;

  private final Store store;

  /** Files named at launch, which are played without being saved. */
  private final Map<String, SavedList> files = new ConcurrentHashMap<>();

  public Library(Store store) {
    this.store = store;
  }

  public static String idOfSaved(String name) {
    return SAVED + name;
  }

  /** Any common word of a language. */
  public static String idOfAny(String language) {
    return PackCatalogue.idOfAny(language);
  }

  /** The language of an id from {@link #idOfAny}, unless it is the pack's own. */
  public static Optional<String> languageOfAny(String id) {
    return id.startsWith(PackCatalogue.ANY_IN)
        ? Optional.of(id.substring(PackCatalogue.ANY_IN.length()))
        : Optional.empty();
  }

  /** The list that a language is first played on. */
  public static String idOfEveryday(String language) {
    return Pack.EVERYDAY.language().equals(language) ? Pack.EVERYDAY.id() : idOfAny(language);
  }

  /**
   * A list that comes in many languages, in one of them; any other list's id is returned as it is.
   */
  public static String inLanguage(String id, String language) {
    return PackCatalogue.inLanguage(id, language);
  }

  public static String idOfFile(String name) {
    return FILE + name;
  }

  /**
   * The id of a list in one direction; {@code swapped} has its clues guessed. Each direction has
   * its own id, and so its own deck and history.
   */
  public static String inDirection(String id, boolean swapped) {
    String forwards = isSwapped(id) ? id.substring(SWAPPED.length()) : id;
    return swapped ? SWAPPED + forwards : forwards;
  }

  public static boolean isSwapped(String id) {
    return id.startsWith(SWAPPED);
  }

  public static boolean isBundled(String id) {
    return ownName(id).isEmpty() && !isMissed(id);
  }

  public static boolean isMissed(String id) {
    return inDirection(id, false).equals(MISSED);
  }

  public static boolean isOfFile(String id) {
    return inDirection(id, false).startsWith(FILE);
  }

  /** Reads a file as a list for this run, and returns its id. */
  public String open(Path file) throws ListException {
    try {
      return keep(ListSource.open(file));
    } catch (OutOfMemoryError e) {
      throw ListException.outOfMemory(file.toString());
    }
  }

  private String keep(ListSource source) throws ListException {
    List<Entry> entries = new PackedEntries();
    String claimed = ListReader.read(source, ListOptions.DETECT, entries::add).layout().language();
    String id = idOfFile(source.name());
    String language = WordList.detected(id, entries, claimed, false).alphabet().tag();
    files.put(id, new SavedList(source.name(), language, entries));
    return id;
  }

  /** The name that the user gave a list, unless it is not theirs. */
  public static Optional<String> ownName(String id) {
    String forwards = inDirection(id, false);
    return forwards.startsWith(SAVED) || forwards.startsWith(FILE)
        ? Optional.of(forwards.substring(forwards.indexOf(':') + 1))
        : Optional.empty();
  }

  /** The user's lists, then each {@link Pack}. {@link PackCatalogue} has the other packs. */
  public List<String> ids() {
    List<String> ids = new ArrayList<>(files.keySet());
    for (String name : store.lists().names()) {
      ids.add(idOfSaved(name));
    }
    for (Pack pack : Pack.values()) {
      ids.add(pack.id());
    }
    return ids;
  }

  /** The id of the pack or saved list that a user means by a name. */
  public Optional<String> find(String name) {
    List<String> saved = store.lists().names();
    return Pack.named(name)
        .map(Pack::id)
        .or(() -> saved.contains(name) ? Optional.of(idOfSaved(name)) : Optional.empty())
        .or(() -> saved.stream().filter(name::equalsIgnoreCase).findFirst().map(Library::idOfSaved))
        .or(() -> name.equalsIgnoreCase(MISSED) ? Optional.of(MISSED) : Optional.empty())
        // Last, so that a saved list keeps its name when a later release adds a pack.
        .or(() -> PackCatalogue.find(name));
  }

  /** Empty if the list is gone, or no missed word is left. */
  public Optional<WordList> load(String id, boolean exactAccents) {
    if (isSwapped(id)) {
      String forwards = inDirection(id, false);
      return CorePack.named(forwards)
          .flatMap(CorePack::swapped)
          .map(pack -> pack.load(exactAccents))
          .or(() -> load(forwards, exactAccents).map(list -> list.swapped(exactAccents)))
          .map(list -> list.withId(id));
    }
    if (id.startsWith(SAVED) || isOfFile(id)) {
      Optional<SavedList> own =
          isOfFile(id)
              ? Optional.ofNullable(files.get(id))
              : store.lists().load(id.substring(SAVED.length()));
      return own.map(
          saved ->
              listOf(id, saved.language(), WordList.withoutRepeats(saved.entries()), exactAccents)
                  .withForms(saved.forms()));
    }
    if (id.equals(MISSED)) {
      return missed(exactAccents);
    }
    return PackCatalogue.load(id, exactAccents);
  }

  /**
   * The words that are due. A list has one alphabet and one way with forms, so the latest word's
   * come first.
   */
  private Optional<WordList> missed(boolean exactAccents) {
    List<MissedWord> due = practice().due();
    if (due.isEmpty()) {
      return Optional.empty();
    }
    MissedWord first = due.get(0);
    List<Entry> alike =
        due.stream()
            .filter(
                word -> word.language().equals(first.language()) && word.forms() == first.forms())
            .map(MissedWord::entry)
            .toList();
    return Optional.of(
        listOf(MISSED, first.language(), alike, exactAccents).withForms(first.forms()));
  }

  /** The missed words, and when each is due. */
  public Practice practice() {
    return new Progress(store.history()).practice();
  }

  /** Entries in the alphabet that a tag names, or else in the one that their letters call for. */
  public static WordList listOf(
      String id, String language, List<Entry> entries, boolean exactAccents) {
    return Alphabets.named(language, exactAccents)
        .map(alphabet -> new WordList(id, alphabet, entries))
        .orElseGet(() -> WordList.detected(id, entries, "", exactAccents));
  }

  /** The words of the user's lists in a language, as far as a guesser has room for them. */
  public List<String> wordsIn(String language) {
    List<String> words = new ArrayList<>();
    int room = MOST_KNOWN_CHARACTERS;
    for (String name : store.lists().names()) {
      Optional<SavedList> saved =
          store.lists().load(name).filter(list -> list.language().equals(language));
      for (Entry entry : saved.map(SavedList::entries).orElse(List.of())) {
        room -= entry.word().length();
        if (room < 0) {
          return words;
        }
        words.add(entry.word());
      }
    }
    return words;
  }

  /**
   * Adds a finished round to the history. A secret that a person typed has no list, and is not
   * kept.
   */
  @Deprecated
  public void record(String mode, String listId, Round round, boolean won) {
    boolean keep = !listId.isEmpty();
    String word = keep ? round.answer().map(Secret::text).orElse("") : "";
    String clue = keep ? round.clue().text() : "";
    String language = round.board().alphabet().tag();
    int misses = round.board().livesLost();
    int hints = round.clue().hints();
    store
        .history()
        .add(
            new PlayedRound(Instant.now(), mode, listId, language, word, clue, won, misses, hints));
  }

  /** The mode that a solo round is recorded under. */
  @Deprecated
  public static String modeOf(Round round) {
    return round.setter() instanceof EvilSetter ? History.EVIL : History.SOLO;
  }
}
