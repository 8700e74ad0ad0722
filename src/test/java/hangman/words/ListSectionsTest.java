package hangman.words;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Lists with titles, notes and headers among their entries, and entries that only look like them.
 */
class ListSectionsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Week 1\nlamb\ncomb\nthumb\nWeek 2\nbadge\nhedge\nfudge",
        "Silent b:\r\nlamb\r\ncomb\r\nthumb\r\n\r\nSoft g:\r\nbadge\r\nhedge\r\nfudge",
        "Silent\nlamb\ncomb\nthumb\n\nSoft\nbadge\nhedge\nfudge",
        "Silent\n======\nlamb\ncomb\nthumb\n\nsoft\n----\nbadge\nhedge\nfudge",
        "[silent]\nlamb\ncomb\nthumb\n[soft]\nbadge\nhedge\nfudge",
        "**Silent**\n- lamb\n- comb\n- thumb\n\n**Soft**\n- badge\n- hedge\n- fudge",
        "- Silent\n  - lamb\n  - comb\n  - thumb\n- Soft\n  - badge\n  - hedge\n  - fudge",
        "## One\nWords with a silent b\nlamb\ncomb\nthumb\n## Two\nWords in dge\nbadge\nhedge\nfudge\n\nThe test is on Friday.",
        "# Spelling\n\nLearn these, then cover them.\n\n## One\n\n*Rule: the b is silent*\n\n- [ ] lamb\n- [ ] comb\n- [x] thumb\n\n## Two\n\nFocus: dge\n\n> Say them aloud.\n\n1. **badge**\n2. hedge\n3. fudge\n\nGood luck!",
        "Name: ______ Date: ______\nSpelling list 4\n1. lamb\n2. comb\n3. thumb\nChallenge words\n4. badge\n5. hedge\n6. fudge",
        "Week 1: lamb, comb, thumb\nWeek 2: badge, hedge, fudge",
        "Week 1\nlamb, comb, thumb\n\nWeek 2\nbadge, hedge, fudge",
        "## Silent\nlamb, comb, thumb\n## Soft\nbadge, hedge, fudge",
        "Week 1,Week 2,Week 3\nlamb,comb,thumb\nbadge,hedge,fudge",
        "Week 1\tWeek 2\nlamb\tcomb\nthumb\tbadge\n\nWeek 3\tWeek 4\nhedge\tfudge",
        "## lamb\n## comb\n## thumb\n## badge\n## hedge\n## fudge",
        "1.\tlamb\t2.\tcomb\n3.\tthumb\t4.\tbadge\n5.\thedge\t6.\tfudge"
      })
  void findsTheWordsAmongSections(String text) throws ListException {
    assertThat(Reading.of(text).brief()).isEqualTo("lamb/comb/thumb/badge/hedge/fudge");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Animals\ngato - cat\nperro - dog\n\nVerbs\nir - to go\nver - to see",
        "Unit 1 - Animals\ngato - cat\nperro - dog\nUnit 2 - Verbs\nir - to go\nver - to see",
        "Word;Meaning\nANIMALS;\ngato;cat\nperro;dog\n;\nVerbs;\nWord;Meaning\nir;to go\nver;to see",
        "Noun,English\ngato,cat\nperro,dog\n\nInfinitive,English\nir,to go\nver,to see",
        "Word\tClue\tWord\tClue\ngato\tcat\tperro\tdog\nir\tto go\tver\tto see",
        "Week 1,gato,cat\n,perro,dog\nWeek 2,ir,to go\n,ver,to see",
        "Some words, in tables.\n\n| Beast | Gloss |\n|:--|--:|\n| **gato** | cat |\n| `perro` | dog |\n\nNow the verbs: learn both.\n\n# | Meaning | Word\n-|-|-\n1 | to go | ir\n2 | to see | ver",
        "| Spanish | English |\n|---|---|\n| gato | cat |\n| perro | dog |\n\n## More\n\n- ir - to go\n- ver - to see",
        "- Animals\n  - gato: cat\n  - perro: dog\n- Verbs\n  - ir: to go\n  - ver: to see",
        "1. **gato** - cat\n   - Example: el gato come\n   - *Plural* gatos\n2. **perro** - dog\n   - Example: mi perro\n3. **ir** - to go\n4. **ver** - to see",
        "1. gato - cat\n2. perro - dog\n3. ir: to go\n4. ver - to see",
        "gato: cat\nperro – dog\nir: to go\nver: to see",
        "My words\nTest on Friday.\n\ngato – cat\nExample: El gato come.\nperro – dog\nExample: Mi perro ladra.\nir – to go\nExample: Voy.\nver – to see",
        "gato: cat\nExample: el gato\nperro: dog\nExample: mi perro\nir: to go\nver: to see",
        "**gato** cat\n**perro** dog\n**ir** to go\n**ver** to see",
        "*gato* - cat\n*perro* - dog\n[ir](https://example.org/ir) - to go\n_ver_ - to see",
        "Lección 3\ngato/cat\nperro /dog\n\nir/ to go\nver/to see"
      })
  void findsThePairsAmongSections(String text) throws ListException {
    assertThat(Reading.of(text).brief()).isEqualTo("gato>cat/perro>dog/ir>to go/ver>to see");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      value = {
        "'pregunta;question;preguntas\nnube;cloud;nubes\nir;to go;' ¦ pregunta>question/nube>cloud/ir>to go",
        "'la question,question\nle pont,bridge' ¦ la question>question/le pont>bridge",
        "'dos,back,m\npont,bridge,m' ¦ dos>back/pont>bridge",
        "'Wort,word,week 1\nHund,dog,week 1' ¦ Wort>word/Hund>dog",
        "'back, name, of, list, and\npeople, water, it' ¦ back/name/of/list/and/people/water/it",
        "'word,number,the,of,it' ¦ word/number/the/of/it",
        "'Kanji\tKana\tEnglish\n猫\tねこ\tcat\n犬\tいぬ\tdog' ¦ 猫>cat/犬>dog",
        "'english,pinyin\ncat,māo\nwater,shuǐ' ¦ cat>māo/water>shuǐ",
        "'set a trap\nday one\nlist price\nice cream\n\nhot dog\nbig top' ¦ set a trap/day one/list price/ice cream/hot dog/big top",
        "'cat\tpet\nice cream\ndog\tpal\nowl\tbird' ¦ cat>pet/ice cream/dog>pal/owl>bird",
        "'(to) whisper\tflüstern\nlead [verb]\tführen' ¦ (to) whisper>flüstern/lead [verb]>führen",
        "'## Idioms\nbreak a leg\nspill the beans\n## Sayings\nless is more\ntime is money\n## More\ncall it a day\nhit the sack' ¦ break a leg/spill the beans/less is more/time is money/call it a day/hit the sack",
        "'amigo/a - friend\nniño/a - child\nprimo/a - cousin' ¦ amigo/a>friend/niño/a>child/primo/a>cousin",
        "'le/la prof/teacher\namigo/a/a friend\nchat/cat, tomcat' ¦ le/la prof>teacher/amigo/a>a friend/chat>cat, tomcat",
        "'and/or\ncat\ndog\nkm/h\nowl\nbee' ¦ and/or/cat/dog/km/h/owl/bee"
      })
  void keepsEntriesThatOnlyLookLikeSomethingElse(String text, String entries) throws ListException {
    assertThat(Reading.of(text).brief()).isEqualTo(entries);
  }
}
