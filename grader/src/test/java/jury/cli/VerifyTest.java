package jury.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import jury.builtin.ttwo.Ttwo;
import jury.testing.Needs;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyTest {
  private final Workspace work;

  VerifyTest(@TempDir Path root) {
    work = new Workspace(root).withOneCase();
  }

  @Test
  void anIllegalInputOrWrongAnswerFails() {
    work.write("cases/ttwo/bad.in", "F");
    work.write("cases/ttwo/ttwo-001.ans", "48");
    assertThat(work.jury("verify", "@cases/ttwo").exited(1).out())
        .contains("bad.in is not a legal", "ttwo-001.ans is a wrong answer");
  }

  @Test
  void namesTheShippedBugsThatAPlainFolderLetsThrough() {
    Needs.sandbox("python3");
    work.write("mine/1.in", new Ttwo().sample().input());
    String out =
        work.jury("verify", "@mine", "--problem", "ttwo", "--time-limit", "0.5").exited(1).out();
    String slipped =
        out.substring(out.indexOf("let through"), out.indexOf("only one case catches"));
    assertThat(slipped)
        .contains("gives-up-after-100-minutes", "prints-160000-for-never")
        .doesNotContain("turns-left");
    assertThat(out)
        .contains("wrong_answer/turns-left.c: 1\n", "A constant answer scores 100 points");
  }

  @Test
  void holdsEachProgramToItsFolder() {
    Needs.sandbox();
    work.write("cases/ttwo/submissions/accepted/right.c", "main() { puts(\"49\"); }");
    work.write("cases/ttwo/submissions/accepted/foreign.hs", "main = print 49");
    work.write(
        "cases/ttwo/submissions/run_time_error/greedy.c",
        "main() { char *volatile p = malloc(1L << 40); }");
    assertThat(work.jury("verify", "@cases").exited(0).out())
        .contains("2 of 3 programs as expected, 0 not, 1 not run");
    work.write("cases/ttwo/submissions/wrong_answer/crash.c", "main() { abort(); }");
    assertThat(work.jury("verify", "@cases").exited(1).out())
        .contains("wrong_answer/crash.c: RTE on ttwo-001, where AC or WA is expected");
  }
}
