package jury.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import jury.text.UsageException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvFileTest {
  private final Path file;

  CsvFileTest(@TempDir Path root) {
    file = root.resolve("table.csv");
  }

  @ParameterizedTest
  @CsvSource({
    "500000, 1, 50000 rows",
    "1001, 1000, 1000000 cells",
    "0, 20000, 16384 columns",
    "0, 2000000, 1 MiB in one row"
  })
  void aTablePastALimitIsRefused(int rows, int columns, String limit) throws IOException {
    Files.writeString(file, ("x" + ",".repeat(columns - 1) + "\n").repeat(rows + 1));
    assertRefused(limit);
  }

  @Test
  void aGigabyteIsRefused() throws IOException {
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(1 << 30);
    }
    assertRefused("16 MiB");
  }

  @Test
  void theBlankRowsThatASpreadsheetAddsDoNotCount() throws IOException {
    Files.writeString(file, "id,name\n" + "a,b\n".repeat(50_000) + ",\r\n".repeat(50_000));
    assertThat(CsvFile.read(file, UTF_8, "").body()).hasSize(50_000);
  }

  private void assertRefused(String limit) {
    assertThatThrownBy(() -> CsvFile.read(file, UTF_8, ""))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("table.csv has more than " + limit);
  }
}
