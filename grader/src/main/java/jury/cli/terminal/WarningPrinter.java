package jury.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import jury.result.ProblemResult;
import jury.result.SourceRecord;
import jury.result.WarningRecord;
import jury.text.Text;

/** Shows the likely cause of a program's failure: the compiler's warnings, with their lines. */
public record WarningPrinter(Terminal terminal) {
  private static final int LINE_BYTES = 160;

  /** Prints nothing for a program without warnings. */
  public void print(ProblemResult.ProgramRecord program) {
    if (program.warnings() == null) {
      return;
    }
    terminal.say("");
    terminal.say("A possible cause, from the compiler's warnings:");
    for (WarningRecord warning : program.warnings()) {
      terminal.say("  " + warning.file() + ":" + warning.line() + ": " + warning.meaning());
      terminal.say("    " + warning.message());
      lineOf(warning, requireNonNullElse(program.sources(), List.of()))
          .ifPresent(line -> terminal.sayLines("    " + warning.line() + " | " + line));
    }
  }

  private static Optional<String> lineOf(WarningRecord warning, List<SourceRecord> sources) {
    return sources.stream()
        .filter(source -> source.name().equals(warning.file()))
        .flatMap(source -> requireNonNullElse(source.text(), "").lines())
        .skip(Math.max(0, warning.line() - 1))
        .findFirst()
        .map(line -> Text.excerpt(line.strip().getBytes(UTF_8), LINE_BYTES));
  }
}
