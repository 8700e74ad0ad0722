package hangman.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import hangman.store.SharedFiles;
import hangman.text.Wording;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XlsxWriterTest {
  @TempDir Path folder;

  private String sheetOf(List<?> row) throws IOException {
    Path file = folder.resolve("rows.xlsx");
    SharedFiles.replace(
        file, out -> XlsxWriter.write(out, List.of("name"), List.of(row), cells -> cells));
    try (ZipFile zip = new ZipFile(file.toFile())) {
      return new String(
          zip.getInputStream(zip.getEntry("xl/worksheets/sheet1.xml")).readAllBytes(), UTF_8);
    }
  }

  @Test
  void textIsWrittenAsItIsAndANumberAsANumber() throws IOException {
    assertThat(sheetOf(List.of("1/2", "3 May", "=1+1", "_x0041_", 7)))
        .contains(">1/2</t>", ">3 May</t>", ">=1+1</t>", ">_x005F_x0041_</t>", "<v>7</v>")
        .doesNotContain("<f>", "\u2060", "&#x2060;");
  }

  @Test
  void aLongListOfAwkwardCellsReadsBack() throws IOException, ListException {
    List<Entry> entries = new ArrayList<>();
    List<String> clues = List.of("1/2", "3 May", "=1+1", "", "a < b & c", "TRUE", "007");
    for (int i = 0; i < 2500; i++) {
      entries.add(new Entry("word " + i, clues.get(i % clues.size())));
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ListWriter.writeXlsx(out, entries);
    assertThat(Reading.of(out.toByteArray()).entries()).isEqualTo(entries);
  }

  @Test
  void moreRowsThanASheetHoldsAreRefusedAndTheOldFileStays() throws IOException {
    Path file = Files.writeString(folder.resolve("list.xlsx"), "old");
    List<Entry> entries = Collections.nCopies(XlsxWriter.MOST_ROWS + 1, new Entry("cat", ""));
    assertThatExceptionOfType(IOException.class)
        .isThrownBy(() -> SharedFiles.replace(file, out -> ListWriter.writeXlsx(out, entries)))
        .satisfies(refusal -> assertThat(Wording.of(refusal)).contains("1,048,575 rows", ".csv"));
    assertThat(file).hasContent("old");
  }
}
