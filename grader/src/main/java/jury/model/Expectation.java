package jury.model;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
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
    @Nullable Range score,
    @Nullable String message,
    Bound bound) {
  /** Scores from least to most, both included. */
  public record Range(double least, double most) {}

  /** How the program's slowest run bounds the time limit. */
  public enum Bound {
    NONE,
    LOWER,
    UPPER
  }

  /** Expected scores are written with a few decimals. */
  public static final double ROUNDING = 1e-6;

  public static final Set<Verdict> ANY = Set.of(Verdict.AC, Verdict.WA, Verdict.TLE, Verdict.RTE);

  /** Whether this is about a case, directly or through a folder above it. */
  public boolean concerns(String caseId) {
    for (int end = caseId.length();
        scope != null && end > 0;
        end = caseId.lastIndexOf('/', end - 1)) {
      if (scope.matcher(caseId.substring(0, end)).matches()) {
        return true;
      }
    }
    return scope == null;
  }

  /** Whether a result is one that this allows, or is not about. */
  public boolean permits(Result result) {
    return !concerns(result.caseId()) || covers(permitted, result.verdict());
  }

  /** The most CPU time that one of the concerned cases took. */
  public long slowestMillis(List<Result> results) {
    return results.stream()
        .filter(result -> concerns(result.caseId()))
        .mapToLong(result -> requireNonNullElse(result.cpuMillis(), 0L))
        .max()
        .orElse(0);
  }

  /**
   * How a program falls short of this; null if it does not.
   *
   * @param scores by group id; the whole problem's is under ""
   */
  public @Nullable String shortfall(List<Result> all, Map<String, BigDecimal> scores) {
    List<Result> results = all.stream().filter(result -> concerns(result.caseId())).toList();
    String verdicts = results.isEmpty() ? null : verdictShortfall(results);
    if (verdicts != null) {
      return verdicts;
    }
    if (message != null
        && results.stream()
            .noneMatch(result -> result.message() != null && result.message().contains(message))) {
      return "no case's message has \"" + message + "\"";
    }
    for (Map.Entry<String, BigDecimal> group : scores.entrySet()) {
      double earned = group.getValue().doubleValue();
      boolean concerned =
          scope == null ? group.getKey().isEmpty() : scope.matcher(group.getKey()).matches();
      if (score != null
          && concerned
          && (earned < score.least() - ROUNDING || earned > score.most() + ROUNDING)) {
        return "scores "
            + Text.number(earned)
            + (scope == null ? "" : " on " + group.getKey())
            + ", which is not what is expected";
      }
    }
    return null;
  }

  private @Nullable String verdictShortfall(List<Result> results) {
    for (Result result : results) {
      if (!covers(permitted, result.verdict())) {
        return result.verdict()
            + " on "
            + result.caseId()
            + ", where "
            + names(permitted)
            + " is expected"
            + (result.message() == null ? "" : ": " + result.message());
      }
    }
    return results.stream().anyMatch(result -> covers(required, result.verdict()))
        ? null
        : "no case gives " + names(required);
  }

  /**
   * The format has no verdict for memory or output; other judges show a crash for one, and any
   * rejection for the other.
   */
  private static boolean covers(Set<Verdict> verdicts, Verdict verdict) {
    return switch (verdict) {
      case MLE -> verdicts.contains(Verdict.RTE);
      case OLE -> verdicts.stream().anyMatch(other -> other != Verdict.AC);
      default -> verdicts.contains(verdict);
    };
  }

  private static String names(Set<Verdict> verdicts) {
    return verdicts.stream().sorted().map(Verdict::name).collect(joining(" or "));
  }
}
