package jury.cli.terminal;

import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.problem.Limits;
import jury.result.CaseResult;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.text.Text;
import jury.verdict.Verdict;

/**
 * The runs that came close to their time limit, on either side, which an organizer should look at.
 */
final class CloseCalls {
  private static final int MAX_LINES = 30;

  private final Map<String, ProblemRecord> problems = new HashMap<>();
  private final List<String> lines = new ArrayList<>();

  CloseCalls(List<ProblemRecord> problems) {
    problems.forEach(problem -> this.problems.put(problem.id(), problem));
  }

  private record Call(CaseResult result, Limits limits) {}

  void add(String contestant, ProblemResult problem) {
    // Once a program has been far too slow, its runs are stopped near the limit.
    boolean farTooSlow =
        calls(problem).anyMatch(call -> call.limits().isFarPastTimeLimit(cpuOf(call.result())));
    List<Call> close =
        calls(problem)
            .filter(call -> call.limits().isNearTimeLimit(cpuOf(call.result())))
            .filter(call -> !farTooSlow || call.result().verdict() != Verdict.TLE)
            .toList();
    if (!close.isEmpty()) {
      Call slowest = Collections.max(close, comparingLong(call -> cpuOf(call.result())));
      lines.add(
          "  "
              + contestant
              + ": "
              + problem.problem()
              + ", case "
              + slowest.result().caseId()
              + ": "
              + slowest.result().verdict()
              + " in "
              + Text.seconds(cpuOf(slowest.result()))
              + " of "
              + Text.seconds(slowest.limits().timeMillis())
              + (close.size() == 1 ? "" : "; and " + Text.count(close.size() - 1, "other case")));
    }
  }

  /** Each run with its limit: that of its case, in its language. */
  private Stream<Call> calls(ProblemResult problem) {
    ProblemRecord asked = requireNonNull(problems.get(problem.problem()));
    Long usual = asked.rules() == null ? null : asked.rules().timeMillis();
    if (problem.program() == null || usual == null) {
      return Stream.empty();
    }
    double factor = (double) requireNonNullElse(problem.program().timeLimitMillis(), usual) / usual;
    return IntStream.range(0, problem.results().size())
        .mapToObj(
            index ->
                new Call(
                    problem.results().get(index),
                    Limits.DEFAULT.withTimeMillis(
                        Math.round(
                            factor
                                * requireNonNullElse(
                                    asked.cases().get(index).timeMillis(), usual)))));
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

  private static long cpuOf(CaseResult result) {
    return requireNonNullElse(result.cpuMillis(), 0L);
  }
}
