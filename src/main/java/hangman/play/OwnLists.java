package hangman.play;

import hangman.solo.Library;
import hangman.store.SavedList;
import hangman.store.Store;
import java.util.List;
import java.util.Optional;

/** What can be done with the player's own lists. It blocks. */
public final class OwnLists {
  /** Leaves room for a number within the 80 characters that a saved name may have. */
  public static final int LONGEST_NAME = 70;

  private final Store store;

  /** The name that a list was given, and whether it reached the disk or is held only in memory. */
  public record SaveResult(String name, boolean onDisk) {}

  public OwnLists(Store store) {
    this.store = store;
  }

  /** The names of the lists that have a text in their name, a word or a clue, in any case. */
  public List<String> search(String text) {
    TextSearch search = new TextSearch(text);
    return store.lists().names().stream()
        .filter(
            name ->
                search.isIn(name)
                    || load(name)
                        .filter(list -> list.entries().stream().anyMatch(search::isIn))
                        .isPresent())
        .toList();
  }

  public Optional<SavedList> load(String name) {
    return store.lists().load(name);
  }

  public void delete(String name) {
    store.lists().delete(name);
  }

  /** Saves a list at the first try, and returns the name that it was given. */
  public String save(SavedList list, String replaced) {
    return save(list, replaced, "").name();
  }

  /**
   * Saves a list without ever replacing a different one: a name that is taken gains a number. A
   * list that is renamed keeps its history, and its place in the deck.
   *
   * @param replaced the saved list that this one is an edit of, or empty
   * @param failedAs the name that a failed save of this list gave it, or empty
   */
  public SaveResult save(SavedList list, String replaced, String failedAs) {
    List<String> taken =
        store.lists().names().stream()
            .filter(other -> !other.equals(replaced) && !other.equals(failedAs))
            .toList();
    String stem = list.name().replaceFirst("(?<=.) \\(\\d{1,4}\\)$", "");
    String name = list.name();
    for (int number = 2; taken.contains(name); number++) {
      name = stem + " (" + number + ")";
    }
    boolean onDisk =
        store.lists().save(new SavedList(name, list.language(), list.entries(), list.forms()));
    // A full disk can still delete, so a renamed list's old file goes only once the new one is
    // safe.
    if (onDisk && !replaced.isEmpty() && !replaced.equals(name)) {
      for (boolean swapped : List.of(false, true)) {
        String id = Library.inDirection(Library.idOfSaved(replaced), swapped);
        String newId = Library.inDirection(Library.idOfSaved(name), swapped);
        store.history().renamePack(id, newId);
        store.decks().rename(id, newId);
      }
      delete(replaced);
    }
    if (!failedAs.isEmpty() && !failedAs.equals(name) && !failedAs.equals(replaced)) {
      delete(failedAs);
    }
    return new SaveResult(name, onDisk);
  }
}
