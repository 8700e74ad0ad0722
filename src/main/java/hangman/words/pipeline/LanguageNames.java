package hangman.words.pipeline;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The names that lists give to languages. */
final class LanguageNames {
  private static final Map<String, String> TAGS = new HashMap<>();

  static {
    String names =
        """
        en english englisch anglais ingles inglese engels ingilizce английскии αγγλικα אנגלית
        es spanish spanisch espagnol espanol castellano spagnolo espanhol spaans испанскии
        fr french franzosisch francais frances francese frans fransızca французскии γαλλικα
        de german deutsch allemand aleman tedesco alemao duits almanca немецкии γερμανικα
        it italian italienisch italien italiano итальянскии
        pt portuguese portugiesisch portugais portugues portoghese
        tr turkish turkisch turc turco turkce
        ru russian russisch russe ruso russo русскии
        el greek griechisch grec griego greco ελληνικα
        he hebrew hebraisch hebreu hebreo עברית
        nl dutch niederlandisch neerlandais nederlands
        pl polish polnisch polonais polaco polski
        cs czech tschechisch cestina
        ro romanian rumanisch roumain romana
        hu hungarian ungarisch magyar
        sv swedish schwedisch svenska
        nb norwegian norwegisch norsk
        da danish danisch dansk
        fi finnish finnisch suomi
        uk ukrainian ukrainisch украінська
        ca catalan catala
        la latin latein latina
        cy welsh cymraeg
        ga irish gaeilge
        ar arabic arabisch arabe العربية
        ja japanese japanisch japonais 日本語
        zh chinese chinesisch chinois mandarin 中文
        ko korean koreanisch coreen
        et estonian estnisch eesti
        vi vietnamese
        hi hindi
        th thai
        """;
    for (String line : names.split("\n", -1)) {
      List<String> words = List.of(line.split(" ", -1));
      for (String name : words.subList(1, words.size())) {
        TAGS.put(name, words.get(0));
      }
    }
  }

  private LanguageNames() {}

  /** The tag for a name that is {@link #plain}, or "". */
  static String tag(String name) {
    return TAGS.getOrDefault(name, "");
  }

  static boolean isTag(String code) {
    return TAGS.containsValue(code);
  }

  /** The tag for a locale such as "pt_BR" or a name such as "French", or "". */
  static String ofLocale(String locale) {
    String first = plain(locale).split(" ", 2)[0];
    return first.matches("[a-z]{2,3}") ? first : tag(first);
  }

  /** Lower case without accents, and a space for whatever is not a letter. */
  static String plain(String text) {
    StringBuilder plain = new StringBuilder();
    String parts = Normalizer.normalize(text, Normalizer.Form.NFD).toLowerCase(Locale.ROOT);
    for (int i = 0; i < parts.length(); i++) {
      char c = parts.charAt(i);
      if (Character.getType(c) != Character.NON_SPACING_MARK) {
        plain.append(Character.isLetter(c) ? c : ' ');
      }
    }
    return plain.toString().strip();
  }
}
