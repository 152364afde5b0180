package jury.publish;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import jury.report.StoredReport;
import jury.result.Adjustments;
import jury.result.CaseResult;
import jury.result.ContestantResult;
import jury.result.ProblemResult;
import jury.text.Text;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A short reason for each contestant's grade, as one line of HTML. It says no more than their
 * private page does while the secret cases are not revealed.
 */
final class GradeComments {
  private static final int LONGEST_MESSAGE = 200;

  private GradeComments() {}

  /** By the contestants' names. A link is null if the pages have no known address. */
  static Map<String, String> of(StoredReport report, Function<String, @Nullable String> links)
      throws IOException {
    Redaction redaction = new Redaction(report.metadata(), new Audience(true, false));
    Map<String, String> comments = new HashMap<>();
    report.forEach(
        contestant -> {
          String comment = escaped(reasons(redaction.of(contestant)));
          String link = links.apply(contestant.name());
          if (link != null) {
            comment += " Details: <a href=\"" + escaped(link) + "\">" + escaped(link) + "</a>";
          }
          comments.put(contestant.name(), comment);
        });
    return comments;
  }

  private static String reasons(ContestantResult contestant) {
    Adjustments adjustments = contestant.adjustmentsOrNone();
    if (adjustments.disqualify()) {
      return "Disqualified.";
    }
    List<String> sentences = new ArrayList<>();
    for (ProblemResult problem : contestant.problems()) {
      double late = adjustments.latePenaltyOn(problem);
      String penalty = late > 0 ? ", " + Text.percent(late) + " off for lateness" : "";
      sentences.add(problem.problem() + ": " + reason(problem) + penalty + ".");
    }
    if (!adjustments.ofScores().isEmpty()) {
      sentences.add("The score was adjusted.");
    }
    return String.join(" ", sentences);
  }

  private static String reason(ProblemResult problem) {
    CaseResult first = ProblemResult.decisive(problem.results());
    if (first == null || problem.verdict() == Verdict.AC || problem.verdict() == Verdict.CE) {
      return words(problem.verdict());
    }
    if (problem.results().stream().noneMatch(CaseResult::wasAttempted)) {
      return "nothing that could be graded was handed in";
    }
    long others = problem.results().stream().filter(CaseResult::failed).count() - 1;
    String reason = words(first.verdict()) + " on case " + first.caseId();
    if (first.message() != null) {
      String place = first.line() == null ? "" : "line " + first.line() + ": ";
      reason += " (" + place + shortened(first.message()) + ")";
    }
    return others > 0 ? reason + ", and " + Text.count(others, "other case") + " failed" : reason;
  }

  private static String words(Verdict verdict) {
    return switch (verdict) {
      case AC -> "accepted";
      case PARTIAL -> "partly right";
      case WA -> "wrong answer";
      case MISSING -> "no output";
      case OLE -> "output limit exceeded";
      case JE -> "the judge failed";
      case CE -> "could not be compiled";
      case TLE -> "time limit exceeded";
      case MLE -> "memory limit exceeded";
      case RTE -> "run-time error";
      case SKIPPED -> "skipped";
    };
  }

  private static String shortened(String message) {
    if (message.codePointCount(0, message.length()) <= LONGEST_MESSAGE) {
      return message;
    }
    return message.substring(0, message.offsetByCodePoints(0, LONGEST_MESSAGE)) + "…";
  }

  private static String escaped(String text) {
    return Text.escapeKeepingNameMarks(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
