package jury.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import jury.benchmark.JmhJson;
import jury.benchmark.Measurement;
import jury.cli.terminal.Terminal;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Workspace;
import jury.text.Content;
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
    assertThat(outcome.err()).contains("overrun the budget");
    List<Measurement> written = JmhJson.read(root.resolve("times.json"));
    assertThat(written)
        .extracting(Measurement::name)
        .hasSize(2)
        .allMatch(name -> name.contains("right.c"));
    assertThat(work.read("times.svg"))
        .contains("right.c (2)", "quadratic")
        .doesNotContain("wrong.c");
  }

  /** The input changes at the note on the budget, which comes after the first round. */
  @Test
  void aProgramThatFailsInALaterRoundGetsNoTimeEither() {
    Needs.sandbox();
    String tooLargeToKeep = "\n" + "x".repeat(Content.SMALL_BYTES) + "\n";
    work.write("echo/1.in", "1" + tooLargeToKeep);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream notes =
        new ByteArrayOutputStream() {
          @Override
          public void flush() {
            if (toString(UTF_8).contains("overrun the budget")) {
              work.write("echo/1.in", "2" + tooLargeToKeep);
            }
          }
        };
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(),
            new PrintStream(out, true, UTF_8),
            new PrintStream(notes, true, UTF_8),
            false,
            false,
            work.environment());
    String[] call = {"bench", root + "/echo", root + "/right.c", "--budget", "0.001"};
    assertThat(new Jury(terminal, root.getFileSystem()).run(call)).isEqualTo(1);
    assertThat(out.toString(UTF_8))
        .contains("On 1, which it had passed 1 time:")
        .doesNotContain("Rank");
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
