package jury.publish;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jury.result.CaseResult;
import jury.result.ProblemResult;
import jury.result.SubtaskResult;
import jury.text.JUnitWriter;
import jury.text.JUnitWriter.Counts;
import jury.text.JUnitWriter.Status;
import jury.text.JUnitWriter.Test;
import jury.text.Text;
import jury.verdict.Verdict;
import org.apache.commons.io.output.CountingOutputStream;
import org.jspecify.annotations.Nullable;

/** The results as JUnit tests, with a suite for each contestant. */
final class JUnitXml {
  /** GitLab refuses a file of 30 MB. */
  private static final long MAX_BYTES = 28_000_000;

  private static final int LISTED_FAILURES = 5;
  private static final String NOT_ATTEMPTED = "not attempted";

  private final JUnitWriter writer;
  private final Detail detail;
  private Counts written = Counts.NONE;

  /** What one test is, from the most detailed down. */
  enum Detail {
    CASE,
    PROBLEM,
    PROBLEM_WITHOUT_MESSAGES
  }

  /** The detail that fits, and the totals that the root element needs at the start. */
  record Plan(Detail detail, Counts counts) {}

  /** Finds the most detail that fits, by writing each kind to nowhere until it grows too large. */
  static final class Planner {
    private final List<Trial> trials = new ArrayList<>();

    Planner() throws IOException {
      for (Detail detail : Detail.values()) {
        CountingOutputStream size = new CountingOutputStream(OutputStream.nullOutputStream());
        trials.add(new Trial(new JUnitXml(size, new Plan(detail, Counts.NONE)), size));
      }
    }

    void add(String name, List<ProblemResult> problems, List<Diagnosis> diagnoses)
        throws IOException {
      for (Trial trial : trials) {
        if (trial.fits()) {
          trial.xml().add(name, problems, diagnoses);
        }
      }
    }

    Plan plan() {
      JUnitXml chosen = trials.stream().filter(Trial::fits).findFirst().orElseThrow().xml();
      return new Plan(chosen.detail, chosen.written);
    }
  }

  private record Trial(JUnitXml xml, CountingOutputStream size) {
    boolean fits() {
      return xml.detail == Detail.PROBLEM_WITHOUT_MESSAGES || size.getByteCount() <= MAX_BYTES;
    }
  }

  JUnitXml(OutputStream out, Plan plan) throws IOException {
    detail = plan.detail();
    writer = new JUnitWriter(out, "jury", plan.counts(), /* timed= */ true);
  }

  /** Writes a contestant's suite. A diagnosis goes with the test that it explains. */
  void add(String name, List<ProblemResult> problems, List<Diagnosis> diagnoses)
      throws IOException {
    List<Test> tests = new ArrayList<>();
    Map<String, Diagnosis> byProblem = new HashMap<>();
    List<String> unusable = new ArrayList<>();
    for (Diagnosis each : diagnoses) {
      if (each.problem() == null) {
        unusable.add(each.text());
      } else if (detail != Detail.PROBLEM_WITHOUT_MESSAGES) {
        byProblem.put(each.problem(), each);
      }
    }
    for (ProblemResult problem : problems) {
      List<Test> own = tests(problem, byProblem.get(problem.problem()));
      tests.addAll(problem.wasAttempted() ? own : own.stream().map(JUnitXml::skipped).toList());
    }
    if (!unusable.isEmpty()) {
      String message = "handed in, but could not be used";
      String text =
          detail == Detail.PROBLEM_WITHOUT_MESSAGES ? message : String.join("\n", unusable);
      tests.add(new Test("unusable files", 0, Status.FAILURE, null, message, text));
    }
    written = written.plus(writer.addSuite(name, tests));
  }

  void finish() throws IOException {
    writer.finish();
  }

  private List<Test> tests(ProblemResult problem, @Nullable Diagnosis diagnosis) {
    if (detail != Detail.CASE) {
      return List.of(diagnosis == null ? test(problem) : explained(test(problem), diagnosis));
    }
    List<Test> tests = new ArrayList<>();
    for (CaseResult result : problem.results()) {
      Test test = test(problem.problem() + "/" + result.caseId(), result);
      boolean diagnosed = diagnosis != null && result.caseId().equals(diagnosis.caseId());
      tests.add(diagnosed ? explained(test, requireNonNull(diagnosis)) : test);
    }
    requireNonNullElse(problem.subtasks(), List.<SubtaskResult>of())
        .forEach(subtask -> tests.add(test(problem.problem(), subtask)));
    return tests;
  }

  private static Test explained(Test test, Diagnosis diagnosis) {
    String text = test.text() + "\n\n" + diagnosis.textWithPlace();
    return new Test(test.name(), test.millis(), test.status(), test.type(), test.message(), text);
  }

  private static Test skipped(Test test) {
    return new Test(test.name(), 0, Status.SKIPPED, test.type(), NOT_ATTEMPTED, NOT_ATTEMPTED);
  }

  private static Test test(String name, CaseResult result) {
    Status status = status(result.verdict());
    if (status != Status.PASSED && !result.failed()) {
      status = Status.SKIPPED;
    }
    String message = status == Status.PASSED ? "" : describe(result, true);
    return new Test(
        name,
        requireNonNullElse(result.cpuMillis(), 0L),
        status,
        result.verdict().name(),
        message,
        message);
  }

  private static Test test(String problem, SubtaskResult subtask) {
    String message = subtask.verdict() + ": " + describe(subtask);
    return new Test(
        problem + "/subtask " + subtask.id(),
        0,
        status(subtask.verdict()),
        subtask.verdict().name(),
        message,
        message);
  }

  private static String describe(SubtaskResult subtask) {
    return Text.escapeKeepingNameMarks(
        "earned "
            + Text.number(subtask.score())
            + (subtask.maxScore() == null
                ? ""
                : " and lost " + Text.number(subtask.maxScore() - subtask.score()))
            + " points"
            + (subtask.needs() == null ? "" : "; needs subtask " + subtask.needs()));
  }

  private Test test(ProblemResult problem) {
    long millis =
        problem.results().stream()
            .mapToLong(result -> requireNonNullElse(result.cpuMillis(), 0L))
            .sum();
    List<CaseResult> failures = problem.results().stream().filter(CaseResult::failed).toList();
    String message =
        problem.verdict()
            + ": "
            + failures.size()
            + " of "
            + Text.count(problem.results().size(), "case")
            + " failed, score "
            + Text.number(problem.score());
    StringBuilder text = new StringBuilder(message);
    boolean withMessages = detail == Detail.PROBLEM;
    for (SubtaskResult subtask : requireNonNullElse(problem.subtasks(), List.<SubtaskResult>of())) {
      if (withMessages && subtask.verdict() != Verdict.AC) {
        text.append(line("subtask " + subtask.id(), describe(subtask)));
      }
    }
    failures.stream()
        .limit(withMessages ? LISTED_FAILURES : 1)
        .forEach(result -> text.append(line(result.caseId(), describe(result, withMessages))));
    Verdict verdict = problem.verdict();
    return new Test(
        problem.problem(), millis, status(verdict), verdict.name(), message, text.toString());
  }

  private static String line(String name, String description) {
    return "\n" + Text.escapeKeepingNameMarks(name) + ": " + description;
  }

  private static Status status(Verdict verdict) {
    return switch (verdict) {
      case AC -> Status.PASSED;
      case JE -> Status.ERROR;
      default -> Status.FAILURE;
    };
  }

  private static String describe(CaseResult result, boolean withMessage) {
    String message = withMessage ? result.message() : null;
    return Text.escapeKeepingNameMarks(result.judgement().withMessage(message).describe());
  }
}
