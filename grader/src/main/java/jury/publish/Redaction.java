package jury.publish;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import jury.problem.Case;
import jury.report.ReportMetadata;
import jury.result.Contestant;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.result.Result;
import jury.verdict.Reason;
import jury.verdict.Verdict;

/**
 * The list of what may be published. Records are built anew from allowed fields, so a field that is
 * added to the report does not compile here until someone decides about it.
 */
final class Redaction {
  private Redaction() {}

  /**
   * The metadata with no seed, and with the inputs and descriptions only of samples and opened
   * cases.
   *
   * @param opened by problem id and case id
   */
  static ReportMetadata of(ReportMetadata metadata, BiPredicate<String, String> opened) {
    List<ProblemRecord> problems = new ArrayList<>();
    for (ProblemRecord problem : metadata.problems()) {
      List<ProblemRecord.CaseRecord> cases =
          problem.cases().stream()
              .map(
                  each ->
                      Case.isSample(each.id()) || opened.test(problem.id(), each.id())
                          ? each
                          : new ProblemRecord.CaseRecord(
                              each.id(), null, null, each.timeMillis(), each.memoryMiB()))
              .toList();
      problems.add(
          new ProblemRecord(
              problem.id(),
              problem.title(),
              problem.kind(),
              problem.fingerprint(),
              problem.maxScore(),
              null,
              problem.rules(),
              cases));
    }
    return new ReportMetadata(
        true, null, metadata.title(), problems, List.of(), metadata.execution());
  }

  /**
   * Verdicts, reason codes, scores and times; and what a built-in problem's sample needs for its
   * replay.
   */
  static Contestant of(Contestant contestant, ReportMetadata metadata) {
    List<ProblemResult> problems = new ArrayList<>();
    for (ProblemResult problem : contestant.problems()) {
      boolean builtIn = metadata.problems().get(problems.size()).kind() != null;
      problems.add(
          new ProblemResult(
              problem.problem(),
              problem.verdict(),
              problem.score(),
              problem.subtasks(),
              problem.program() == null
                  ? null
                  : new ProblemResult.ProgramRecord(
                      null,
                      problem.program().language(),
                      problem.program().standard(),
                      problem.program().timeLimitMillis(),
                      null),
              problem.results().stream()
                  .map(result -> of(result, builtIn && isAboutTheSample(problem, result)))
                  .toList()));
    }
    return new Contestant(contestant.name(), contestant.score(), null, problems, null, List.of());
  }

  /**
   * A program that ran on a sample saw no secret. A saved output may be a secret case's, misnamed,
   * so it is shown only if it does solve the sample, by a longer way.
   */
  private static boolean isAboutTheSample(ProblemResult problem, Result result) {
    return Case.isSample(result.caseId())
        && result.verdict() == Verdict.WA
        && (problem.program() != null || result.reason() == Reason.NOT_SHORTEST);
  }

  private static Result of(Result result, boolean replayed) {
    return new Result(
        result.caseId(),
        result.verdict(),
        result.reason(),
        replayed ? result.line() : null,
        replayed ? result.message() : null,
        result.score(),
        result.fraction(),
        replayed ? result.output() : null,
        result.cpuMillis(),
        result.peakKiB(),
        null,
        null);
  }
}
