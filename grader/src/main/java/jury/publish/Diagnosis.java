package jury.publish;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import jury.problem.Case;
import jury.report.Gate;
import jury.report.ReportMetadata;
import jury.result.CaseResult;
import jury.result.ContestantResult;
import jury.result.ProblemResult;
import jury.result.ProblemResult.ProgramRecord;
import jury.result.WarningRecord;
import jury.text.Text;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Why work was not accepted, as far as its author may know: it has nothing of a secret case.
 *
 * @param contestant null for work that belongs to nobody
 * @param problem null for a file that could not be used
 * @param caseId of the failure that it explains, if there is one
 * @param place null unless the work is a program
 * @param text lines with no control character, though they may hold any markup
 */
record Diagnosis(
    @Nullable String contestant,
    @Nullable String problem,
    @Nullable String caseId,
    @Nullable SourceLine place,
    String text) {
  static final String NOBODY = "Files of no contestant";

  private static final int MAX_LINES = 30;
  private static final int MAX_LINE_CHARS = 200;

  /** It takes the unredacted contestant, and keeps to what their private page shows. */
  static List<Diagnosis> allOf(ReportMetadata metadata, ContestantResult full) {
    ContestantResult own = new Redaction(metadata, new Audience(true, false)).of(full);
    List<Diagnosis> all = new ArrayList<>();
    for (ProblemResult problem : own.problems()) {
      if (problem.wasRejected()) {
        all.add(of(own.name(), problem));
      }
    }
    for (Gate.Fault fault : Gate.unusableOf(own)) {
      if (fault.problem() == null) {
        all.add(ofUnusable(fault));
      }
    }
    return all;
  }

  /** Those for the work that the layout gives to nobody. */
  static List<Diagnosis> ofStrays(ReportMetadata metadata) {
    return Gate.straysOf(metadata).stream().map(Diagnosis::ofUnusable).toList();
  }

  private static Diagnosis ofUnusable(Gate.Fault fault) {
    return new Diagnosis(
        fault.contestant(), null, null, null, Text.escapeKeepingNameMarks(fault.why()));
  }

  private static Diagnosis of(String contestant, ProblemResult problem) {
    CaseResult failure = mostTelling(problem);
    ProgramRecord program = problem.program();
    List<String> lines = new ArrayList<>();
    String stderr = failure == null ? null : failure.stderr();
    if (failure == null) {
      lines.add(problem.verdict() + ": score " + Text.number(problem.score()));
    } else {
      lines.addAll(first(failure.caseId() + ": " + failure.judgement().describe()));
    }
    if (program != null) {
      lines.addAll(first(requireNonNullElse(program.compilerMessage(), "")));
      for (WarningRecord each : requireNonNullElse(program.warnings(), List.<WarningRecord>of())) {
        lines.add(each.file() + ":" + each.line() + ": " + each.meaning());
      }
    }
    List<String> errors = requireNonNullElse(stderr, "").lines().toList();
    lines.addAll(errors.subList(Math.max(0, errors.size() - MAX_LINES), errors.size()));
    return new Diagnosis(
        contestant,
        problem.problem(),
        failure == null ? null : failure.caseId(),
        program == null ? null : SourceLine.blamedIn(program, stderr),
        lines.stream().map(Diagnosis::shown).collect(joining("\n")));
  }

  /** A failure of the judge, or else a failed sample, since it has details, or else the first. */
  private static @Nullable CaseResult mostTelling(ProblemResult problem) {
    CaseResult decisive = ProblemResult.decisive(problem.results());
    if (decisive == null || decisive.verdict() == Verdict.JE) {
      return decisive;
    }
    return problem.results().stream()
        .filter(each -> each.failed() && Case.isSample(each.caseId()))
        .findFirst()
        .orElse(decisive);
  }

  private static List<String> first(String text) {
    return text.lines().limit(MAX_LINES).toList();
  }

  private static String shown(String line) {
    String kept = line;
    if (line.codePointCount(0, line.length()) > MAX_LINE_CHARS) {
      kept = line.substring(0, line.offsetByCodePoints(0, MAX_LINE_CHARS)) + "…";
    }
    return Text.escapeKeepingNameMarks(kept.replace("\t", "    "));
  }

  /** Such as "ann, sum". */
  String title() {
    String who = requireNonNullElse(contestant, NOBODY);
    return Text.escapeKeepingNameMarks(problem == null ? who : who + ", " + problem);
  }

  /** The text, below a line with the place if there is one. */
  String textWithPlace() {
    return place == null ? text : Text.escapeKeepingNameMarks(place.toString()) + "\n" + text;
  }
}
