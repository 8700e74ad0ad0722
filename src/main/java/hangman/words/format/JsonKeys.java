package hangman.words.format;

import java.util.List;
import java.util.Set;

/** What the keys of JSON word lists usually mean. All are {@linkplain JsonValue#plainKey plain}. */
final class JsonKeys {
  /** Best first. */
  static final List<String> WORDS =
      listOf(
          """
          word term headword lemma secretword secret front answer correctanswer solution concept
          vocab vocabulary phrase idiom expression spelling keyword entry wort begriff mot terme
          palabra término palavra parola woord kelime słowo слово\
          """);

  /** These name a word, or just as well a group of words. */
  static final List<String> NAMES = listOf("name title text");

  /** Best first. */
  static final List<String> CLUES =
      listOf(
          """
          clue clues hint hints definition definitions def defs meaning meanings back translation
          translations trans gloss glosses senses question prompt description desc explanation tip
          riddle hinweis bedeutung übersetzung définition indice traduction pista definición
          definicion significado traducción dica definizione подсказка перевод\
          """);

  /** Where an object that stands for one text has it, best first. */
  static final List<List<String>> TEXTS = List.of(CLUES, NAMES, WORDS, listOf("value en"));

  static final List<String> TITLES = listOf("title name");
  static final List<String> LANGUAGES = listOf("language lang locale");

  private static final List<String> LISTS =
      listOf(
          """
          words wordlist wordlists wordbank vocabulary vocab entries cards flashcards terms items
          list lists data results questions pairs rows glossary dictionary phrases puzzles
          units sets members wörter woerter vokabeln mots
          palabras palavras parole слова\
          """);

  private static final List<String> GROUPS =
      listOf("categories groups lessons levels decks topics");

  /** What is said of a word or a list, and is neither a word nor a clue. */
  private static final Set<String> METADATA =
      Set.copyOf(
          listOf(
              """
              id uuid guid key index no number rank slug category group topic theme subject tag
              tags level difficulty grade unit week lesson chapter type kind pos partofspeech gender
              length count total size score points frequency example examples sentence synonyms
              antonyms phonetic phonetics pronunciation ipa image images img picture icon emoji
              audio sound url link links note notes comment comments version schema format meta
              metadata info settings config options choices author authors contributors creator
              license licence copyright source sources credits keywords language languages lang
              locale alphabet date created createdat updated updatedat modified status\
              """));

  /** Unlike "language" or "sound", these would not name a group of words. */
  private static final List<String> NEVER_GROUPS =
      listOf("meta metadata info settings config tags keywords author authors license sources");

  /** What a file may open with, before its words. */
  private static final List<String> PREAMBLE =
      listOf("title name description version language lang author");

  private JsonKeys() {}

  static boolean isPreamble(JsonValue member) {
    return PREAMBLE.contains(member.plainKey());
  }

  static boolean isNeverAGroup(JsonValue member) {
    return NEVER_GROUPS.contains(member.plainKey()) || namesGroups(member);
  }

  /** Whether it is something that groups of words are kept under. */
  static boolean isGroups(JsonValue member) {
    return member.isContainer() && GROUPS.contains(member.plainKey());
  }

  /** Such as "categories": ["Pets", "Food"]. */
  private static boolean namesGroups(JsonValue member) {
    return isGroups(member) && member.isFlatArray();
  }

  /** Whether it is something that a wrapper's list is kept under. */
  static boolean isList(JsonValue member) {
    return (member.isContainer() && LISTS.contains(member.plainKey()))
        || (isGroups(member) && !namesGroups(member));
  }

  static boolean isWord(JsonValue member) {
    return member.isString() && WORDS.contains(member.plainKey());
  }

  static boolean isName(JsonValue member) {
    return member.isString() && NAMES.contains(member.plainKey());
  }

  static boolean isClue(JsonValue member) {
    return CLUES.contains(member.plainKey());
  }

  static boolean isMetadata(JsonValue member) {
    return METADATA.contains(member.plainKey())
        || isRemark(member)
        || namesGroups(member)
        || member.key().endsWith("Id")
        || member.key().endsWith("_id");
  }

  static boolean isKnown(JsonValue member) {
    return isMetadata(member) || isClue(member) || isWord(member) || isName(member);
  }

  /** JSON has no comments, so people write "_comment", "//" or "$schema". */
  static boolean isRemark(JsonValue member) {
    String key = member.key();
    return key.startsWith("_") || key.startsWith("$") || key.startsWith("//");
  }

  static boolean isUnknownText(JsonValue field) {
    return (field.isString() || (field.isArray() && field.has(JsonValue::isString)))
        && !isKnown(field);
  }

  private static List<String> listOf(String keys) {
    return List.of(keys.split("\\s", -1));
  }
}
