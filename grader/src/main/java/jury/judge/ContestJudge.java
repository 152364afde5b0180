package jury.judge;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import jury.intake.CaseIndex;
import jury.intake.Entrant;
import jury.intake.HandIn;
import jury.intake.HandedProgram;
import jury.intake.SavedOutput;
import jury.model.Contestant;
import jury.model.Judgement;
import jury.model.ProblemRecord;
import jury.model.ProblemResult;
import jury.model.Result;
import jury.model.RunRecord;
import jury.model.Sources;
import jury.model.Text;
import jury.model.Verdict;
import jury.run.Languages;
import jury.run.Program;
import jury.run.ProgramFinder;
import org.jspecify.annotations.Nullable;

/** Grades contestants on all problems, from their saved outputs or their programs. */
public final class ContestJudge {
  private static final int MOST_WAITING_RESULTS = 20_000;

  private final List<ProblemJudge> judges;
  private final CaseIndex cases;
  private final Languages languages;
  private final ProgramJudge programs;
  private final @Nullable Kind only;

  /** What contestants hand in. */
  public enum Kind {
    OUTPUTS,
    PROGRAMS
  }

  /** Without a fixed kind, saved outputs go before a program if one is for a scored case. */
  public ContestJudge(
      List<ProblemJudge> judges,
      CaseIndex cases,
      Languages languages,
      ProgramJudge programs,
      @Nullable Kind only) {
    this.judges = judges;
    this.cases = cases;
    this.languages = languages;
    this.programs = programs;
    this.only = only;
  }

  /** Hands on each graded contestant in the given order, and keeps none. */
  public void grade(List<Entrant> entrants, int jobs, Consumer<Contestant> sink) {
    int caseCount = judges.stream().mapToInt(judge -> judge.problem().cases().size()).sum();
    int jobsEach = Math.max(1, jobs / Math.max(1, entrants.size()));
    InOrder.map(
        entrants,
        jobs,
        MOST_WAITING_RESULTS / caseCount,
        entrant -> grade(entrant, jobsEach),
        sink);
  }

  public List<ProblemRecord> problemRecords() {
    return judges.stream().map(ProblemJudge::record).toList();
  }

  /** How programs were run; null if none was. */
  public @Nullable RunRecord runRecord() {
    return programs.record();
  }

  private Contestant grade(Entrant entrant, int jobs) {
    try (HandIn handIn = new HandIn(entrant, cases)) {
      List<ProblemResult> problems = new ArrayList<>();
      BigDecimal total = BigDecimal.ZERO;
      for (int problem = 0; problem < judges.size(); problem++) {
        ProblemJudge judge = judges.get(problem);
        Graded graded = grade(handIn, problem, jobs);
        Result decisive = ProblemResult.decisive(graded.tally().results());
        BigDecimal score = graded.tally().score();
        problems.add(
            new ProblemResult(
                judge.problem().id(),
                decisive == null ? Verdict.AC : decisive.verdict(),
                score.doubleValue(),
                graded.program(),
                graded.tally().results()));
        total = total.add(score);
      }
      return new Contestant(entrant.name(), total.doubleValue(), problems, handIn.ignored());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Graded grade(HandIn handIn, int problem, int jobs) {
    ProblemJudge judge = judges.get(problem);
    boolean outputsFirst =
        only == null ? handIn.hasOutput(problem, judge.problem()::demands) : only == Kind.OUTPUTS;
    HandedProgram program = outputsFirst ? null : handIn.program(problem);
    if (program == null && only != Kind.PROGRAMS) {
      return new Graded(null, checkOutputs(handIn, problem));
    }
    handIn.ignoreOutputs(problem, "is a saved output, where a program is graded");
    if (program == null) {
      return new Graded(
          null, judge.everyCase(handIn.absent(problem, "program for " + judge.problem().id())));
    }
    return program instanceof HandedProgram.Present present
        ? gradeProgram(handIn, judge, present.sources(), jobs)
        : new Graded(null, judge.everyCase(((HandedProgram.Unusable) program).judgement()));
  }

  private Graded gradeProgram(HandIn handIn, ProblemJudge judge, Sources sources, int jobs) {
    ProgramFinder finder = new ProgramFinder(languages, sources);
    List<String> entries = finder.entries();
    if (entries.size() > 1) {
      handIn.markUsed(sources.own().keySet());
      return new Graded(
          null,
          judge.everyCase(
              Judgement.rejected(
                  Verdict.MISSING,
                  "conflict",
                  "several programs stand for this problem, and none is chosen: "
                      + Text.some(entries)
                      + "; hand in one")));
    }
    Program program = finder.programFrom(entries.get(0));
    handIn.markUsed(
        program.files().keySet().stream().map(path -> program.folder() + path).toList());
    return programs.grade(judge, program, jobs);
  }

  private Scorer.Tally checkOutputs(HandIn handIn, int problem) {

    ProblemJudge judge = judges.get(problem);
    return Scorer.tally(
        judge.problem(),
        index -> {
          SavedOutput output = handIn.output(problem, index);
          return output instanceof SavedOutput.Present present
              ? judge.check(index, present.bytes())
              : Result.of(
                  judge.problem().cases().get(index).id(),
                  ((SavedOutput.Absent) output).judgement(),
                  null);
        });
  }
}
