package jury.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.storage.CacheDirectory;
import jury.testing.Needs;
import jury.testing.Report;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.text.Content;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CacheTrustTest {
  private static final String LARGE =
      "main() { for (int i = 0; i < 300000; i++) printf(\"%d\\n\", i * FACTOR); }";

  private final Workspace work;
  private final Sums sums;

  CacheTrustTest(@TempDir Path root) {
    Needs.sandbox("python3");
    work = new Workspace(root).withOwnCache();
    sums = new Sums(work).cases("cases/sum", 2).contestFile();
  }

  @Test
  void anUnchangedRegradeRunsNothingAndCloseCallsCanBeRetimed() {
    String stamp =
        "#include <time.h>\nmain() { unsigned n; getrandom(&n, 4, 0); dprintf(2, \"%u\", n); BODY }";
    work.write("subs/close/sum.c", stamp.replace("BODY", "while (clock() < 220000);"));
    work.write("subs/twin/sum.c", work.read("subs/close/sum.c"));
    work.write("subs/asleep/sum.c", stamp.replace("BODY", "sleep(60);"));
    assertThat(sums.grade("--time-limit", "0.2").exited(0).err())
        .containsPattern(
            "Close to the time limit.*\n  close: sum, case .: TLE in 0.2\\d* s of 0.2 s; and 1 other case")
        .doesNotContain("asleep:");
    String first = work.read("report.json");
    Report earlier = work.report();
    sums.grade("--time-limit", "0.2").exited(0);
    assertThat(work.read("report.json")).isEqualTo(first);
    sums.grade("--time-limit", "0.2", "--retime").exited(0);
    assertThat(work.report().results("close")).isNotEqualTo(earlier.results("close"));
    assertThat(work.report().results("asleep")).isEqualTo(earlier.results("asleep"));
  }

  @Test
  void aFailureDoesNotOutliveAMissingLibraryOrHeader() {
    work.write("extra/README", "");
    String folder = work.path("extra").toString();
    work.write(
        "languages.yaml", "python3: {mounts: [" + folder + "]}\nc: {mounts: [" + folder + "]}");
    work.write(
        "subs/python/sum.py",
        "import sys\nsys.path.append('" + folder + "')\nimport late\nprint(2)");
    work.write("subs/c/sum.c", "#include <" + folder + "/late.h>\n" + Sums.RIGHT);
    assertThat(sums.outcomes("--languages", "@languages.yaml"))
        .isEqualTo(Map.of("python", "0 RTE RTE", "c", "0 CE CE"));
    work.write("extra/late.py", "");
    work.write("extra/late.h", "");
    assertThat(sums.outcomes("--languages", "@languages.yaml"))
        .isEqualTo(Map.of("python", "50 AC WA", "c", "100 AC AC"));
  }

  @Test
  void equalOutputsAreStoredOnceAndTheSizeIsCapped() {
    for (int team = 0; team < 3; team++) {
      work.write("subs/t" + team + "/sum.c", LARGE.replace("FACTOR", "1") + " ".repeat(team));
    }
    sums.grade().exited(0);
    assertThat(work.files("cache/jury/outputs").values())
        .filteredOn(text -> text.startsWith("0\n1\n"))
        .hasSize(1);
    for (int team = 0; team < 3; team++) {
      work.write("subs/t" + team + "/sum.c", LARGE.replace("FACTOR", "2" + team));
    }
    assertThat(sums.outcomes("--cache-size", "4").values()).containsOnly("0 WA WA");
    assertThat(FileUtils.sizeOfDirectory(work.path("cache").toFile())).isBetween(1L, 4L << 20);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anyDamagedFileIsMadeAgain(boolean emptied) throws IOException {
    work.write("subs/ann/sum.c", Sums.RIGHT);
    sums.grade().exited(0);
    for (File file : FileUtils.listFiles(work.path("cache").toFile(), null, true)) {
      Files.write(file.toPath(), new byte[emptied ? 0 : (int) file.length()]);
    }
    assertThat(sums.outcomes()).containsEntry("ann", "100 AC AC");
  }

  @Test
  void aCacheWithNoRoomCostsNothing() throws IOException {
    work.write("subs/ann/sum.c", Sums.RIGHT);
    CacheDirectory directory =
        CacheDirectory.open(work.path("small"), Long.MAX_VALUE).orElseThrow();
    assertThat(directory.reserve(work.root().toFile().getUsableSpace() - (100 << 20))).isFalse();
    sums.grade().exited(0);
    FileUtils.cleanDirectory(work.path("cache/jury/prepared").toFile());
    try (Stream<Path> outputs = Files.list(work.path("cache/jury/outputs"))) {
      for (Path folder : outputs.toList()) {
        FileUtils.deleteDirectory(folder.toFile());
        Files.createFile(folder);
      }
    }
    assertThat(sums.outcomes()).containsEntry("ann", "100 AC AC");
  }

  @Test
  void aForgedChecksumNeverGivesAnotherProgramsOutput() throws IOException {
    OutputStore store =
        new OutputStore(CacheDirectory.open(work.path("store"), 1 << 20).orElseThrow());
    Content honest = Content.of("honest");
    work.write("store/outputs/" + honest.checksum() + "/planted", "forged");
    assertThat(store.get(store.put(honest)).excerpt(99)).isEqualTo("honest");
  }

  @Test
  void needlessCasesAreSkippedAlikeForAnyJobs() {
    sums.cases("cases/sum", 6)
        .contestFile("subtasks: {a: {points: 40, cases: 1-3}, b: {points: 60, cases: 4-6}}");
    work.write(
        "subs/ann/sum.c",
        "main() { int a; scanf(\"%d\", &a); printf(\"%d\", a == 2 ? 0 : 2 * a); }");
    for (String jobs : List.of("1", "8")) {
      assertThat(sums.outcomes("--no-cache", "--jobs", jobs))
          .containsEntry("ann", "60 AC WA SKIPPED AC AC AC");
    }
    assertThat(sums.outcomes("--all-cases")).containsEntry("ann", "60 AC WA AC AC AC AC");
  }

  @Test
  void theNextGradingRemovesWhatAKilledOneLeft() throws Exception {
    work.write(
        "subs/ann/sum.c",
        "main() { close(creat(\"" + work.path("started") + "\", 0600)); sleep(2); }");
    Path temporary = Files.createDirectory(work.path("tmp"));
    ProcessBuilder jury = work.process("grade", "jury.yaml", "--no-cache", "--no-sandbox");
    jury.command().add(1, "-Djava.io.tmpdir=" + temporary);
    Process killed = jury.start();
    while (killed.isAlive() && !Files.exists(work.path("started"))) {
      Thread.sleep(10);
    }
    killed.destroyForcibly().waitFor();
    assertThat(temporary).isNotEmptyDirectory();
    assertThat(work.files("").keySet()).anyMatch(name -> name.startsWith(".report.json"));
    work.write("subs/ann/sum.c", Sums.RIGHT);
    work.finish(jury).exited(0);
    assertThat(temporary).isEmptyDirectory();
    assertThat(work.files("").keySet()).noneMatch(name -> name.startsWith(".report.json"));
  }
}
