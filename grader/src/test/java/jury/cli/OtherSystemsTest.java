package jury.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.testing.Outcome;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Saved outputs, on file systems that behave as those of Windows and macOS do. */
class OtherSystemsTest {
  private static final String COMPOSED = "Jos\u00E9";
  private static final String DECOMPOSED = "Jose\u0301";

  static Stream<Configuration> systems() {
    return Stream.of(Configuration.windows(), Configuration.osX());
  }

  @ParameterizedTest
  @MethodSource("systems")
  void namesInAnyScriptAndLetterCaseAreGradedAndPublished(Configuration system) throws IOException {
    try (FileSystem files = Jimfs.newFileSystem(system)) {
      Workspace work = contestIn(files, "张三", "李四", DECOMPOSED);
      work.write("subs/Ann/SUM/1.OUT", "3\r\n");
      work.write("名单.csv", "id\r\n" + COMPOSED + "\r\n张三\r\n李四\r\nann\r\n");
      work.write(
          "Jury.YAML",
          "submissions: SUBS\r\nroster: 名单.csv\r\nproblems:\r\n  sum: {folder: cases\\sum}\r\n");
      work.jury("grade", "@jury.yaml", "--report", "@report.json").exited(0);
      assertThat(work.report().scores())
          .isEqualTo(Map.of("张三", 100.0, "李四", 100.0, COMPOSED, 100.0, "ann", 100.0));
      work.jury("publish", "@report.json", "--out", "@结果", "--each").exited(0);
      work.jury("publish", "@report.json", "--out", "@结果", "--each").exited(0);
      assertThat(work.read("结果/scores.csv")).contains("张三", "李四");
    }
  }

  @ParameterizedTest
  @MethodSource("systems")
  void aReportThatIsOpenIsReplacedWhole(Configuration system) throws IOException {
    try (FileSystem files = Jimfs.newFileSystem(system)) {
      Workspace work = contestIn(files, "ann");
      for (String team : List.of("bob", "cy")) {
        work.grade().exited(0);
        byte[] before = work.bytes("report.json");
        try (InputStream reader = Files.newInputStream(work.path("report.json"))) {
          work.write("subs/" + team + "/1.out", "4");
          work.grade().exited(0);
          assertThat(reader.readAllBytes())
              .isEqualTo(before)
              .isEqualTo(work.bytes("report.previous.json"));
        }
      }
      assertThat(work.report().names()).containsExactly("ann", "bob", "cy");
    }
  }

  @Test
  void twoFoldersNeverBecomeOneContestant() throws IOException {
    Map<Configuration, List<String>> alike =
        Map.of(
            Configuration.windows(),
            List.of(COMPOSED, DECOMPOSED),
            Configuration.unix(),
            List.of(COMPOSED, DECOMPOSED, "ann", "Ann", "ann "));
    for (Map.Entry<Configuration, List<String>> each : alike.entrySet()) {
      try (FileSystem files = Jimfs.newFileSystem(each.getKey())) {
        Workspace work = contestIn(files, each.getValue().toArray(String[]::new));
        work.grade().exited(0);
        assertThat(work.report().names()).hasSameSizeAs(each.getValue()).doesNotHaveDuplicates();
      }
    }
  }

  @Test
  void underTheCLocaleAFolderOutsideAsciiWorksOrTheLocaleIsNamed(@TempDir Path root)
      throws Exception {
    Workspace work = new Workspace(root);
    work.write("比赛/cases/sum/1.in", "1 2");
    work.write("比赛/cases/sum/1.ans", "3");
    work.write("比赛/subs/ann/1.out", "3");
    ProcessBuilder jury = work.process("grade", "subs", "--cases", "cases");
    jury.command().addAll(0, List.of("sh", "-c", "cd ./*/ && exec \"$@\"", "sh"));
    jury.environment().put("LC_ALL", "C");
    Outcome outcome = work.finish(jury);
    assertThat(outcome.exit() == 0 ? outcome.out() : outcome.err())
        .contains(outcome.exit() == 0 ? "100" : "LC_ALL=C.UTF-8");
  }

  private static Workspace contestIn(FileSystem files, String... teams) {
    Workspace work = new Workspace(files.getPath("比赛").toAbsolutePath());
    work.write("cases/sum/1.in", "1 2\r\n");
    work.write("cases/sum/1.ans", "3\r\n");
    Stream.of(teams).forEach(team -> work.write("subs/" + team + "/1.out", "3\r\n"));
    return work;
  }
}
