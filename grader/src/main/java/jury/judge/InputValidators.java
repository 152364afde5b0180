package jury.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import jury.language.ProgramRunner;
import jury.problem.Case;
import jury.problem.InputValidator;
import jury.problem.JuryProgram;
import jury.problem.Limits;
import jury.problem.Problem;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;

/** A problem's input validators, built. Thread-safe. */
public final class InputValidators {
  /** For a problem's own cases, which may be very large. */
  public static final Limits PATIENT = new Limits(60_000, 2048, 8);

  private final List<Opened> opened = new ArrayList<>();
  private final List<String> notRun = new ArrayList<>();

  private record Opened(InputValidator validator, ProgramRunner runner) {}

  /**
   * Builds those whose languages are installed.
   *
   * @throws UsageException if one does not compile
   */
  public InputValidators(Problem problem, JuryProgramBuilder juryPrograms, Limits limits) {
    UsageException.collect(
        problem.materials().inputValidators(), validator -> open(validator, juryPrograms, limits));
  }

  /** Returns whether it can run. */
  private boolean open(InputValidator validator, JuryProgramBuilder juryPrograms, Limits limits) {
    String name = validator.program().name();
    try {
      ProgramRunner runner =
          juryPrograms.open(validator.program(), limits, run -> hasAcceptingCode(validator, run));
      if (runner != null) {
        return opened.add(new Opened(validator, runner));
      }
      notRun.add(name + " was not run: its language is not defined.");
    } catch (JudgeFailure e) {
      if (e.judgement().reason() != Reason.NO_TOOLCHAIN) {
        throw e;
      }
      notRun.add(name + " was not run: " + e.getMessage());
    }
    return false;
  }

  /** How many can run. */
  public int count() {
    return opened.size();
  }

  /** A sentence for each that cannot run here. */
  public List<String> notRun() {
    return notRun;
  }

  /**
   * What each that rejects a case's input says, in a line.
   *
   * @param called what the input is called in those lines
   */
  public List<String> validate(Case testCase, String called) {
    List<String> rejections = new ArrayList<>();
    for (Opened each : opened) {
      try (Execution run = each.runner().run(call(each.validator().program(), testCase))) {
        boolean crashed = each.runner().language().reportsUncaughtError(run);
        if (crashed || !hasAcceptingCode(each.validator(), run)) {
          String said = run.stdout().excerpt(200) + run.errorTail(200);
          rejections.add(
              (each.validator().program().name()
                      + fault(each.validator(), run, called)
                      + ". "
                      + said)
                  .replaceAll("\\s+", " ")
                  .strip());
        }
      }
    }
    return rejections;
  }

  /** A crash in a thread leaves the exit code as it was, so that it may be the one that accepts. */
  private static String fault(InputValidator validator, Execution run, String called) {
    if (run.stop() != Execution.Stop.NONE) {
      return " passes its limit of time, memory or output on " + called;
    }
    return hasAcceptingCode(validator, run)
        ? " crashes on " + called + ", although it ends with " + run.ending()
        : " rejects " + called + " with " + run.ending();
  }

  private static boolean hasAcceptingCode(InputValidator validator, Execution run) {
    return run.exited() && validator.acceptingCodes().contains(run.exitCode());
  }

  private static Invocation call(JuryProgram validator, Case testCase) {
    String name = FileNames.fileName(validator.name());
    List<String> arguments =
        new ArrayList<>(
            Stream.of(name, FileNames.stem(name), Case.Arguments.EVERY_VALIDATOR)
                .map(testCase.arguments().inputValidators()::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(List.of()));
    arguments.addAll(testCase.arguments().program());
    Map<String, Content> files = Invocation.contents(validator.sources().own());
    files.putAll(testCase.arguments().files());
    return new Invocation(arguments, testCase.input(), files, List.of());
  }
}
