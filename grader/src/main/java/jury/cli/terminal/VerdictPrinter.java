package jury.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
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
  private static final int SHOWN_LINES = 20;

  /** A built-in problem replays the output. Any other shows it beside the answer. */
  public void print(Case testCase, CaseResult result, byte[] output) {
    terminal.sayLines(result.judgement().describe());
    if (testCase.checker() instanceof Checker.BuiltInChecker own) {
      terminal.out().print("\n" + own.instance().replay(output));
    } else if (result.difference() != null) {
      new DifferencePrinter(terminal).print(result.difference());
    } else if (result.failed()) {
      block("The answer", firstLines(testCase.answer().excerpt(SHOWN_BYTES)));
      block("The output", firstLines(Text.excerpt(output, SHOWN_BYTES)));
      block(
          "The conversation, with < before the judge's lines and > before the program's",
          conversation(result));
    }
    block(
        result.judgeStopped() == null
            ? "Standard error"
            : "Standard error (a crash in it is not the cause, as the judge had stopped reading)",
        result.stderr());
  }

  /** So that many short lines do not push the verdict off the screen. */
  private static String firstLines(String text) {
    List<String> lines = text.lines().toList();
    if (lines.size() <= SHOWN_LINES) {
      return text;
    }
    return String.join("\n", lines.subList(0, SHOWN_LINES)) + "\n…";
  }

  /** Lines are numbered from the start, and after a gap backwards from the end. */
  private static @Nullable String conversation(CaseResult result) {
    if (result.transcript() == null) {
      return null;
    }
    List<String> lines = Text.split(result.transcript(), '\n');
    long total = lines.stream().filter(VerdictPrinter::isSpoken).count();
    int firstGap = lines.indexOf("…");
    int lastGap = lines.lastIndexOf("…");
    StringBuilder text = new StringBuilder();
    int stop = result.judgeStopped() == null ? -1 : lastHeard(lines);
    long spoken = 0;
    for (int at = 0; at < lines.size(); at++) {
      String number = "";
      if (isSpoken(lines.get(at))) {
        spoken++;
        if (firstGap < 0 || at < firstGap) {
          number = String.valueOf(spoken);
        } else if (at > lastGap) {
          number = String.valueOf(spoken - total - 1);
        }
      }
      text.append(String.format("%4s  %s\n", number, Text.visible(lines.get(at))));
      if (at == stop) {
        text.append(
            at == lines.size() - 1
                ? "The judge stopped reading here.\n"
                : "The judge said no more, and may not have read the rest.\n");
      }
    }
    return text.toString();
  }

  /** The first of the program's lines that got no reply. The judge may have read further ones. */
  private static int lastHeard(List<String> lines) {
    int reply = lines.size() - 1;
    while (reply >= 0 && !lines.get(reply).startsWith("<") && !lines.get(reply).equals("---")) {
      reply--;
    }
    return Math.min(reply + 1, lines.size() - 1);
  }

  private static boolean isSpoken(String line) {
    return line.startsWith("<") || line.startsWith(">");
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
