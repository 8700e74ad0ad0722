package hangman.places;

import hangman.settings.Preferences;
import hangman.settings.Setting;
import hangman.words.Pack;
import hangman.words.PicturePack;

/** The list that is played until another is chosen. */
public final class UsualWords {
  private UsualWords() {}

  public static String listId(Preferences preferences) {
    return preferences.get(Setting.YOUNG) ? PicturePack.ID : Pack.EVERYDAY.id();
  }

  /** Young players start on the pictures, unless someone has chosen a list for them. */
  public static void setYoung(Preferences preferences, boolean young) {
    String before = listId(preferences);
    preferences.set(Setting.YOUNG, young);
    preferences.replaceList(before, listId(preferences));
  }
}
