package jury.problem;

import java.util.BitSet;
import java.util.Set;
import java.util.regex.Pattern;
import jury.text.Text;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The verdicts that a sample program must get, in the package format's four: AC, WA, TLE and RTE.
 *
 * @param scope matches the ids of the cases, or of the groups, that this is about; null for all
 * @param permitted every case has one of these
 * @param required some case has one of these
 * @param message some case's validator says this
 */
public record Expectation(
    @Nullable Pattern scope,
    Set<Verdict> permitted,
    Set<Verdict> required,
    @Nullable Score score,
    @Nullable String message,
    Bound bound) {
  /** The scores that are expected. */
  public sealed interface Score {
    String describe();

    /** Both ends are included, and so is what misses one by no more than the slack. */
    record Between(double lowest, double highest, double slack) implements Score {
      @Override
      public String describe() {
        return Text.number(lowest) + (lowest == highest ? "" : " to " + Text.number(highest));
      }
    }

    /** More than nothing, and less than full marks. */
    record Partial() implements Score {
      @Override
      public String describe() {
        return "a part of full marks";
      }
    }
  }

  /** How the program's slowest run bounds the time limit. */
  public enum Bound {
    NONE,
    LOWER,
    UPPER
  }

  /** Expected scores are written with a few decimals. */
  public static final double ROUNDING = 1e-6;

  public static final Set<Verdict> ANY = Set.of(Verdict.AC, Verdict.WA, Verdict.TLE, Verdict.RTE);

  public static final Expectation ACCEPTED =
      new Expectation(null, Set.of(Verdict.AC), ANY, null, null, Bound.LOWER);

  /**
   * The indices of the cases that this is about: by their ids, their folders, or their subtasks.
   */
  public BitSet casesIn(Problem problem) {
    BitSet indices = new BitSet();
    for (int index = 0; index < problem.cases().size(); index++) {
      indices.set(index, concerns(problem.cases().get(index).id()));
    }
    problem.scoring().subtasks().stream()
        .filter(subtask -> scope != null && scope.matcher(subtask.id()).matches())
        .forEach(subtask -> subtask.leaves().forEach(leaf -> indices.set(leaf.index())));
    return indices;
  }

  /** Whether this is about a case, directly or through a folder above it. */
  private boolean concerns(String caseId) {
    for (int end = caseId.length();
        scope != null && end > 0;
        end = caseId.lastIndexOf('/', end - 1)) {
      if (scope.matcher(caseId.substring(0, end)).matches()) {
        return true;
      }
    }
    return scope == null;
  }
}
