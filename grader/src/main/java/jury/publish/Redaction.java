package jury.publish;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jury.problem.Case;
import jury.report.ReportMetadata;
import jury.result.Adjustment;
import jury.result.CaseResult;
import jury.result.ColumnRecord;
import jury.result.ContestantResult;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The list of what may be published. Records are built anew from allowed fields, so a field that is
 * added to the report does not compile here until someone decides about it.
 */
record Redaction(ReportMetadata full, Audience audience) {

  /**
   * The metadata. It has the files of samples and, if they are revealed, of secret cases. A case's
   * best value is public, as every value is, but does not say whose it is.
   *
   * @param reader null for the public; a contestant gets only the secret cases that they failed
   */
  ReportMetadata metadata(@Nullable ContestantResult reader) {
    boolean everything = audience.revealed() && reader == null;
    List<ProblemRecord> problems = new ArrayList<>();
    for (ProblemRecord problem : full.problems()) {
      List<CaseResult> own =
          reader == null ? null : reader.problems().get(problems.size()).results();
      List<ProblemRecord.CaseRecord> cases = new ArrayList<>();
      for (ProblemRecord.CaseRecord each : problem.cases()) {
        boolean revealed = audience.revealed() && (own == null || own.get(cases.size()).failed());
        boolean open = revealed || (Case.isSample(each.id()) && !isInteractive(problem));
        cases.add(
            open
                ? each
                : new ProblemRecord.CaseRecord(
                    each.id(), null, null, null, each.timeMillis(), each.memoryMiB(), each.best()));
      }
      problems.add(
          new ProblemRecord(
              problem.id(),
              problem.title(),
              problem.kind(),
              problem.fingerprint(),
              problem.maxScore(),
              everything ? problem.seed() : null,
              problem.rules(),
              problem.scoring(),
              cases));
    }
    return new ReportMetadata(
        !everything,
        null,
        full.title(),
        full.attemptRules(),
        full.ranking(),
        publicColumns(),
        problems,
        everything ? full.ignored() : List.of(),
        full.execution());
  }

  /**
   * Details of a contestant's files are shown only to their owner, unless all is revealed. Their
   * attempts, whose times would betray an extension, are always for the owner alone. Only the tries
   * of an ICPC scoreboard are public, since its ranks follow from them.
   */
  ContestantResult of(ContestantResult contestant) {
    boolean files = audience.owner() || audience.revealed();
    List<ProblemResult> problems = new ArrayList<>();
    for (ProblemResult problem : contestant.problems()) {
      problems.add(of(problem));
    }
    return new ContestantResult(
        contestant.name(),
        contestant.score(),
        publishedColumns(contestant),
        contestant.roster(),
        contestant.missedRounds(),
        null,
        adjustments(contestant),
        problems,
        files ? contestant.unusable() : null,
        files ? contestant.ignored() : List.of());
  }

  private List<ColumnRecord> publicColumns() {
    return full.columns().stream().filter(ColumnRecord::published).toList();
  }

  private @Nullable Map<String, String> publishedColumns(ContestantResult contestant) {
    Map<String, String> columns =
        new LinkedHashMap<>(requireNonNullElse(contestant.columns(), Map.of()));
    columns.keySet().retainAll(publicColumns().stream().map(ColumnRecord::name).toList());
    return columns.isEmpty() ? null : columns;
  }

  /** Others learn how a score was overruled, but not why, nor of an extension or a chosen file. */
  private @Nullable List<Adjustment> adjustments(ContestantResult contestant) {
    if (audience.owner()) {
      return contestant.adjustments();
    }
    List<Adjustment> shown = new ArrayList<>();
    for (Adjustment each : contestant.adjustmentsOrNone().ofScores()) {
      shown.add(
          new Adjustment(
              each.round(),
              each.problem(),
              each.score(),
              each.add(),
              each.disqualified(),
              null,
              null,
              null));
    }
    return shown.isEmpty() ? null : shown;
  }

  private ProblemResult of(ProblemResult problem) {
    ProblemResult.ProgramRecord program = problem.program();
    List<CaseResult> results = problem.results();
    if (!audience.revealed()) {
      results = results.stream().map(result -> of(result, problem.program() != null)).toList();
    }
    return new ProblemResult(
        problem.problem(),
        problem.verdict(),
        problem.score(),
        problem.latePenalty(),
        audience.owner() ? problem.attempts() : null,
        problem.tries(),
        problem.subtasks(),
        program == null ? null : of(program),
        results);
  }

  /** Sources, and the warnings about them, are for their owner alone, whatever is revealed. */
  private ProblemResult.ProgramRecord of(ProblemResult.ProgramRecord program) {
    boolean files = audience.owner() || audience.revealed();
    return new ProblemResult.ProgramRecord(
        files ? program.path() : null,
        program.language(),
        program.standard(),
        program.timeLimitMillis(),
        files ? program.compilerMessage() : null,
        audience.owner() ? program.sources() : null,
        audience.owner() ? program.warnings() : null);
  }

  /**
   * A program that ran on a sample saw no secret, but what it says as it crashes may quote its
   * source. A saved output may be a secret case's, misnamed, so others see it only if it does solve
   * the sample, by a longer way.
   */
  private CaseResult of(CaseResult result, boolean ran) {
    boolean failedSample =
        Case.isSample(result.caseId()) && result.failed() && result.verdict() != Verdict.JE;
    boolean own = failedSample && audience.owner();
    boolean checked = result.verdict() == Verdict.WA || result.verdict() == Verdict.PARTIAL;
    boolean shown =
        own || (failedSample && checked && (ran || result.reason() == Reason.NOT_SHORTEST));
    String message = result.teamMessage() != null ? result.teamMessage() : result.message();
    return new CaseResult(
        result.caseId(),
        result.verdict(),
        result.reason(),
        shown ? result.line() : null,
        shown && message != null && !message.isEmpty() ? message : null,
        // An empty message for the team says that the judges' own is withheld.
        shown && "".equals(message) ? "" : null,
        result.score(),
        result.fraction(),
        result.value(),
        shown ? result.difference() : null,
        shown ? result.output() : null,
        result.cpuMillis(),
        result.peakKiB(),
        own ? result.stderr() : null,
        shown ? result.transcript() : null,
        shown ? result.judgeStopped() : null);
  }

  /** Its programs never see a case's files, not even a sample's. */
  private static boolean isInteractive(ProblemRecord problem) {
    return problem.rules() != null && Boolean.TRUE.equals(problem.rules().interactive());
  }
}
