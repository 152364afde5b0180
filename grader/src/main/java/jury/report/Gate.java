package jury.report;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.List;
import jury.result.AttemptRecord;
import jury.result.CaseResult;
import jury.result.ContestantResult;
import jury.result.IgnoredFile;
import jury.result.ProblemResult;
import org.jspecify.annotations.Nullable;

/** What is wrong with a contestant's work. A problem that they did not attempt is no fault. */
public final class Gate {
  private Gate() {}

  /**
   * A reason to fail. It quotes nothing of a case, so it may stand in a public log.
   *
   * @param contestant null for work that belongs to nobody
   * @param problem null if it is about no one problem
   */
  public record Fault(
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String contestant,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String problem,
      String why) {
    public String describe() {
      return (contestant == null ? "" : contestant + ": ")
          + (problem == null ? "" : problem + ": ")
          + why;
    }
  }

  /** All that was handed in and is not accepted, or could not be used. */
  public static List<Fault> faultsOf(ContestantResult contestant) {
    List<Fault> faults = new ArrayList<>();
    for (ProblemResult problem : contestant.problems()) {
      if (problem.wasRejected()) {
        faults.add(new Fault(contestant.name(), problem.problem(), failureOf(problem)));
      }
    }
    faults.addAll(unusableOf(contestant));
    return faults;
  }

  /** The work that the layout gives to nobody. */
  public static List<Fault> straysOf(ReportMetadata metadata) {
    return misplacedAmong(metadata.ignored(), null);
  }

  private static List<Fault> misplacedAmong(List<IgnoredFile> files, @Nullable String owner) {
    return files.stream()
        .filter(file -> Boolean.TRUE.equals(file.misplaced()))
        .map(file -> new Fault(owner, null, file.path() + " " + file.why()))
        .toList();
  }

  /** What was handed in and never judged. */
  public static List<Fault> unusableOf(ContestantResult contestant) {
    List<Fault> faults = new ArrayList<>();
    for (String cause : requireNonNullElse(contestant.unusable(), List.<String>of())) {
      faults.add(new Fault(contestant.name(), null, cause));
    }
    faults.addAll(misplacedAmong(contestant.ignored(), contestant.name()));
    for (ProblemResult problem : contestant.problems()) {
      for (AttemptRecord each : requireNonNullElse(problem.attempts(), List.<AttemptRecord>of())) {
        if (each.why() == AttemptRecord.Why.TOO_LATE) {
          faults.add(
              new Fault(contestant.name(), problem.problem(), each.path() + " came too late"));
        }
      }
    }
    return faults;
  }

  /** Such as "WA on secret/3". */
  static String failureOf(ProblemResult problem) {
    CaseResult first = ProblemResult.decisive(problem.results());
    return first == null ? problem.verdict().name() : first.verdict() + " on " + first.caseId();
  }
}
