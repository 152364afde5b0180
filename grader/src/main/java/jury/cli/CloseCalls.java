package jury.cli;

import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import jury.problem.Limits;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.result.Result;
import jury.text.Text;

/**
 * The runs that came close to their time limit, on either side, which an organizer should look at.
 */
final class CloseCalls {
  private static final int MAX_LINES = 30;

  private final Map<String, Long> limits = new HashMap<>();
  private final List<String> lines = new ArrayList<>();

  CloseCalls(List<ProblemRecord> problems) {
    for (ProblemRecord problem : problems) {
      if (problem.rules() != null && problem.rules().timeMillis() != null) {
        limits.put(problem.id(), problem.rules().timeMillis());
      }
    }
  }

  void add(String contestant, ProblemResult problem) {
    Long usual = limits.get(problem.problem());
    if (problem.program() == null || usual == null) {
      return;
    }
    Limits own =
        Limits.DEFAULT.withTime(requireNonNullElse(problem.program().timeLimitMillis(), usual));
    List<Result> close =
        problem.results().stream().filter(result -> own.isNearTimeLimit(cpuOf(result))).toList();
    if (!close.isEmpty()) {
      Result slowest = Collections.max(close, comparingLong(CloseCalls::cpuOf));
      lines.add(
          "  "
              + contestant
              + ": "
              + problem.problem()
              + ", case "
              + slowest.caseId()
              + ": "
              + slowest.verdict()
              + " in "
              + Text.seconds(cpuOf(slowest))
              + " of "
              + Text.seconds(own.timeMillis())
              + (close.size() == 1 ? "" : "; and " + Text.count(close.size() - 1, "other case")));
    }
  }

  void print(Consumer<String> out) {
    if (!lines.isEmpty()) {
      out.accept("Close to the time limit (grade --retime runs these again):");
      lines.stream().limit(MAX_LINES).forEach(out);
    }
    if (lines.size() > MAX_LINES) {
      out.accept(
          "  and " + (lines.size() - MAX_LINES) + " more; the report has every run's cpuMillis");
    }
  }

  private static long cpuOf(Result result) {
    return requireNonNullElse(result.cpuMillis(), 0L);
  }
}
