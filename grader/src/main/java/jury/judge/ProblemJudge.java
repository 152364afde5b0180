package jury.judge;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.model.BuiltIn;
import jury.model.Case;
import jury.model.CaseData;
import jury.model.Checker;
import jury.model.JudgeFailure;
import jury.model.Judgement;
import jury.model.PackageRules;
import jury.model.Problem;
import jury.model.ProblemRecord;
import jury.model.Result;
import jury.model.Scored;
import jury.model.Text;
import jury.model.UsageException;
import jury.model.Validation;
import jury.model.Verdict;
import jury.problem.StoredCases;

/** Judges outputs for one problem, by whatever means the problem has. Thread-safe. */
public final class ProblemJudge {
  /** Holds the longest right Pots answer, so a replay always reaches the first wrong step. */
  private static final int REPLAYED_BYTES = 2500;

  private static final int QUOTED_BYTES = 300;

  private final Problem problem;
  private final CaseData data;
  private final List<? extends Checker> checkers;

  private ProblemJudge(Problem problem, CaseData data, List<? extends Checker> checkers) {
    this.problem = problem;
    this.data = data;
    this.checkers = checkers;
  }

  /**
   * Prepares the problems' checkers.
   *
   * @throws UsageException naming every file that is wrong
   */
  public static List<ProblemJudge> of(List<Problem> problems, Helpers helpers) {
    List<String> faults = new ArrayList<>();
    List<ProblemJudge> judges = new ArrayList<>();
    for (Problem problem : problems) {
      judges.add(of(problem, helpers, faults));
    }
    if (!faults.isEmpty()) {
      throw new UsageException(faults);
    }
    return judges;
  }

  /** Prepares one problem's checker. It is fit for use only if no fault was added. */
  public static ProblemJudge of(Problem problem, Helpers helpers, List<String> faults) {
    CaseData data = data(problem, faults);
    try {
      return new ProblemJudge(
          problem,
          data,
          data instanceof Puzzles puzzles ? puzzles.list() : checkers(problem, data, helpers));
    } catch (UsageException e) {
      faults.addAll(e.faults());
      return new ProblemJudge(problem, data, List.of());
    }
  }

  /** Reads a problem's cases, and adds a fault for each file that is wrong. */
  public static CaseData data(Problem problem, List<String> faults) {
    BuiltIn builtIn = problem.builtIn();
    return builtIn == null
        ? new StoredCases(problem.cases(), faults)
        : Puzzles.read(builtIn, problem.cases(), faults);
  }

  private static List<Checker> checkers(Problem problem, CaseData data, Helpers helpers) {
    Stream<Scored.Leaf> leaves =
        problem.scoring().leaves().sorted(Comparator.comparingInt(Scored.Leaf::index));
    if (problem.validation() instanceof Validation.Custom custom) {
      CustomValidators validators = new CustomValidators(problem, data, custom, helpers);
      return leaves.<Checker>map(leaf -> output -> validators.check(leaf, output)).toList();
    }
    if (problem
        .scoring()
        .leaves()
        .anyMatch(leaf -> leaf.scoreFile() == Scored.ScoreFile.REQUIRED)) {
      throw new UsageException(
          problem.id()
              + " has an unbounded score, which needs an output validator that writes score.txt");
    }
    if (problem.validation() instanceof Validation.Testlib testlib) {
      TestlibChecker checker = new TestlibChecker(problem, data, testlib, helpers);
      return leaves.<Checker>map(leaf -> output -> checker.check(leaf.index(), output)).toList();
    }
    return leaves.map(leaf -> tokenChecker(problem, data, leaf.index())).toList();
  }

  private static Checker tokenChecker(Problem problem, CaseData data, int index) {
    try {
      DefaultValidator validator =
          new DefaultValidator(
              problem.cases().get(index).arguments().outputValidator(),
              problem.rules().version() == PackageRules.Version.LEGACY);
      return output -> validator.check(data.answer(index), output);
    } catch (UsageException e) {
      throw new UsageException(
          problem.id() + ", case " + problem.cases().get(index).id() + ": " + e.getMessage(), e);
    }
  }

  public Problem problem() {
    return problem;
  }

  public CaseData data() {
    return data;
  }

  public ProblemRecord record() {
    BuiltIn builtIn = problem.builtIn();
    List<ProblemRecord.CaseRecord> cases = new ArrayList<>();
    for (Case each : problem.cases()) {
      cases.add(
          new ProblemRecord.CaseRecord(
              each.id(),
              each.description(),
              builtIn == null ? null : new String(data.input(cases.size()), US_ASCII)));
    }
    BigDecimal most = problem.scoring().most();
    return new ProblemRecord(
        problem.id(),
        problem.title(),
        builtIn == null ? null : builtIn.id(),
        Fingerprint.of(problem, data),
        most == null ? null : most.doubleValue(),
        problem.seed(),
        cases);
  }

  /** The one path by which any output gets its verdict. */
  public Result check(int index, byte[] output) {
    String caseId = problem.cases().get(index).id();
    try {
      Judgement judgement = checkers.get(index).check(output);
      return Result.of(
          caseId,
          judgement,
          judgement.accepted()
              ? null
              : Text.excerpt(output, data instanceof Puzzles ? REPLAYED_BYTES : QUOTED_BYTES)
                  .replace("\r\n", "\n"));
    } catch (JudgeFailure e) {
      return Result.of(caseId, e.judgement(), null);
    }
  }

  /** The same judgement for all cases, none of them skipped. */
  Scorer.Tally everyCase(Judgement judgement) {
    return tallyAll(
        problem.cases().stream().map(each -> Result.of(each.id(), judgement, null)).toList());
  }

  /** Scores results for all cases, and keeps those that the rules would have left out. */
  public Scorer.Tally tallyAll(List<Result> results) {
    Scorer.Tally tally = Scorer.tally(problem, results::get);
    return new Scorer.Tally(
        IntStream.range(0, results.size())
            .mapToObj(
                index ->
                    tally.results().get(index).verdict() == Verdict.SKIPPED
                        ? results.get(index)
                        : tally.results().get(index))
            .toList(),
        tally.groups());
  }
}
