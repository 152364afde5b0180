package jury.report;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import jury.problem.ExactValue;
import jury.problem.Objective;
import jury.result.CaseResult;
import jury.result.ContestantResult;
import jury.result.ProblemRecord;
import jury.standings.BestValues;
import jury.standings.RelativeScores;
import jury.text.FileNames;
import jury.text.UsageException;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Sees that a stored report's bests follow from its values, and its fractions from both. Where they
 * do not, it throws a {@link UsageException}.
 */
final class ReportValueVerifier {
  private final Path file;
  private final ReportMetadata metadata;
  private final BestValues bests;

  ReportValueVerifier(Path file, ReportMetadata metadata) {
    this.file = file;
    this.metadata = metadata;
    this.bests = new BestValues(metadata.problems());
    for (ProblemRecord problem : metadata.problems()) {
      for (ProblemRecord.CaseRecord each : problem.cases()) {
        if (each.best() != null && !isLegal(each.best(), problem.objective())) {
          throw wrongBest(problem, each);
        }
      }
    }
  }

  void check(ContestantResult contestant) {
    for (int at = 0; at < metadata.problems().size(); at++) {
      ProblemRecord problem = metadata.problems().get(at);
      List<CaseResult> results = contestant.problems().get(at).results();
      for (int index = 0; index < results.size(); index++) {
        if (!follows(results.get(index), problem.objective(), problem.cases().get(index).best())) {
          throw disagreement(
              contestant.name()
                  + " a result for "
                  + problem.id()
                  + " "
                  + results.get(index).caseId()
                  + " that does not follow from its value and the best");
        }
      }
    }
    bests.add(contestant);
  }

  /** Comes after the last contestant. */
  void checkBests() {
    if (metadata.shard() != null) {
      return;
    }
    List<ProblemRecord> found = bests.problems();
    for (int at = 0; at < found.size(); at++) {
      ProblemRecord problem = metadata.problems().get(at);
      for (int index = 0; index < problem.cases().size(); index++) {
        ProblemRecord.CaseRecord stated = problem.cases().get(index);
        if (!fits(stated.best(), found.get(at).cases().get(index).best(), problem.objective())) {
          throw wrongBest(problem, stated);
        }
      }
    }
  }

  /** A redacted report may be one contestant's, and so lack whoever has the best. */
  private boolean fits(
      @Nullable String stated, @Nullable String found, @Nullable Objective objective) {
    if (!metadata.redacted() || objective == null || stated == null) {
      return Objects.equals(stated, found);
    }
    return found == null || !objective.isBetter(new BigDecimal(found), new BigDecimal(stated));
  }

  private boolean follows(CaseResult result, @Nullable Objective objective, @Nullable String best) {
    String value = result.value();
    if (objective == null) {
      return value == null;
    }
    boolean valid = result.verdict() == Verdict.AC;
    if (value == null) {
      return !valid;
    }
    if (!valid || !isLegal(value, objective)) {
      return false;
    }
    BigDecimal expected =
        objective.isRelative() && metadata.shard() == null
            ? RelativeScores.fraction(objective, value, best)
            : null;
    BigDecimal stated = result.fraction();
    if (expected == null || stated == null) {
      return expected == null && stated == null;
    }
    return expected.doubleValue() == stated.doubleValue();
  }

  private static boolean isLegal(String value, @Nullable Objective objective) {
    return objective != null && value.equals(ExactValue.of(value)) && objective.allows(value);
  }

  private UsageException wrongBest(ProblemRecord problem, ProblemRecord.CaseRecord each) {
    return disagreement(
        problem.id() + " " + each.id() + " a best value that does not follow from the results");
  }

  private UsageException disagreement(String what) {
    return new UsageException(
        FileNames.of(file) + " gives " + what + "; copy it again, or grade again");
  }
}
