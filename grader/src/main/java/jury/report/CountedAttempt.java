package jury.report;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jury.result.AttemptRecord;
import jury.result.ContestantResult;
import jury.result.ProblemResult;

/**
 * What a comparison keeps of the attempt that counts at a problem.
 *
 * @param digests of all its files
 */
record CountedAttempt(String path, List<String> digests) {

  /** By problem. A report that lists no attempts gives none. */
  static Map<String, CountedAttempt> allOf(ContestantResult contestant) {
    Map<String, CountedAttempt> counted = new HashMap<>();
    for (ProblemResult problem : contestant.problems()) {
      requireNonNullElse(problem.attempts(), List.<AttemptRecord>of()).stream()
          .filter(AttemptRecord::counted)
          .forEach(attempt -> counted.put(problem.problem(), of(attempt)));
    }
    return counted;
  }

  private static CountedAttempt of(AttemptRecord attempt) {
    List<String> digests = new ArrayList<>(List.of(requireNonNullElse(attempt.sha256(), "")));
    if (attempt.otherFiles() != null) {
      attempt.otherFiles().forEach(file -> digests.add(file.sha256()));
    }
    return new CountedAttempt(attempt.path(), digests);
  }
}
