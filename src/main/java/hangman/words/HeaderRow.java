package hangman.words;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A row taken as the names of columns. */
final class HeaderRow {
  static final HeaderRow NONE = new HeaderRow(List.of());

  /** What a name says of its column. Where a name has several words, the earliest role wins. */
  private enum Role {
    CLUE,
    WORD,
    LANGUAGE,
    /** A word only where nothing else is named as one. */
    SUBJECT,
    OTHER,
    UNKNOWN
  }

  private static final int LONGEST_NAME = 40;
  private static final Map<String, Role> ROLES = new HashMap<>();

  static {
    define(
        Role.WORD,
        """
        word words term terms front vocabulary vocab phrase phrases expression answer answers \
        secret spelling spellings headword wort worter begriff vokabel vokabeln vorderseite \
        antwort losung mot mots terme vocabulaire recto reponse palabra palabras termino \
        vocabulario respuesta parola parole termine palavra palavras termo woord woorden ord \
        słowo slovo kelime sozcuk слово слова термин ответ λεξη λεξεις מילה""");
    define(
        Role.CLUE,
        """
        clue clues hint hints definition definitions meaning meanings translation translations \
        back description explanation question questions gloss hinweis tipp bedeutung ubersetzung \
        uebersetzung erklarung beschreibung ruckseite frage indice traduction sens signification \
        verso pista definicion traduccion significado descripcion pregunta indizio definizione \
        traduzione significato dica definicao traducao betekenis vertaling ledtrad znaczenie \
        tłumaczenie ipucu anlam anlamı подсказка перевод значение определение вопрос ορισμος \
        μεταφραση σημασια רמז הגדרה תרגום""");
    define(
        Role.SUBJECT,
        "name nom nombre nome title entry item text country animal film movie actor source");
    define(
        Role.OTHER,
        """
        id no nr n num number nummer numero номер index rank count frequency list liste lista \
        category kategorie categorie categoria topic theme thema tema тема unit lesson lektion \
        lecon leccion chapter kapitel week level niveau nivel difficulty tag tags type gender \
        plural note notes comment comments example examples sentence beispiel exemple ejemplo \
        пример pos part of speech date page capital target""");
  }

  private final List<Role> roles = new ArrayList<>();
  private final List<String> languages = new ArrayList<>();

  HeaderRow(List<String> cells) {
    for (String cell : cells) {
      Role role = cell.strip().equals("#") ? Role.OTHER : Role.UNKNOWN;
      String language = "";
      String name = cell.length() > LONGEST_NAME ? "" : LanguageNames.plain(cell);
      for (String word : name.split(" ", -1)) {
        // Codes such as "de" and "it" are also words, so only capitals count.
        boolean code = word.length() == 2 && name.equals(word) && isCode(cell.strip(), word);
        String tag = code ? word : LanguageNames.tag(word);
        Role found = tag.isEmpty() ? ROLES.get(word) : Role.LANGUAGE;
        if (found != null) {
          role = found.compareTo(role) < 0 ? found : role;
          language = tag.isEmpty() ? language : tag;
        } else if (!word.isEmpty()) {
          role = Role.UNKNOWN;
          language = "";
          break;
        }
      }
      roles.add(role);
      languages.add(language);
    }
  }

  private static boolean isCode(String cell, String lowerCase) {
    return Character.isUpperCase(cell.charAt(cell.length() - 1)) && LanguageNames.isTag(lowerCase);
  }

  private static void define(Role role, String names) {
    for (String name : names.split(" ", -1)) {
      ROLES.put(name, role);
    }
  }

  /** Whether the names differ in kind; "word, Wort" and "Spanish, español" could be entries. */
  boolean isCertain() {
    long kinds = roles.stream().filter(role -> role != Role.UNKNOWN).distinct().count();
    return (kinds >= 2 && isPossible())
        || languages.stream().filter(tag -> !tag.isEmpty()).distinct().count() >= 2;
  }

  boolean isPossible() {
    return wordColumn() >= 0 || namesClue();
  }

  boolean namesClue() {
    return roles.contains(Role.CLUE);
  }

  /** Whether a column is named as something that is not a word. */
  boolean rulesOut(int column) {
    return column < roles.size()
        && (roles.get(column) == Role.CLUE || roles.get(column) == Role.OTHER);
  }

  /** The column named as the words', or -1. */
  int wordColumn() {
    return first(-1, Role.WORD, Role.LANGUAGE, Role.SUBJECT);
  }

  /** The column named as the clues', or -1. */
  int clueColumn(int wordColumn) {
    return first(wordColumn, Role.CLUE, Role.LANGUAGE, Role.WORD);
  }

  String language(int column) {
    return column < languages.size() ? languages.get(column) : "";
  }

  int width() {
    return roles.size();
  }

  private int first(int except, Role... wanted) {
    for (Role role : wanted) {
      for (int column = 0; column < roles.size(); column++) {
        if (column != except && roles.get(column) == role) {
          return column;
        }
      }
    }
    return -1;
  }
}
