package jury.cli.terminal;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import jury.intake.Submissions;
import jury.intake.handin.ProblemSubmission;
import jury.intake.handin.SubmittedFile;
import jury.judge.ProblemRecords;
import jury.language.Language;
import jury.language.Languages;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.Problem;
import jury.problem.SettledProblem;
import jury.problem.SubmissionKind;
import jury.result.RulesRecord;
import jury.text.Text;
import jury.verdict.Reason;
import org.jspecify.annotations.Nullable;

/** Tells the organizer what is assumed: each problem's rules, and who handed in what. */
public final class SummaryMessages {
  private SummaryMessages() {}

  /** One line, with no secret in it. */
  public static String rules(SettledProblem settled) {
    Problem problem = settled.problem();
    RulesRecord rules = ProblemRecords.rules(settled);
    long samples = problem.cases().stream().filter(Case::sample).count();
    BigDecimal full = problem.maxScore();
    List<String> parts = new ArrayList<>();
    String split = "";
    if (rules.subtasks() != null) {
      split = " in " + Text.count(rules.subtasks().size(), "subtask");
    } else if (problem.scoring().whole().rule().aggregation() == CaseGroup.Aggregation.ALL) {
      split = " or none";
    }
    parts.add(
        Text.count(problem.cases().size(), "case")
            + (samples == 0 ? "" : " (" + Text.count(samples, "sample") + ")")
            + (full == null ? ", no top score" : ", " + points(full))
            + split);
    parts.add(
        "takes "
            + (rules.takes() == SubmissionKind.EITHER ? "programs or outputs" : rules.takes()));
    String output = rules.outputMiB() + " MiB of output";
    if (rules.io() == null) {
      parts.add(output);
    } else {
      parts.add(
          (rules.timeMillis() == null
                  ? "time limit to be derived"
                  : upTo(problem, Case.OwnLimits::timeMillis) + Text.seconds(rules.timeMillis()))
              + ", "
              + upTo(problem, Case.OwnLimits::memoryMiB)
              + rules.memoryMiB()
              + " MiB, "
              + output);
      parts.add(rules.io());
    }
    if (rules.languages() != null) {
      parts.add("only " + String.join(", ", rules.languages()));
    }
    parts.add("checked by " + rules.checker());
    if (problem.scoring().objective() != null) {
      parts.add("objective: " + problem.scoring().objective());
    }
    return problem.id() + ": " + String.join("; ", parts);
  }

  /** A line for each language whose programs get another time limit than the problem's. */
  public static List<String> timeFactors(List<Problem> problems, Languages languages) {
    List<String> lines = new ArrayList<>();
    for (Language language : languages.all()) {
      Map<Double, List<String>> byFactor = new TreeMap<>();
      for (Problem problem : problems) {
        double factor = languages.rulesFor(language, problem.programRules()).timeFactor();
        byFactor.computeIfAbsent(factor, unused -> new ArrayList<>()).add(problem.id());
      }
      byFactor.remove(1.0);
      byFactor.forEach(
          (factor, ids) ->
              lines.add(
                  language.name()
                      + " gets "
                      + Text.exact(factor)
                      + " times the time limit"
                      + (ids.size() == problems.size()
                          ? "."
                          : " in " + String.join(", ", ids) + ".")));
    }
    return lines;
  }

  /** The words before a limit, if some case has a lower one. */
  private static String upTo(Problem problem, Function<Case.OwnLimits, @Nullable Number> limit) {
    return problem.cases().stream().anyMatch(each -> limit.apply(each.limits()) != null)
        ? "by case up to "
        : "";
  }

  /** A line for each subtask. */
  static List<String> subtasks(SettledProblem problem) {
    return requireNonNullElse(
            ProblemRecords.rules(problem).subtasks(), List.<RulesRecord.SubtaskRecord>of())
        .stream()
        .map(
            subtask ->
                "  subtask "
                    + subtask.id()
                    + ": "
                    + (subtask.maxScore() == null
                        ? "no top score"
                        : Text.number(subtask.maxScore()) + " points")
                    + ", scored by "
                    + subtask.scoring()
                    + (subtask.requires() == null
                        ? ""
                        : ", requires " + String.join(", ", subtask.requires()))
                    + "; "
                    + Text.count(subtask.cases().size(), "case")
                    + ": "
                    + Text.abbreviatedList(subtask.cases()))
        .toList();
  }

  public static String contestants(Submissions submissions) {
    return "Found "
        + Text.count(submissions.submitters().size(), "contestant")
        + " ("
        + submissions.layout()
        + ").";
  }

  /** Warns of what may be somebody's work or name, and could not be read as that. */
  public static void warn(Terminal terminal, Submissions submissions, List<String> strays) {
    if (!strays.isEmpty()) {
      terminal.warn(
          "not graded, since the layout gives it to no contestant: "
              + Text.abbreviatedList(strays));
    }
    if (!submissions.zipsInCodePages().isEmpty()) {
      terminal.warn(
          "the names in "
              + Text.abbreviatedList(submissions.zipsInCodePages())
              + " are in a Windows code page, so their letters are"
              + " shown as %XX. Say which: --zip-encoding GBK (or Shift_JIS, cp866, cp437, …), or in the contest file"
              + " zip_encoding: GBK");
    }
  }

  /** What is graded of one contestant's for one problem. */
  static String work(ProblemSubmission work) {
    if (work instanceof ProblemSubmission.SourceCode code) {
      int others = code.program().paths().size() - 1;
      return code.path() + (others == 0 ? "" : " and " + Text.count(others, "file"));
    }
    if (work instanceof ProblemSubmission.Outputs outputs) {
      long present = outputs.byCase().stream().filter(SubmittedFile.class::isInstance).count();
      return present == 0 ? "-" : present + " of " + Text.count(outputs.byCase().size(), "output");
    }
    Reason reason = ((ProblemSubmission.Ungradable) work).judgement().reason();
    return reason == Reason.NO_FILE || reason == Reason.NO_SAMPLE_FILE ? "-" : "(" + reason + ")";
  }

  private static String points(BigDecimal points) {
    return points.compareTo(BigDecimal.ONE) == 0
        ? "1 point"
        : Text.number(points.doubleValue()) + " points";
  }
}
