package jury.cli.terminal;

import jury.grading.ProblemTrial;
import jury.grading.Trial;
import jury.problem.SubmissionPathRule;
import jury.result.AttemptRecord.FileRecord;
import jury.result.CaseResult;
import jury.result.ProblemResult;
import jury.text.Text;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;

/** Tells a contestant what their own check found. */
public final class TrialPrinter {
  private final Terminal terminal;
  private final boolean loneProgram;
  private int passed;
  private int faults;
  private int unjudged;
  private boolean incomplete;

  /** Of a lone program, nobody needs to hear which problems it is not for. */
  public TrialPrinter(Terminal terminal, boolean loneProgram) {
    this.terminal = terminal;
    this.loneProgram = loneProgram;
  }

  /** Returns the exit code. */
  public int print(Trial trial) {
    for (ProblemTrial problem : trial.problems()) {
      if (!loneProgram || !isAbsent(problem)) {
        print(problem);
        terminal.say("");
      }
    }
    trial.ignored().stream()
        .map(file -> file.path() + " " + file.why())
        .filter(sentence -> !trial.unusable().contains(sentence))
        .forEach(sentence -> terminal.say("Not graded: " + sentence));
    trial.unusable().forEach(why -> terminal.say("Unusable: " + why));
    if (trial.problems().stream().allMatch(TrialPrinter::isAbsent)) {
      terminal.say("Nothing here would be graded.");
      return ExitCode.REJECTED;
    }
    boolean sound = faults == 0 && trial.unusable().isEmpty();
    terminal.say(
        Text.count(passed, "sample")
            + " passed."
            + (sound ? "" : " There is something to mend.")
            + (incomplete ? " Something is missing or empty." : "")
            + (unjudged == 0 ? "" : " The files were checked, but not all could be judged here."));
    return sound ? ExitCode.DONE : ExitCode.REJECTED;
  }

  private static boolean isAbsent(ProblemTrial problem) {
    Judgement whole = problem.whole();
    return problem.files().isEmpty()
        && (whole == null
            || whole.reason() == Reason.NO_FILE
            || whole.reason() == Reason.NO_SAMPLE_FILE);
  }

  private void print(ProblemTrial trial) {
    terminal.say("== " + trial.problem().id());
    if (isAbsent(trial)) {
      incomplete = true;
      terminal.say("Nothing to grade.");
      return;
    }
    trial.files().forEach(this::print);
    if (!trial.lacking().isEmpty()) {
      incomplete = true;
      terminal.say("No usable output for " + Text.abbreviatedList(trial.lacking()));
    }
    Judgement whole = trial.whole();
    if (whole == null) {
      printSamples(trial);
    } else if (whole.verdict() == Verdict.JE) {
      cannotJudge("", whole);
    } else {
      faults++;
      if (trial.failedBuild() != null) {
        new VerdictPrinter(terminal).printUnbuilt(trial.failedBuild());
      } else {
        terminal.sayLines(whole.describe());
      }
    }
    SubmissionPathRule rule = trial.problem().pathRule();
    if (loneProgram && rule != null) {
      terminal.say("In your folder it must lie at " + rule.of(rule.programStem()) + ".*");
    }
  }

  private void printSamples(ProblemTrial trial) {
    int faultsBefore = faults;
    trial.samples().forEach(this::print);
    ProblemResult.ProgramRecord built = trial.built();
    if (trial.samples().isEmpty()) {
      terminal.say((built == null ? "" : "It builds. ") + "The problem has no samples to try.");
    }
    if (built != null && built.warnings() != null) {
      if (faults == faultsBefore) {
        terminal.say("It may yet fail a secret case.");
      }
      new WarningPrinter(terminal).print(built);
    }
  }

  private void print(FileRecord file) {
    incomplete |= file.size() == 0;
    terminal.say(
        file.path()
            + (file.size() == 0 ? " is EMPTY" : ", " + Text.count(file.size(), "byte"))
            + ", SHA-256 "
            + file.sha256());
  }

  private void print(ProblemTrial.Sample sample) {
    CaseResult result = sample.result();
    String label = result.caseId() + ": ";
    if (result.verdict() == Verdict.JE) {
      cannotJudge(label, result.judgement());
    } else if (result.failed()) {
      faults++;
      terminal.out().print(Text.visible(label));
      new VerdictPrinter(terminal).print(sample.testCase(), result);
      terminal.say("");
    } else {
      passed += result.verdict() == Verdict.AC ? 1 : 0;
      terminal.sayLines(label + result.judgement().describe());
    }
  }

  private void cannotJudge(String label, Judgement why) {
    unjudged++;
    terminal.sayLines(label + "cannot judge: " + why.message());
  }
}
