package jury.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import jury.format.Constants;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.text.Text;
import jury.text.UsageException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsFileTest {
  private static final String TOO_LARGE = "is too large for settings";

  private final Workspace work;

  SettingsFileTest(@TempDir Path root) {
    work = new Workspace(root);
    new Sums(work).outputs("subs/ann", "+");
  }

  /** The other files only make the folder one of that format. */
  @ParameterizedTest
  @CsvSource({
    "init.yml, ''",
    "config.yaml, ''",
    "problem.xml, ''",
    "problem.yaml, data/secret/1.in",
    ".timelimit, problem.yaml data/secret/1.in",
    "domjudge-problem.ini, problem.yaml data/secret/1.in",
    "data/secret/1.yaml, problem.yaml data/secret/1.in",
    "task.yaml, input/input0.txt",
    "gen/GEN, input/input0.txt output/output0.txt"
  })
  void aHugeFileOfAnyFormatIsRefusedByName(String file, String others) throws IOException {
    Text.split(others, ' ').forEach(other -> work.write("cases/sum/" + other, ""));
    if (file.equals("gen/GEN")) {
      work.write("cases/sum/task.yaml", "name: sum");
    }
    writeHuge("cases/sum/" + file);
    work.grade().refused(file + " " + TOO_LARGE);
  }

  @Test
  void soAreTheOrganizersOwn() throws IOException {
    new Sums(work).cases("cases/sum", 1);
    writeHuge("jury.yaml");
    new Sums(work).grade().refused("jury.yaml " + TOO_LARGE);
    work.grade("--languages", "@jury.yaml").refused("jury.yaml " + TOO_LARGE);
  }

  @Test
  void anAliasCountsAsAllThatItStandsFor() {
    StringBuilder doubling = new StringBuilder("a0: &a0 {x: 1}\n");
    for (int level = 1; level < 25; level++) {
      doubling.append("a%d: &a%1$d {x: *a%d, <<: *a%2$d}\n".formatted(level, level - 1));
    }
    String longText = "a: &a " + "x".repeat(10_000) + "\nb: [" + "*a, ".repeat(1000) + "]";
    for (String text : new String[] {doubling.toString(), longText, "a: &a {b: *a}"}) {
      assertThatThrownBy(() -> Settings.parse("x", text)).hasMessageContaining(TOO_LARGE);
    }
    assertThat(Settings.parse("x", "a: &a {b: 1}\nc: [" + "*a, ".repeat(1000) + "]").sections("c"))
        .hasSize(1000);
    assertThatThrownBy(() -> Constants.fill("{{a}}".repeat(1000), Map.of("a", "x".repeat(10_000))))
        .isInstanceOf(UsageException.class);
  }

  @ParameterizedTest
  @CsvSource({"init.yml, 'a: ', [, ]", "round.cdf, '{\"a\": ', [, ]", "problem.xml, '', <a>, </a>"})
  void deepNestingIsRefused(String file, String start, String opening, String closing) {
    work.write("cases/sum/" + file, start + opening.repeat(100_000) + closing.repeat(100_000));
    work.grade().refused(file, "50");
  }

  @Test
  void theResultsThatLemonLimeStoresDoNotCount() {
    String many = "[" + "0,".repeat(SettingsSizeLimiter.MAX_BYTES) + "0]";
    work.write("cases/round.cdf", "{\"contestants\": " + many + ", \"tasks\": []}");
    work.grade().refused("tasks lists none");
    work.write("cases/round.cdf", "{\"tasks\": " + many + "}");
    work.grade().refused("round.cdf " + TOO_LARGE);
  }

  @Test
  void aPackedContestCountsAsItIsUnpacked() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.write(new byte[] {0x20, 0x11, 0x11, 0x27, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
    try (DataOutputStream packed = new DataOutputStream(new DeflaterOutputStream(file))) {
      packed.writeInt(0);
      packed.writeInt(1_000_000);
      packed.write(new byte[4 << 20]);
    }
    work.write("cases/round.cdf", file.toByteArray());
    work.grade().refused("round.cdf " + TOO_LARGE);
  }

  @Test
  void theDensestFileWithinTheLimitsFitsASmallHeap() throws IOException, InterruptedException {
    work.write(
        "cases/sum/init.yml",
        "other: [" + "abcdef,".repeat(SettingsSizeLimiter.MAX_VALUES - 3) + "]");
    work.finish(work.process(Workspace.gradeArguments())).refused("other is not a setting");
  }

  /** A file of 1 GiB that takes no room on the disk. */
  private void writeHuge(String path) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(work.write(path, "").toFile(), "rw")) {
      file.setLength(1 << 30);
    }
  }
}
