package jury.judge;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import jury.model.Case;
import jury.model.Digest;
import jury.model.Judgement;
import jury.model.Problem;
import jury.model.ProblemRecord;
import jury.model.Puzzle;
import jury.model.Result;
import jury.model.Text;
import jury.model.UsageException;
import jury.model.Verdict;
import jury.run.Invocation;

/** Judges outputs for one problem. Thread-safe. */
public final class ProblemJudge {
  private static final int POINTS = 100;

  /** Holds the longest right Pots answer, so a replay always reaches the first wrong step. */
  private static final int EXCERPT_BYTES = 2500;

  private final Problem problem;
  private final List<Puzzle> puzzles;

  private ProblemJudge(Problem problem, List<Puzzle> puzzles) {
    this.problem = problem;
    this.puzzles = puzzles;
  }

  /** Prepares one problem's checker. It is fit for use only if no fault was added. */
  public static ProblemJudge of(Problem problem, List<String> faults) {
    return new ProblemJudge(problem, Puzzles.read(problem, faults));
  }

  /**
   * Prepares the problems' checkers.
   *
   * @throws UsageException naming every illegal input and wrong answer
   */
  public static List<ProblemJudge> of(List<Problem> problems) {
    List<String> faults = new ArrayList<>();
    List<ProblemJudge> judges = new ArrayList<>();
    for (Problem problem : problems) {
      judges.add(of(problem, faults));
    }
    if (!faults.isEmpty()) {
      throw new UsageException(faults);
    }
    return judges;
  }

  public Problem problem() {
    return problem;
  }

  public List<Puzzle> puzzles() {
    return puzzles;
  }

  /** A right output for a case. */
  public byte[] answer(int index) {
    return puzzles.get(index).answer().getBytes(US_ASCII);
  }

  public ProblemRecord record() {
    Digest digest = new Digest().add(problem.builtIn().id());
    List<ProblemRecord.CaseRecord> cases = new ArrayList<>();
    for (int index = 0; index < puzzles.size(); index++) {
      Case each = problem.cases().get(index);
      String input = puzzles.get(index).input();
      digest.add(each.id()).add(input);
      cases.add(new ProblemRecord.CaseRecord(each.id(), each.description(), input));
    }
    return new ProblemRecord(
        problem.id(),
        problem.builtIn().title(),
        problem.builtIn().id(),
        "sha256:" + digest.hex(),
        (double) POINTS,
        problem.seed(),
        cases);
  }

  /**
   * What a program is given for a case: its input both ways, since many programs use named files.
   */
  Invocation invocation(int index) {
    return Runs.withNamedFiles(puzzles.get(index).input().getBytes(US_ASCII), problem.names());
  }

  /** The one path by which any output gets its verdict. */
  public Result check(int index, byte[] output) {
    Judgement judgement = puzzles.get(index).check(output);
    return Result.of(
        problem.cases().get(index).id(),
        judgement,
        judgement.accepted() ? null : Text.excerpt(output, EXCERPT_BYTES).replace("\r\n", "\n"));
  }

  /** The same judgement for all cases. */
  List<Result> everyCase(Judgement judgement) {
    return problem.cases().stream().map(each -> Result.of(each.id(), judgement, null)).toList();
  }

  /** The score, with digits enough that equal totals of several problems come out equal. */
  public BigDecimal score(List<Result> results) {
    long scored = 0;
    long accepted = 0;
    for (Result result : results) {
      if (!Case.isSample(result.caseId())) {
        scored++;
        accepted += result.verdict() == Verdict.AC ? 1 : 0;
      }
    }
    return BigDecimal.valueOf(POINTS * accepted)
        .divide(BigDecimal.valueOf(scored), MathContext.DECIMAL128);
  }
}
