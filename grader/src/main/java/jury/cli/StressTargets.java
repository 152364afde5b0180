package jury.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jury.contest.Contest;
import jury.contest.SubmissionsOpener;
import jury.intake.Submissions;
import jury.intake.handin.HandIn;
import jury.intake.handin.ProblemSubmission;
import jury.intake.scan.Submitter;
import jury.judge.PreparedProblem;
import jury.judge.ProgramJudge;
import jury.judge.Scorer;
import jury.judge.SkipPolicy;
import jury.language.Program;
import jury.problem.JurySolution;
import jury.problem.Problem;
import jury.result.ProblemResult;
import jury.verdict.Verdict;

/** The programs that have full marks on a problem, under the names of their owners. */
final class StressTargets {
  private StressTargets() {}

  /** The contestants' programs, for each problem in order. */
  static List<Map<String, Program>> handedIn(
      Terminal terminal, Contest contest, List<Problem> problems, int jobs) throws IOException {
    List<Map<String, Program>> fields =
        problems.stream().<Map<String, Program>>map(problem -> new LinkedHashMap<>()).toList();
    try (Submissions submissions = SubmissionsOpener.open(contest, problems, List.of())) {
      List<Problem> settled =
          SubmissionsOpener.settleAll(contest, problems, submissions.census(jobs));
      for (Submitter entrant :
          contest
              .people()
              .enrol(submissions.entrants(), problems, contest.otherNames(), terminal::warn)
              .entrants()) {
        List<ProblemSubmission> work = submissions.withHandIn(entrant, settled, HandIn::work);
        for (int index = 0; index < work.size(); index++) {
          if (work.get(index) instanceof ProblemSubmission.SourceCode code) {
            fields.get(index).put(entrant.name(), code.program());
          }
        }
      }
    }
    return fields;
  }

  /** A problem's sample programs, whatever is expected of them. */
  static Map<String, Program> ofSetter(Problem problem, ProgramJudge programs) {
    Map<String, Program> field = new LinkedHashMap<>();
    for (JurySolution sample : problem.materials().samplePrograms()) {
      Optional.ofNullable(programs.programOf(sample))
          .ifPresent(program -> field.put(sample.name(), program));
    }
    return field;
  }

  /** Grades them as {@code grade} does, so that its runs come from the cache. */
  static Map<String, Program> withFullMarks(
      Terminal terminal, Workbench bench, Map<String, Program> all) {
    PreparedProblem prepared = bench.timed(terminal::note);
    Scorer scorer = new Scorer(prepared.problem());
    Map<String, Program> accepted = new LinkedHashMap<>();
    try (Progress progress = new Progress(terminal, "Grading", all.size())) {
      bench
          .workers()
          .map(
              List.copyOf(all.entrySet()),
              all.size(),
              each ->
                  Map.entry(
                      each,
                      scorer.score(
                          bench
                              .programs()
                              .grade(prepared, each.getValue(), SkipPolicy.NEEDLESS)
                              .results())),
              graded -> {
                progress.step();
                if (graded.getValue().verdict() == Verdict.AC) {
                  accepted.put(graded.getKey().getKey(), graded.getKey().getValue());
                } else if (graded.getValue().verdict() == Verdict.JE) {
                  terminal.warn(
                      graded.getKey().getKey()
                          + " is left out, since the judge failed on it: "
                          + String.valueOf(
                                  requireNonNull(
                                          ProblemResult.decisive(graded.getValue().results()))
                                      .message())
                              .lines()
                              .findFirst()
                              .orElse(""));
                }
              });
    }
    return accepted;
  }
}
