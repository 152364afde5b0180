package jury.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveAndCheckTest {
  private final Workspace work;

  SolveAndCheckTest(@TempDir Path root) {
    work = new Workspace(root).withCases();
  }

  @Test
  void solvesAFileOrStandardInput() {
    assertThat(work.juryWithInput("\uFEFF3 5 4\r\n", "solve", "pots").exited(0).out())
        .isEqualTo(Workspace.POTS_ANSWER);
    assertThat(work.jury("solve", "ttwo", "@cases/ttwo/ttwo-001.in").exited(0).out())
        .isEqualTo("49\n");
    work.juryWithInput("3 5 9", "solve", "pots")
        .refused("standard input", "not a legal pots input");
    work.jury("solve", "jugs").refused("pots or ttwo");
  }

  @Test
  void checkReplaysAndMarksTheFirstWrongStep() {
    String input = "@cases/pots/secret/pots-001.in";
    assertThat(
            work.juryWithInput(Workspace.POTS_ANSWER, "check", "pots", input, "-").exited(0).out())
        .startsWith("AC\n");
    assertThat(work.juryWithInput("2 FILL(2) DROP(2)", "check", "pots", input, "-").exited(1).out())
        .startsWith("WA target_not_reached")
        .containsPattern(
            "2 +DROP\\(2\\) +\\(0, 0\\) +POUR\\(2,1\\) \\(3, 2\\) +<- first wrong step");
    assertThat(
            work.juryWithInput(" ".repeat((8 << 20) + 1), "check", "pots", input, "-")
                .exited(1)
                .out())
        .startsWith("OLE");
    work.jury("check", "pots", input, "@absent.out").refused("absent.out", "no such file");
  }

  @Test
  void helpGoesToStandardOutputAndMistakesToStandardError() {
    assertThat(work.jury("--help").exited(0).out()).contains("grade", "generate");
    assertThat(work.jury("grade", "--help").exited(0).out()).contains("--cases");
    work.jury("grade", "@subs").refused("--cases", "jury grade --help");
    work.jury().refused("Usage");
    assertThat(work.jury("help", "grade").exited(0).out()).contains("--cases");
    work.jury("grde").refused("grde is no command; did you mean grade?");
    work.jury("zzzzzz").refused("zzzzzz is no command. The commands are grade, init");
  }
}
