package jury.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import jury.benchmark.JmhJson;
import jury.benchmark.Measurement;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchTest {
  private static final String ECHO = "int main() { putchar(getchar()); }";

  private final Path root;
  private final Workspace work;

  BenchTest(@TempDir Path root) {
    this.root = root;
    work = new Workspace(root);
    work.write("echo/1.in", "1\n");
    work.write("echo/1.ans", "1\n");
    work.write("right.c", ECHO);
  }

  @Test
  void onlyRightProgramsGetATime() {
    Needs.sandbox();
    work.write("wrong.c", "int main() { puts(\"2\"); }");
    work.write("broken.c", "int main( {");
    Outcome outcome =
        work.jury(
                "bench",
                "@echo",
                "@right.c",
                "@wrong.c",
                "@broken.c",
                "@right.c",
                "--budget",
                "0.001",
                "--out",
                "@times.json",
                "--chart",
                "@times.svg")
            .exited(1);
    assertThat(outcome.out())
        .contains("wrong.c gets no time. On 1:\nWA", "broken.c gets no time:\nCE", "of 5 rounds")
        .containsPattern("right.c \\(2\\) .* ms .*× .* MiB +C +[\\d.]+ ms");
    List<Measurement> written = JmhJson.read(root.resolve("times.json"));
    assertThat(written)
        .extracting(Measurement::name)
        .hasSize(2)
        .allMatch(name -> name.contains("right.c"));
    assertThat(work.read("times.svg"))
        .contains("right.c (2)", "quadratic")
        .doesNotContain("wrong.c");
  }

  /**
   * Each copy is right by the toss of a coin. That none fails late has a chance of 2 in a billion.
   */
  @Test
  void aProgramThatFailsInALaterRoundGetsNoTimeEither() {
    Needs.sandbox();
    work.write(
        "coin.c", "int main() { char c; getrandom(&c, 1, 0); puts(c & 1 ? \"1\" : \"2\"); }");
    List<String> call = new ArrayList<>(List.of("bench", "@echo", "--budget", "0.001"));
    call.addAll(Collections.nCopies(30, "@coin.c"));
    String out = work.jury(call.toArray(String[]::new)).exited(1).out();
    assertThat(out).contains("On 1, which it had passed ");
    assertThat(out.lines().filter(line -> line.contains("coin.c")))
        .as("a failure or a row")
        .hasSize(30);
  }

  @Test
  void aContestIsMeasuredForThoseWithFullMarks() {
    Needs.sandbox();
    work.write("subs/ann/echo.c", ECHO);
    work.write("subs/bob/echo.c", "int main() { puts(\"2\"); }");
    assertThat(work.jury("bench", "@subs", "--cases", "@echo", "--budget", "0.001").exited(0).out())
        .contains("1  ann ")
        .doesNotContain("bob");
  }

  @Test
  void aBadCallIsRefusedBeforeAnythingRuns() {
    work.write("report.json", "{}");
    work.jury("bench", "@echo", "@right.c", "--out", "@report.json").refused("not replaced");
    work.jury("bench", "@echo", "@right.c", "--out", "@right.c").refused("times.json");
    work.jury("bench", "@echo", "@right.c", "--chart", "@absent/a.svg").refused("--chart");
    work.jury("bench", "@echo", "@right.c", "--no-sandbox").refused("--no-sandbox");
    work.jury("bench", "pots").refused("give the program too");
  }
}
