package hangman.desktop.lists;

import hangman.store.SavedList;
import hangman.store.SavedLists;
import java.util.List;

/** Saves a list without ever replacing a different one. */
final class Saving {
  /** Leaves room for a number within the 80 characters that a saved name may have. */
  static final int LONGEST_NAME = 70;

  private Saving() {}

  /**
   * Returns the name it was saved under, which gains a number if the name is taken.
   *
   * @param replaced the saved list that this one is an edit of, or empty
   */
  static String save(SavedLists lists, SavedList list, String replaced) {
    List<String> taken = lists.names();
    String name = list.name();
    for (int number = 2; !name.equals(replaced) && taken.contains(name); number++) {
      name = list.name() + " (" + number + ")";
    }
    boolean onDisk = lists.save(new SavedList(name, list.language(), list.entries()));
    // A full disk can still delete, so a renamed list's old file goes only once the new one is
    // safe.
    if (onDisk && !replaced.isEmpty() && !replaced.equals(name)) {
      lists.delete(replaced);
    }
    return name;
  }
}
