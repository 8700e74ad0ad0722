package hangman.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One file of each kind that teachers have, beside what it should give. */
class ListCasesTest {
  @ParameterizedTest
  @CsvSource({
    "anki-cloze.txt,",
    "anki-header.txt,",
    "definition-list.md,",
    "docx.docx,",
    "english-column.csv, COLUMN_GUESSED",
    "first-row-header.csv,",
    "heading-words.md, LINES_PAIRED",
    "hunspell.dic,",
    "json.json,",
    "kvtml1-entities.kvtml,",
    "legacy-encoding.csv, CODE_PAGE_GUESSED",
    "moodle.xml,",
    "quizlet-rows.txt,",
    "run-of-words.txt,",
    "section-notes.md, HEADING_GUESSED SECTION_LEFT_OUT",
    "slash-pairs.txt,",
    "space-then-script.txt,",
    "stacked-cards.txt, LINES_PAIRED",
    "table-headers.md,",
    "wrapped-definition.txt, CLUE_CONTINUED",
    "xlsx.xlsx,"
  })
  void readsAsExpectedWhateverItIsCalled(String file, String doubts) throws ListException {
    Reading reading = Reading.of(Reading.resource("cases/" + file));
    byte[] expected = Reading.resource("cases/" + file.replaceFirst("\\..*", ".expected"));
    assertThat(
            reading.entries().stream()
                .map(entry -> entry.word() + "\t" + entry.clue() + "\n")
                .collect(Collectors.joining()))
        .isEqualTo(new String(expected, UTF_8));
    assertThat(reading.doubts().stream().map(Enum::name))
        .containsExactlyElementsOf(doubts == null ? List.of() : List.of(doubts.split(" ", -1)));
  }
}
