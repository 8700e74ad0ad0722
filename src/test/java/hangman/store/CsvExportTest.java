package hangman.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvExportTest {
  @TempDir Path folder;

  @Test
  void aFailureHalfWayLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = folder.resolve("out.csv");
    CsvExport.write(file, csv -> csv.row("old", "é,1"));
    assertThatThrownBy(
            () ->
                CsvExport.write(
                    file,
                    csv -> {
                      csv.row("new".repeat(100_000));
                      throw new UncheckedIOException(new IOException("No space left on device"));
                    }))
        .isInstanceOf(IOException.class)
        .hasMessage("No space left on device");
    assertThat(file).content(UTF_8).isEqualTo("\uFEFFold,\"é,1\"\r\n");
    assertThat(folder.toFile().list()).containsExactly("out.csv");
  }
}
