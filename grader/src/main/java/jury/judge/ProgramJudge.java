package jury.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.regex.Pattern;
import jury.language.Build;
import jury.language.Languages;
import jury.language.Machine;
import jury.language.OwnCode;
import jury.language.Program;
import jury.language.ProgramFinder;
import jury.parallel.Lookahead;
import jury.parallel.Workers;
import jury.problem.JurySolution;
import jury.problem.LanguageRules;
import jury.problem.Limits;
import jury.problem.Problem;
import jury.result.CaseResult;
import jury.result.ProblemResult;
import jury.result.WarningRecord;
import jury.text.FileNames;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** Builds programs and runs them on a problem's cases. Thread-safe. */
public final class ProgramJudge {
  /** Errors of other kinds may come of what the contestant left undefined. */
  private static final Pattern SYNTAX_ERROR =
      Pattern.compile("expected|SyntaxError|stray|missing terminating|illegal start");

  private final Machine machine;
  private final Languages languages;
  private final Workers workers;

  /** Idle workers help with a program's cases. */
  public ProgramJudge(Machine machine, Languages languages, Workers workers) {
    this.machine = machine;
    this.languages = languages;
    this.workers = workers;
  }

  /** The same, on another view of its machine. */
  public ProgramJudge on(Machine other) {
    return new ProgramJudge(other, languages, workers);
  }

  public CaseResults grade(PreparedProblem prepared, Program handedIn, SkipPolicy skipping) {
    try (BuiltProgram builtProgram = open(prepared, handedIn)) {
      List<CaseResult> results =
          builtProgram instanceof BuiltProgram.FailedBuild unbuilt
              ? prepared.everyCase(unbuilt.judgement())
              : run(prepared.problem(), (RunnableProgram) builtProgram, skipping);
      ProblemResult.ProgramRecord record = builtProgram.record();
      boolean failed =
          results.stream().anyMatch(each -> each.failed() && each.verdict() != Verdict.JE);
      return new CaseResults(failed ? record : record.withoutWarnings(), results);
    }
  }

  /** Builds a program under a problem's rules, to meet any cases. */
  public BuiltProgram open(PreparedProblem prepared, Program handedIn) {
    Problem problem = prepared.problem();
    Judgement refusal = ProgramRuleEnforcer.refusal(problem.programRules(), handedIn, languages);
    if (refusal != null) {
      return new BuiltProgram.FailedBuild(record(problem, handedIn, null), refusal);
    }
    try {
      Program program = ProgramRuleEnforcer.withIncluded(problem, handedIn, languages);
      LanguageRules rules = rulesFor(problem, handedIn);
      Build build = machine.build(program, rules.macros(), problem.limits());
      if (build instanceof Build.Ready ready) {
        return new RunnableProgram(
            record(problem, handedIn, build), machine, prepared, program, rules, ready);
      }
      if (build instanceof Build.Refused refused) {
        ProgramRuleEnforcer.requireLibraries(problem.programRules(), refused.message());
      }
      requireSoundGrader(problem, handedIn, build);
      return handedIn.fallbackWithAllFiles() != null && build instanceof Build.Refused
          ? open(prepared, handedIn.fallbackWithAllFiles())
          : new BuiltProgram.FailedBuild(
              record(problem, handedIn, build), RunVerdicts.unbuilt(build));
    } catch (JudgeFailure e) {
      return new BuiltProgram.FailedBuild(record(problem, handedIn, null), e.judgement());
    }
  }

  /** The macros, the time and the rule for memory that a program gets in a problem. */
  public LanguageRules rulesFor(Problem problem, Program program) {
    return languages.rulesFor(program, problem.programRules());
  }

  /** A syntax error that is there without any of the contestant's text is the organizer's. */
  private void requireSoundGrader(Problem problem, Program handedIn, Build failed) {
    String error = String.valueOf(RunVerdicts.unbuilt(failed).message());
    if (problem.programRules().included().isEmpty() || !SYNTAX_ERROR.matcher(error).find()) {
      return;
    }
    Program empty = Program.of(handedIn.language(), handedIn.entry(), new byte[0]);
    Build alone =
        machine.build(
            ProgramRuleEnforcer.withIncluded(problem, empty, languages),
            rulesFor(problem, handedIn).macros(),
            problem.limits());
    if (alone instanceof Build.Ready ready) {
      ready.close();
    } else if (error.equals(RunVerdicts.unbuilt(alone).message())) {
      throw new JudgeFailure(Reason.VALIDATOR_FAILED, problem.id() + ": an included file " + error);
    }
  }

  /** The program that a sample is; null if its language is not defined. */
  public @Nullable Program programOf(JurySolution sample) {
    ProgramFinder finder = new ProgramFinder(languages, sample.sources());
    List<String> entries = finder.entries();
    if (entries.isEmpty()) {
      return null;
    }
    Program program =
        finder.wholeProgramFrom(
            sample.entry() == null
                ? ProgramFinder.likeliest(entries)
                : statedEntry(sample, sample.entry()));
    boolean python2 =
        new String(requireNonNull(program.files().get(program.entry())), ISO_8859_1)
            .lines()
            .findFirst()
            .orElse("")
            .matches("#!.*python2.*");
    return python2
            || (sample.language() != null
                && !languages.languageIdsOf(program.entry()).contains(sample.language()))
        ? null
        : program;
  }

  /** An entry point is a file, or a class. */
  private String statedEntry(JurySolution sample, String entry) {
    String className = entry.substring(entry.lastIndexOf('.') + 1);
    return sample.sources().own().keySet().stream()
        .filter(languages::isSource)
        .filter(
            file ->
                file.equals(entry) || FileNames.stem(FileNames.fileName(file)).equals(className))
        .findFirst()
        .orElseThrow(
            () ->
                new UsageException(
                    "submissions.yaml gives "
                        + sample.name()
                        + " the entrypoint "
                        + entry
                        + ", which is none of its files"));
  }

  private List<CaseResult> run(Problem problem, RunnableProgram cases, SkipPolicy skipping) {
    boolean maySkip = Evaluation.maySkip(problem.scoring(), skipping);
    try (Lookahead<CaseResult> lookahead =
        new Lookahead<>(
            workers,
            Scorer.order(problem.scoring(), skipping),
            index -> cases.run(problem.cases().get(index)),
            result -> maySkip && result.failed())) {
      // Look ahead only after a cache miss. Until then, it could only run cases skipped last time.
      return Scorer.judge(
          problem.scoring(),
          skipping,
          index -> lookahead.get(index, !maySkip || cases.hasRunUncached()));
    }
  }

  private ProblemResult.ProgramRecord record(
      Problem problem, Program program, @Nullable Build build) {
    Limits own = rulesFor(problem, program).limitsFor(problem.limits());
    OwnCode code =
        new OwnCode(
            program,
            build == null
                ? program
                : ProgramRuleEnforcer.withIncluded(problem, program, languages));
    List<WarningRecord> warnings =
        build instanceof Build.Ready ready ? code.warningsOf(ready) : List.of();
    return new ProblemResult.ProgramRecord(
        program.path(),
        program.language().id(),
        build instanceof Build.Ready ready ? ready.standard() : null,
        own.equals(problem.limits()) ? null : own.timeMillis(),
        build instanceof Build.Refused refused ? refused.message() : null,
        code.sources(),
        warnings.isEmpty() ? null : warnings);
  }
}
