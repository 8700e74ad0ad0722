package hangman.words.pipeline;

import hangman.words.pipeline.HeaderRow.Role;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that lists give to columns, in lower case and without accents. */
final class ColumnNames {
  /** Names that a beginner's list is as likely to teach. */
  private static final Set<String> EVERYDAY =
      Set.of(
          "answer answers question questions back front name country animal film movie actor title word words secret"
              .split(" ", -1));

  private static final Map<String, Role> ROLES = new HashMap<>();

  static {
    define(
        Role.WORD,
        """
        word words term terms front vocabulary vocab phrase phrases expression answer answers \
        secret spelling spellings headword wort worter begriff vokabel vokabeln vorderseite \
        antwort losung mot mots terme vocabulaire recto reponse palabra palabras termino \
        vocabulario respuesta parola parole termine palavra palavras termo woord woorden ord \
        słowo slovo kelime sozcuk слово слова термин ответ λεξη λεξεις מילה 单词 單字 単語 الكلمة""");
    define(
        Role.CLUE,
        """
        clue clues hint hints definition definitions meaning meanings translation translations \
        back description explanation question questions gloss hinweis tipp bedeutung ubersetzung \
        uebersetzung erklarung beschreibung ruckseite frage indice traduction sens signification \
        verso pista definicion traduccion significado descripcion pregunta indizio definizione \
        traduzione significato dica definicao traducao betekenis vertaling ledtrad znaczenie \
        tłumaczenie ipucu anlam anlamı подсказка перевод значение определение вопрос ορισμος \
        μεταφραση σημασια רמז הגדרה תרגום 释义 意思 意味 뜻 المعنى""");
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
        пример pos part of speech date page capital target ipa pronunciation synonym synonyms class""");
  }

  private ColumnNames() {}

  static @Nullable Role role(String name) {
    return ROLES.get(name);
  }

  static boolean isEveryday(String name) {
    return EVERYDAY.contains(name);
  }

  private static void define(Role role, String names) {
    for (String name : names.split(" ", -1)) {
      ROLES.put(LanguageNames.plain(name), role);
    }
  }
}
