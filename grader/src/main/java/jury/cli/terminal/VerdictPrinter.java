package jury.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import jury.judge.BuiltProgram;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Solver;
import jury.result.CaseResult;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/** Says why an output, or a run, got its verdict on one case. */
public record VerdictPrinter(Terminal terminal) {
  private static final int SHOWN_BYTES = 1000;

  /** A built-in problem replays the output. Any other shows it beside the answer. */
  public void print(Case testCase, CaseResult result, byte[] output) {
    terminal.sayLines(result.judgement().describe());
    if (testCase.checker() instanceof Checker.BuiltInChecker own) {
      terminal.out().print("\n" + own.instance().replay(output));
    } else if (result.failed()) {
      block("The answer", testCase.answer().excerpt(SHOWN_BYTES));
      block("The output", Text.excerpt(output, SHOWN_BYTES));
      block(
          "The conversation, with < before the judge's lines and > before the program's",
          result.transcript());
    }
    block("Standard error", result.stderr());
  }

  /** For a run, of whose output the result has the start. */
  public void print(Case testCase, CaseResult result) {
    print(
        testCase,
        result,
        result.failed()
            ? requireNonNullElse(result.output(), "").getBytes(UTF_8)
            : testCase.answer().head(Solver.MAX_FILE_BYTES));
  }

  public void printInput(Case testCase) {
    terminal.say("");
    terminal.sayLines(testCase.input().excerpt(SHOWN_BYTES));
    terminal.say("");
  }

  /** Prints why a program was not built, and returns the exit code for that. */
  public int printUnbuilt(BuiltProgram.FailedBuild program) {
    terminal.sayLines(program.judgement().describe());
    terminal.sayLines(requireNonNullElse(program.record().compilerMessage(), ""));
    return ExitCode.of(program.judgement().verdict());
  }

  private void block(String title, @Nullable String text) {
    if (text != null && !text.isBlank()) {
      terminal.say("");
      terminal.say(title + ":");
      terminal.sayLines(text.indent(2));
    }
  }
}
