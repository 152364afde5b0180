package jury.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import jury.testing.Needs;
import jury.testing.Report;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A program must first negate a number, and in a second pass give the number back. */
class MultiPassTest {
  private static final String VALIDATOR =
      """
      import sys
      step, number = open(sys.argv[1]).read().split()[:2]
      if TALKS:
          print(step, number, flush=True)
      said, feedback = sys.stdin.readline().strip(), sys.argv[3]
      open(feedback + "judgemessage.txt", "a").write(step + " gave " + said + ";")
      if step == "hide":
          open(feedback + "kept", "w").write(number)
          open(feedback + "nextpass.in", "w").write("show " + said + "\\n")
          sys.exit(42)
      sys.exit(42 if said == open(feedback + "kept").read() else 43)
      """;

  private final Workspace work;

  MultiPassTest(@TempDir Path root) {
    Needs.sandbox("python3");
    work = new Workspace(root);
    work.write("cases/code/data/secret/1.in", "hide 7\n");
    work.write("cases/code/data/secret/1.ans", "");
    work.write("subs/right/code.py", "print(-int(input().split()[1]))");
  }

  private void problem(String type, String validator) {
    work.write(
        "cases/code/problem.yaml",
        "problem_format_version: 2025-09\nname: Code\nlimits: {time_limit: 2}\ntype: " + type);
    work.write(
        "cases/code/output_validator/v.py",
        "TALKS = " + (type.contains("interactive") ? "True\n" : "False\n") + validator);
  }

  @ParameterizedTest
  @ValueSource(strings = {"multi-pass", "[interactive, multi-pass]"})
  void passesShareOnlyWhatTheValidatorPassesOn(String type) {
    problem(type, VALIDATOR);
    work.write(
        "subs/hoarder/code.py",
        """
        import os
        step, number = input().split()
        if step == "hide": open("/tmp/note", "w").write(number)
        print(open("/tmp/note").read() if step == "show" and os.path.exists("/tmp/note") else 0)
        """);
    work.write(
        "subs/crash/code.py", "step, number = input().split()\nassert step == 'hide'\nprint(1)");

    work.grade().exited(0);
    Report report = work.report();
    assertThat(report.firstVerdicts())
        .isEqualTo(Map.of("right", "AC", "hoarder", "WA rejected", "crash", "RTE exit_code"));
    assertThat(report.message("hoarder", "1")).isEqualTo("in pass 2: hide gave 0;show gave 0;");
    assertThat(report.result("hoarder", "1").get("transcript").asText())
        .isEqualTo("<hide 7\n>0\n---\n<show 0\n>0\n");
  }

  @ParameterizedTest
  @CsvSource({"42, asks for more than 2 passes", "43, did not accept the pass"})
  void aValidatorThatBreaksTheRulesOfPassesIsTheJudgesFailure(int code, String cause) {
    problem(
        "multi-pass",
        "import sys\nopen(sys.argv[3] + 'nextpass.in', 'w').write('again 1')\nsys.exit("
            + code
            + ")");
    work.grade().exited(3);
    assertThat(work.report().message("right", "1")).contains(cause);
  }

  @Test
  void aSubmitAnswerPackageTakesOutputs() {
    work.write(
        "cases/code/problem.yaml",
        "problem_format_version: 2025-09\nname: Code\ntype: submit-answer");
    work.write("cases/code/data/secret/1.ans", "-7\n");
    work.write("subs/saver/1.out", "-7\n");
    work.grade().exited(0);
    assertThat(work.report().scores()).isEqualTo(Map.of("saver", 100.0, "right", 0.0));
  }
}
