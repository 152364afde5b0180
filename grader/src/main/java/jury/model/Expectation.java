package jury.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The verdicts that a sample program must get, in the package format's four: AC, WA, TLE and RTE.
 *
 * @param permitted every case has one of these
 * @param required some case has one of these
 */
public record Expectation(Set<Verdict> permitted, Set<Verdict> required) {
  public static final Set<Verdict> ANY = Set.of(Verdict.AC, Verdict.WA, Verdict.TLE, Verdict.RTE);

  /** How results fall short of this; null if they do not. */
  public @Nullable String shortfall(List<Result> results) {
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
   * The format has no verdict for memory or output; other judges show a crash or a wrong answer.
   */
  private static boolean covers(Set<Verdict> verdicts, Verdict verdict) {
    return switch (verdict) {
      case MLE -> verdicts.contains(Verdict.RTE);
      case OLE -> verdicts.contains(Verdict.RTE) || verdicts.contains(Verdict.WA);
      default -> verdicts.contains(verdict);
    };
  }

  private static String names(Set<Verdict> verdicts) {
    return verdicts.stream().sorted().map(Verdict::name).collect(joining(" or "));
  }
}
