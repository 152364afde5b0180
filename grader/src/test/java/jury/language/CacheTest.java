package jury.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import jury.builtin.ttwo.Ttwo;
import jury.testing.Needs;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The program prints a new random number on every real run, which shows whether it ran. */
class CacheTest {
  private static final String RANDOM =
      "main() { unsigned n; getrandom(&n, 4, 0); printf(\"%u\", n); }";

  private final Workspace work;

  CacheTest(@TempDir Path root) {
    Needs.sandbox();
    work = new Workspace(root).withOwnCache().withOneCase();
    work.write("subs/team/ttwo.c", RANDOM);
  }

  @Test
  void runsAgainOnlyWhenSomethingThatDecidesTheRunChanges() throws IOException {
    String first = printed();
    assertThat(printed()).isEqualTo(first);
    assertThat(Files.getPosixFilePermissions(work.path("cache/jury")))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    work.write("languages.yaml", "c:\n  compile: '{tool} -w -std=gnu11 -o {out}/main {sources}'");
    List<String> outputs =
        new ArrayList<>(
            List.of(
                first,
                printed("--no-cache"),
                printed("--time-limit", "2"),
                printed("--memory-limit", "99"),
                printed("--no-sandbox"),
                printed("--languages", "@languages.yaml")));
    assertThat(printed()).isEqualTo(first);
    work.write("subs/team/ttwo.c", RANDOM + "\n");
    outputs.add(printed());
    work.write(
        "cases/ttwo/ttwo-001.in", new Ttwo().sample().input().replace(".*.*......", ".*.*.....*"));
    Files.delete(work.path("cases/ttwo/ttwo-001.ans"));
    outputs.add(printed());
    assertThat(outputs).doesNotHaveDuplicates();
  }

  @Test
  void anInterruptedOrDamagedCacheCostsOnlyWhatIsMissing() {
    String first = printed();
    work.write(
        "cases/ttwo/ttwo-002.in", new Ttwo().sample().input().replace(".*.*......", ".*.*.....*"));
    assertThat(printed()).isEqualTo(first);
    work.files("cache/jury/programs")
        .keySet()
        .forEach(file -> work.write("cache/jury/programs/" + file, "cut short at some byte"));
    assertThat(printed()).isNotEqualTo(first);
  }

  @Test
  void aRunThatASchedulerMayHaveEndedIsRepeatedAndNotStored() {
    work.write("subs/team/ttwo.c", "main() { if (getpid() == 2) raise(15); puts(\"49\"); }");
    work.grade("--no-cache", "--jobs", "1", "--fail-on-reject").exited(0);
    work.write("subs/team/ttwo.c", "main() { raise(15); }");
    work.grade().exited(0);
    assertThat(work.report().verdict("team", "001")).isEqualTo("RTE signal");
    assertThat(work.files("cache/jury/programs").keySet())
        .singleElement()
        .asString()
        .endsWith("/compiled");
  }

  private String printed(String... options) {
    work.grade(options).exited(0);
    return work.report().result("team", "001").get("output").asText();
  }
}
