package jury.judge;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import jury.problem.CaseGroup;
import jury.problem.Expectation;
import jury.problem.Problem;
import jury.result.CaseResult;
import jury.text.Text;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** Holds a sample program's results to what is expected of it. */
public final class ExpectationChecker {
  private ExpectationChecker() {}

  /** The most CPU time that one of the concerned cases took. */
  public static long slowestMillis(
      Expectation expected, Problem problem, List<CaseResult> results) {
    return expected.casesIn(problem).stream()
        .mapToObj(results::get)
        .mapToLong(result -> requireNonNullElse(result.cpuMillis(), 0L))
        .max()
        .orElse(0);
  }

  /** How a program falls short of an expectation; null if it does not. */
  public static @Nullable String describeMismatch(
      Expectation expected, Problem problem, ProblemScore scored) {
    List<CaseResult> results =
        expected.casesIn(problem).stream().mapToObj(scored.results()::get).toList();
    String verdicts = results.isEmpty() ? null : verdictMismatch(expected, results);
    if (verdicts != null) {
      return verdicts;
    }
    String message = expected.message();
    if (message != null
        && results.stream()
            .noneMatch(result -> requireNonNullElse(result.message(), "").contains(message))) {
      return "no case's message has \"" + message + "\"";
    }
    // Without a field there is no best, and so no score.
    if (problem.scoring().isRelative()) {
      return null;
    }
    Pattern scope = expected.scope();
    for (Map.Entry<String, BigDecimal> group : scoresById(scored).entrySet()) {
      double earned = group.getValue().doubleValue();
      boolean concerned =
          scope == null ? group.getKey().isEmpty() : scope.matcher(group.getKey()).matches();
      if (concerned && expected.score() != null && !fits(earned, expected.score(), problem)) {
        return "scores "
            + Text.number(earned)
            + (scope == null ? "" : " on " + group.getKey())
            + ", where "
            + expected.score().describe()
            + " is expected";
      }
    }
    return null;
  }

  /** A subtask keeps its id where another group has the same. The whole problem's is empty. */
  private static Map<String, BigDecimal> scoresById(ProblemScore scored) {
    Map<String, BigDecimal> scores = new LinkedHashMap<>();
    scored
        .groups()
        .forEach(
            (group, score) -> {
              if (group.role() == CaseGroup.Role.SUBTASK || !scores.containsKey(group.id())) {
                scores.put(group.id(), score);
              }
            });
    return scores;
  }

  private static boolean fits(double earned, Expectation.Score expected, Problem problem) {
    if (expected instanceof Expectation.Score.Between range) {
      return earned >= range.lowest() - range.slack() && earned <= range.highest() + range.slack();
    }
    BigDecimal best = problem.scoring().whole().best();
    return earned > Expectation.ROUNDING
        && (best == null || earned < best.doubleValue() - Expectation.ROUNDING);
  }

  private static @Nullable String verdictMismatch(Expectation expected, List<CaseResult> results) {
    for (CaseResult result : results) {
      if (!covers(expected.permitted(), result)) {
        return result.verdict()
            + " on "
            + result.caseId()
            + ", where "
            + names(expected.permitted())
            + " is expected"
            + (result.message() == null ? "" : ": " + result.message());
      }
    }
    return results.stream().anyMatch(result -> covers(expected.required(), result))
        ? null
        : "no case gives " + names(expected.required());
  }

  /**
   * The package format has four verdicts. An output that its validator scores is accepted there,
   * and other judges show a crash for too much memory, and any rejection for too much output.
   */
  static boolean covers(Set<Verdict> verdicts, CaseResult result) {
    if (result.score() != null) {
      return verdicts.contains(Verdict.AC);
    }
    return switch (result.verdict()) {
      case PARTIAL -> verdicts.contains(Verdict.WA);
      case MLE -> verdicts.contains(Verdict.RTE);
      case OLE -> verdicts.stream().anyMatch(other -> other != Verdict.AC);
      default -> verdicts.contains(result.verdict());
    };
  }

  private static String names(Set<Verdict> verdicts) {
    return verdicts.stream().sorted().map(Verdict::name).collect(joining(" or "));
  }
}
