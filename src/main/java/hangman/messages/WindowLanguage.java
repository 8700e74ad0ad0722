package hangman.messages;

import java.util.Locale;

/** A language that the window speaks. Each but English has a file of translations. */
public enum WindowLanguage {
  ENGLISH("en", "English"),
  SPANISH("es", "Español"),
  FRENCH("fr", "Français"),
  GERMAN("de", "Deutsch"),
  ITALIAN("it", "Italiano"),
  PORTUGUESE("pt", "Português"),
  RUSSIAN("ru", "Русский");

  private final String tag;
  private final String ownName;

  WindowLanguage(String tag, String ownName) {
    this.tag = tag;
    this.ownName = ownName;
  }

  /** English, for a tag that the window does not speak. */
  public static WindowLanguage of(String tag) {
    for (WindowLanguage windowLanguage : values()) {
      if (windowLanguage.tag.equals(tag)) {
        return windowLanguage;
      }
    }
    return ENGLISH;
  }

  public String tag() {
    return tag;
  }

  public String ownName() {
    return ownName;
  }

  /** The Portuguese is Brazil's. */
  public Locale locale() {
    return Locale.forLanguageTag(this == PORTUGUESE ? "pt-BR" : tag);
  }

  /** Which form of a word a count takes: one, then few, then many. */
  int pluralOf(long count) {
    if (this != RUSSIAN) {
      return count == 1 || (count == 0 && this == FRENCH) ? 0 : 1;
    }
    long last = count % 100 / 10 == 1 ? 0 : count % 10;
    return last == 1 ? 0 : last >= 2 && last <= 4 ? 1 : 2;
  }
}
