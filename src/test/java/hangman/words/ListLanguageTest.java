package hangman.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListLanguageTest {
  private static String judged(List<String> words) {
    return WordList.detected(
            "", words.stream().map(word -> new Entry(word, "")).toList(), "", false)
        .alphabet()
        .tag();
  }

  @ParameterizedTest
  @CsvSource({
    "café;piñata,en",
    "birthday;café;balloon;piñata;candle,en",
    "Curaçao;Malmö,en",
    "Curaçao;Malmö;London;São Paulo;Zürich,en",
    "cat (кот);dog (пёс),en",
    "die;red;pan;once;chat;table,en",
    "león,es",
    "gato;perro;casa;mesa,es",
    "niño;mesa;pan;camión;queso,es",
    "chien;école;maison;été,fr",
    "Bär;Hund;Löwe;Maus;Vogel,de",
    "il gatto;la città;il cane,it",
    "éléphant;vélo;fée,fr",
    "água;árvore;pássaro,pt",
    "gatto;cane;finestra,it",
    "hond;paard;tafel,nl",
    "pizza;piano;taxi;hotel;window,en",
    "ağaç;göz;şeker,tr",
    "põder;öö;jänes,et",
    "gyűrű;alma,hu",
    "ĳsbeer;het huis;de fiets,nl",
    "häst;lärare;sked;stol;nyckel;fönster;vinter;äpple;dörr;regn,sv",
    "kala;päivä;sisar;talvi;lintu;leipä;kesä;ilta;saari;tuli,fi",
    "кот,ru"
  })
  void aListIsJudgedByItsWordsAsWellAsItsLetters(String words, String tag) {
    assertThat(judged(List.of(words.split(";", -1)))).isEqualTo(tag);
  }

  @Test
  void twelveWordsOfAnyPackAreInItsLanguageEvenWithLoanwordsAdded() {
    Random random = new Random(7);
    for (Pack pack :
        List.of(
            Pack.EVERYDAY,
            Pack.SCIENCE,
            Pack.COUNTRIES,
            Pack.SAYINGS,
            Pack.FOOD,
            Pack.SPANISH,
            Pack.FRENCH,
            Pack.GERMAN)) {
      List<String> words = new ArrayList<>(pack.load(false).words());
      Collections.shuffle(words, random);
      List<String> few = new ArrayList<>(words.subList(0, 12));
      few.addAll(List.of("café", "naïve"));
      assertThat(judged(few)).as("%s", few).isEqualTo(pack.load(false).alphabet().tag());
    }
  }
}
