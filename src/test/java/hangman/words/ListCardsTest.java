package hangman.words;

import static hangman.words.ListNote.Kind.CLUE_CONTINUED;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Flash cards and glossaries, whose entries are not one a line. */
class ListCardsTest {
  private static final String CARDS =
      "cat>It purrs, and naps./dog>It barks at night./barn owl>A bird that hunts mice.";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cat\n: It purrs, and naps.\ndog\n: It barks at night.\nbarn owl\n: A bird that hunts mice.",
        "---\ntitle: Pets\n---\n# Pets\r\n\r\n**cat**\r\n\r\n:   It purrs,\r\n    and naps.\r\n\r\n`dog`\r\n\r\n:   It barks\r\nat night.\r\n\r\n## Birds\r\n\r\n*barn owl*\r\n: A bird\r\n: that hunts mice.",
        "; cat\n: It purrs, and naps.\n; dog\n: It barks at night.\n; barn owl\n: A bird that hunts mice.",
        "Q: It purrs, and naps.\nA: cat\nQ: It barks at night.\nA: dog\nQ: A bird that hunts mice.\nA: barn owl",
        "Q1. It purrs,\nand naps.\nA1. cat\n\nQ2. It barks at night.\nA2. dog\n\n---\nQ3. A bird that hunts mice.\nA3. barn owl",
        "1. **Question:** It purrs, and naps.\n**Answer:** cat\n2. **Question:** It barks at night.\n**Answer:** dog\n3. **Question:** A bird that hunts mice.\n**Answer:** barn owl",
        "Q: It purrs, and naps. A: cat\nQ: It barks at night. A: dog\nQ: A bird that hunts mice. A: barn owl",
        "Term: cat\nDefinition: It purrs, and naps.\nExample: My cat.\n\nTerm: dog\nDefinition: It barks at night.\n\nTerm: barn owl\nDefinition: A bird that hunts mice."
      })
  void readsCardsThatSayWhichIsWhich(String text) throws ListException {
    Reading reading = Reading.of(text);
    assertThat(reading.brief()).isEqualTo(CARDS);
    assertThat(reading.doubts()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cat\nIt purrs, and naps.\ndog\nIt barks at night.\nbarn owl\nA bird that hunts mice.",
        "My pets\ncat\nIt purrs, and naps.\ndog\nIt barks at night.\nbarn owl\nA bird that hunts mice.",
        "cat\n\nIt purrs, and naps.\n\ndog\n\nIt barks at night.\n\nbarn owl\n\nA bird that hunts mice.",
        "Pets\n\ncat\nIt purrs, and naps.\n\ndog\nIt barks\nat night.\n\nbarn owl\nA bird that hunts mice.\n\n",
        "cat\nIt purrs, and naps.\n---\ndog\nIt barks at night.\n---\nbarn owl\nA bird that hunts mice.",
        "cat\n?\nIt purrs, and naps.\n\ndog\n?\nIt barks at night.\n\nbarn owl\n?\nA bird that hunts mice.",
        "cat\n--\nIt purrs,\nand naps.\n###\ndog\n--\nIt barks at night.\n###\nbarn owl\n--\nA bird that hunts mice.\n###",
        "cat:\n    It purrs, and naps.\ndog:\n    It barks at night.\nbarn owl:\n    A bird that hunts mice.",
        "- cat\n  - It purrs, and naps.\n- dog\n  - It barks at night.\n- barn owl\n  - A bird that hunts mice.",
        "1. cat\nIt purrs, and naps.\n2. dog\nIt barks at night.\n3. barn owl\nA bird that hunts mice.",
        "cat\n• It purrs, and naps.\ndog\n• It barks at night.\nbarn owl\n• A bird that hunts mice.",
        "**cat**\n\nIt purrs, and naps.\n\n**dog**\n\nIt barks at night.\n\n**barn owl**\n\nA bird that hunts mice.",
        "# Glossary\n\nThese are the words for this term.\n\n## A to C\n\n### 1. cat\n\nIt purrs,\nand naps.\n\n### 2. **dog**\nIt barks at night.\n## O\n### 3. barn owl\nA bird that hunts mice.",
        "## cat\n- **Part of speech:** noun\n- **Definition:** It purrs, and naps.\n## dog\n- **Definition:** It barks at night.\n- **Example:** My dog.\n## barn owl\n- **Meaning:** A bird that hunts mice."
      })
  void pairsOtherLines(String text) throws ListException {
    Reading reading = Reading.of(text);
    assertThat(reading.brief()).isEqualTo(CARDS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cat\tIt purrs,\nand naps.\ndog\tIt barks at night.\nbarn owl\tA bird\nthat hunts mice.",
        "cat - It purrs,\nand naps.\ndog - It\nbarks at night.\nbarn owl - A bird that hunts mice.",
        "1. cat: It purrs, and\nnaps.\n2. dog: It barks at night.\n3. barn owl: A bird that hunts mice.",
        "cat = It purrs, and\n   naps.\ndog = It barks at night.\nbarn owl = A bird that hunts mice."
      })
  void joinsAWrappedClueAndSaysSo(String text) throws ListException {
    Reading reading = Reading.of(text);
    assertThat(reading.brief()).isEqualTo(CARDS);
    assertThat(reading.doubts()).contains(CLUE_CONTINUED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      value = {
        "'gato\tcat, tomcat;perro\tdog;casa\thouse; home;sol\tsun' ¦ gato>cat, tomcat/perro>dog/casa>house; home/sol>sun",
        "'el gato,cat, tomcat;el perro,dog\nhound;la casa,house;\n' ¦ el gato>cat, tomcat/el perro>dog hound/la casa>house",
        "'gato,cat;\r\nperro,dog;\r\ncasa,house;\r\n' ¦ gato>cat/perro>dog/casa>house",
        "'gato - cat; perro - dog; casa - house' ¦ gato>cat/perro>dog/casa>house",
        "'gato=cat|perro=dog|casa=house' ¦ gato>cat/perro>dog/casa>house",
        "'gato;cat,tomcat\nperro;dog,hound\ncasa;house' ¦ gato>cat,tomcat/perro>dog,hound/casa>house"
      })
  void readsCardsThatRunOn(String text, String entries) throws ListException {
    assertThat(Reading.of(text).brief()).isEqualTo(entries);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      value = {
        "'{{c1::Paris}} is in {{c2::France::land}}.' ¦ Paris>_____ is in France./France>Paris is in _____.",
        "'A {{c1::note: B}}, or {{c1::note: B}}\nSee: {{c1::this}}' ¦ note: B>A _____, or _____/this>See: _____",
        "'#html:true\n#notetype column:1\nCloze\t<b>{{c1::<i>Bees</i>}}</b> make&nbsp;it.\tx\nBasic\tcat\tpet' ¦ Bees>_____ make it./cat>pet",
        "'{{c1::It is {{c2::old}}}} now\t' ¦ old>It is _____ now",
        "'#separator:tab\n#made by:me\n#My deck, 2024\n#html:false\ncat\tpet' ¦ cat>pet",
        "'#My deck\n#version:2\ncat\tpet\ndog\tpal\nowl\tbird' ¦ cat>pet/dog>pal/owl>bird",
        "'#love\n#fun\n#sun' ¦ #love/#fun/#sun"
      })
  void readsAnkisGapsAndHeaders(String text, String entries) throws ListException {
    Reading reading = Reading.of(text);
    assertThat(reading.brief()).isEqualTo(entries);
    assertThat(reading.doubts()).isEmpty();
  }

  @Test
  void oneQuestionIsEnough() throws ListException {
    assertThat(Reading.of("Q: Largest planet\nA: Jupiter").brief())
        .isEqualTo("Jupiter>Largest planet");
  }
}
