package hangman.words;

import static hangman.words.ListReaderTest.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hangman.text.ListWording;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Workbooks, documents and JSON tables, from their bytes to their entries. */
class ListOfficeTest {
  private static final String PAIRS = "gato>cat/perro>dog/ir>to go/ver>to see";
  private static final byte[] WORKBOOK =
      workbook(
          "Blank", "",
          "Sheet2",
              "How to use this book\nType each word in the first column.\nThe test is on Friday.",
          "Pets", "Spanish|English\ngato|cat\nperro|dog\npez|",
          "1", "lamb\ncomb\nthumb");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Unit 3\n\n|No.|Word|Meaning\n|Animals\n|1|gato|cat\n|2|perro|dog\n\n|Verbs\n|No.|Word|Meaning\n|3|ir|to go\n|4|ver|to see",
        "gato|cat\nperro|dog\nVerbs\nir|to go\nver|to see",
        "Tier|Gloss\ngato|cat\nperro|dog\nir|to go\nver|to see",
        "Vocabulary\ngato - cat\nperro - dog\n\nWeek 2\nir - to go\nver - to see",
        "1|gato: cat\n2|perro: dog\n3|ir: to go\n4|ver: to see"
      })
  void findsTheEntriesOfASheet(String sheet) throws ListException {
    assertThat(Reading.of(workbook("Words", sheet)).brief()).isEqualTo(PAIRS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#Unit 3\nLearn these, then cover them.\n*gato – cat\n*perro – dog\n#Verbs\nThese are harder\n*ir – to go\n*ver – to see",
        "1. gato: cat\n2. perro: dog\n\nWeek 2\n1. ir: to go\n2. ver: to see",
        "Name:|Date:\nAnimals\nSpanish|English\ngato|cat\nperro|dog\n\nVerbs\nSay each aloud, twice.\nNo.|Meaning|Word\n1|to go|ir\n2|to see|ver\nGood luck",
        "Animals\ngato|cat\nperro|dog\nVerbs\nir|to go\nver|to see",
        "Word|Clue\ngato|cat\nperro|dog\n#More\nir = to go\nver = to see",
        "#gato\ncat\n#perro\ndog\n#ir\nto go\n#ver\nto see"
      })
  void findsTheEntriesOfADocument(String text) throws ListException {
    assertThat(Reading.of(document(text)).brief()).isEqualTo(PAIRS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "```json\n{'gato':'cat','perro':'dog','ir':'to go','ver':'to see'}\n```\n",
        "{'gato':'<b>cat</b>','perro':'dog','ir':'to&nbsp;go','ver':'to<br>see'}",
        "// Unit 3\n[['gato','cat'],['perro','dog'],['ir','to go'],['ver','to see']]",
        "[['word','clue'],['gato','cat'],['perro','dog'],['ir','to go'],['ver','to see']]",
        "[{'uno':'gato','dos':'cat'},{'uno':'perro','dos':'dog'},{'uno':'ir','dos':'to go'},{'uno':'ver','dos':'to see'}]"
      })
  void findsTheEntriesOfJsonOnOneLine(String json) throws ListException {
    assertThat(Reading.of(json.replace('\'', '"')).brief()).isEqualTo(PAIRS);
  }

  @Test
  void takesTheFirstSheetThatHoldsAListAndSaysSo() throws ListException {
    Reading reading = Reading.of(WORKBOOK);
    assertThat(reading.brief()).isEqualTo("gato>cat/perro>dog/pez");
    assertThat(reading.layout().sheet()).isEqualTo("Pets");
    assertThat(reading.layout().sheets()).containsExactly("Blank", "Sheet2", "Pets", "1");
    assertThat(reading.layout().text()).isFalse();
    assertThat(reading.layout().separated()).isFalse();
    assertThat(reading.report().notes())
        .map(ListWording::of)
        .containsExactly(
            "The sheet \"Pets\" was read. The others are \"Blank\", \"Sheet2\", \"1\".");
  }

  @Test
  void aTitleRowNamesTheListBeforeItsSheetDoes() throws ListException {
    assertThat(Reading.of(workbook("Pets", "Unit 3\ngato|cat\nperro|dog")).layout().title())
        .isEqualTo("Unit 3");
    assertThat(Reading.of(workbook("Pets", "gato|cat\nperro|dog")).layout().title())
        .isEqualTo("Pets");
    assertThat(Reading.of(workbook("Feuil1", "gato|cat\nperro|dog")).layout().title()).isEmpty();
  }

  @Test
  void findsASheetByItsNameBeforeItsNumber() throws ListException {
    assertThat(sheet("1").brief()).isEqualTo("lamb/comb/thumb");
    assertThat(sheet("3").layout().sheet()).isEqualTo("Pets");
    assertThat(sheet("pets").notes()).isEmpty();
    assertRefused(() -> sheet("5"), "Its sheets are \"Blank\", \"Sheet2\", \"Pets\", \"1\"");
    assertRefused(
        () -> Reading.of(ListSource.ofText("list", "cat"), ListOptions.DETECT.withSheet("1")),
        "no sheets");
  }

  @Test
  void swapsWordsAndCluesAndTheLanguageFollows() throws ListException {
    ListOptions swap = ListOptions.DETECT.withSwap(true);
    Reading reading = Reading.of(ListSource.ofBytes("list", WORKBOOK), swap);
    assertThat(reading.brief()).isEqualTo("cat>gato/dog>perro");
    assertThat(reading.layout().language()).isEqualTo("en");
    assertThat(reading.notes()).contains(ListNote.Kind.NO_CLUE);
    assertRefused(() -> Reading.of(ListSource.ofText("list", "cat\ndog"), swap), "has no clues");
    assertRefused(() -> Reading.of(ListSource.ofText("list", "Hastings\t1066"), swap), "no letter");
  }

  @Test
  void namesWhatIsWrongWithAFile() {
    assertRefused(() -> Reading.of(Arrays.copyOf(WORKBOOK, WORKBOOK.length / 2)), "damaged");
    assertRefused(() -> Reading.of(zip("collection.anki2", "")), "Notes in Plain Text");
    assertRefused(() -> Reading.of(zip("cat.png", "")), "holds no list");
    assertRefused(() -> Reading.of("[".repeat(500) + "\"cat\"" + "]".repeat(500)), "100 levels");
    assertRefused(() -> Reading.of("[\"cat\",\n\"dog\",\n\"ow"), "damaged at line 3");
  }

  private static Reading sheet(String name) throws ListException {
    return Reading.of(ListSource.ofBytes("list", WORKBOOK), ListOptions.DETECT.withSheet(name));
  }

  /** Names and sheets in turn, with a bar between cells. */
  private static byte[] workbook(String... sheets) {
    StringBuilder xml = new StringBuilder();
    for (int i = 0; i < sheets.length; i += 2) {
      xml.append("<table:table table:name='").append(sheets[i]).append("'>");
      sheets[i + 1].lines().forEach(line -> xml.append(row(line)));
      xml.append("</table:table>");
    }
    return openDocument("spreadsheet", xml.toString());
  }

  /** A line is a heading after #, an item after *, and a table's row if it has a bar. */
  private static byte[] document(String text) {
    StringBuilder xml = new StringBuilder();
    for (String line : text.lines().toList()) {
      if (line.contains("|")) {
        xml.append("<table:table>").append(row(line)).append("</table:table>");
      } else if (line.startsWith("#")) {
        xml.append("<text:h>").append(line.substring(1)).append("</text:h>");
      } else if (line.startsWith("*")) {
        xml.append("<text:list><text:list-item>")
            .append(paragraph(line.substring(1)))
            .append("</text:list-item></text:list>");
      } else {
        xml.append(paragraph(line));
      }
    }
    return openDocument("text", xml.toString().replace("</table:table><table:table>", ""));
  }

  private static String row(String line) {
    StringBuilder row = new StringBuilder("<table:table-row>");
    for (String cell : line.split("\\|", -1)) {
      row.append("<table:table-cell>").append(paragraph(cell)).append("</table:table-cell>");
    }
    return row + "</table:table-row>";
  }

  private static String paragraph(String text) {
    return "<text:p>" + text + "</text:p>";
  }

  private static byte[] openDocument(String kind, String body) {
    String content =
        """
        <office:document-content xmlns:office='urn:oasis:names:tc:opendocument:xmlns:office:1.0'
         xmlns:table='urn:oasis:names:tc:opendocument:xmlns:table:1.0'
         xmlns:text='urn:oasis:names:tc:opendocument:xmlns:text:1.0'>
        <office:body><office:%s>%s</office:%s></office:body></office:document-content>"""
            .formatted(kind, body, kind);
    return zip("mimetype", "application/vnd.oasis.opendocument." + kind, "content.xml", content);
  }

  private static byte[] zip(String... namesAndTexts) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int i = 0; i < namesAndTexts.length; i += 2) {
        zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
        zip.write(namesAndTexts[i + 1].getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
