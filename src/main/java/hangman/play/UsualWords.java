package hangman.play;

import hangman.play.settings.Preferences;
import hangman.play.settings.Setting;
import hangman.solo.Library;
import hangman.words.PicturePack;

/** The list that is played until another is chosen. */
public final class UsualWords {
  private UsualWords() {}

  public static String listId(Preferences preferences) {
    String language = preferences.get(Setting.WORDS_LANGUAGE);
    return preferences.get(Setting.YOUNG)
        ? Library.inLanguage(PicturePack.ID, language)
        : Library.idOfEveryday(language);
  }

  /** Young players start on the pictures, unless they have a list of their own. */
  public static void setYoung(Preferences preferences, boolean young) {
    String before = listId(preferences);
    preferences.set(Setting.YOUNG, young);
    preferences.replaceList(before, listId(preferences));
    String list = preferences.get(Setting.LIST);
    if (young && Library.ownName(list).isEmpty() && PicturePack.named(list).isEmpty()) {
      preferences.set(Setting.LIST, listId(preferences));
    }
  }
}
