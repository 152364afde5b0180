package jury.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InitTest {
  private final Workspace work;
  private final Sums sums;

  InitTest(@TempDir Path root) {
    work = new Workspace(root);
    sums = new Sums(work).cases("cases/sum", 2);
  }

  @Test
  void writesWhatItFoundAndReplacesNothing() {
    work.write("subs/ann/sum.c", Sums.RIGHT);
    init().exited(0);
    assertThat(
            work.read("jury.yaml")
                .lines()
                .map(line -> line.replaceAll(" *#.*", ""))
                .filter(line -> !line.isEmpty()))
        .containsExactly(
            "submissions: subs",
            "layout: \"{contestant}\"",
            "problems:",
            "  sum:",
            "    folder: cases/sum",
            "    takes: programs",
            "    time: 1",
            "    memory: 256",
            "    compare: tokens");
    work.write("jury.yaml", "mine");
    init().refused("is not replaced");
    assertThat(work.read("jury.yaml")).isEqualTo("mine");
  }

  @Test
  void leavesAQuestionOpenWithTheLinesToChooseFrom() {
    Stream.of("east/ann", "east/bob", "west/cho")
        .forEach(path -> sums.outputs("subs/" + path, "++"));
    assertThat(init().exited(0).err()).contains("choose a line");
    sums.grade().refused("layout: \"{group}/{contestant}\"");
    work.write(
        "jury.yaml", work.read("jury.yaml").replace("# layout: \"{group}", "layout: \"{group}"));
    assertThat(sums.outcomes()).containsOnlyKeys("ann", "bob", "cho");
  }

  @Test
  void carriesEveryOptionOver() {
    Needs.sandbox();
    work.write("subs/{odd} *: #1/ann/sum.c", Sums.RIGHT);
    work.write("subs/{odd} *: #1/bob/sum.c", Sums.WRONG);
    work.write("more.yaml", "c:\n  run: ['{out}/main', \"a b\"]");
    String[] options = {
      "--time-limit=2.5",
      "--output-limit=3",
      "--validator-args=float_relative_tolerance 1e-9 ignore_case",
      "--languages",
      "@more.yaml"
    };
    work.grade(options).exited(0);
    String byOptions = work.read("report.json");
    init(options).exited(0);
    sums.grade().exited(0);
    assertThat(work.read("report.json")).isEqualTo(byOptions);
  }

  private Outcome init(String... options) {
    return work.jury(
        Stream.concat(
                Stream.of("init", "@subs", "--cases", "@cases", "--out", "@jury.yaml"),
                Stream.of(options))
            .toArray(String[]::new));
  }
}
