package jury.grading;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jury.contest.Contest;
import jury.intake.handin.ProblemSubmission;
import jury.intake.scan.Submitter;
import jury.judge.PreparedProblem;
import jury.judge.ProblemScore;
import jury.judge.Scorer;
import jury.judge.SkipPolicy;
import jury.language.Program;
import jury.parallel.Listener;
import jury.problem.JurySolution;
import jury.problem.Problem;
import jury.result.CaseResult;
import jury.result.ProblemResult;
import jury.verdict.Verdict;

/** Finds the programs to stress, under the names of their owners. */
public final class StressTargets {
  private StressTargets() {}

  /** The contestants' programs, for each problem in order. */
  public static List<Map<String, Program>> handedIn(
      Contest contest, List<Problem> problems, int jobs, Listener listener) throws IOException {
    List<Map<String, Program>> byProblem =
        problems.stream().<Map<String, Program>>map(problem -> new LinkedHashMap<>()).toList();
    try (Enrolment enrolment = Enrolment.open(contest, problems, List.of(), jobs, listener)) {
      for (Submitter contestant : enrolment.contestants()) {
        List<ProblemSubmission> work = enrolment.handInOf(contestant).work();
        for (int index = 0; index < work.size(); index++) {
          if (work.get(index) instanceof ProblemSubmission.SourceCode code) {
            byProblem.get(index).put(contestant.name(), code.program());
          }
        }
      }
    }
    return byProblem;
  }

  /** A problem's own programs, whatever is expected of them. */
  public static Map<String, Program> ofSetter(ProblemGrader problemGrader) {
    Map<String, Program> byName = new LinkedHashMap<>();
    for (JurySolution solution : problemGrader.problem().materials().jurySolutions()) {
      Program program = problemGrader.grader.programs.programOf(solution);
      if (program != null) {
        byName.put(solution.name(), program);
      }
    }
    return byName;
  }

  /** Grades them as {@code grade} does, so that its runs come from the cache. */
  public static Map<String, Program> withFullMarks(
      ProblemGrader problemGrader, Map<String, Program> all) {
    record Scored(String owner, Program program, ProblemScore score) {}
    Grader grader = problemGrader.grader;
    PreparedProblem prepared = problemGrader.timed();
    Scorer scorer = new Scorer(prepared.problem());
    Map<String, Program> accepted = new LinkedHashMap<>();
    try (Listener.Task task = grader.listener.start("Grading", all.size())) {
      grader.workers.map(
          List.copyOf(all.entrySet()),
          all.size(),
          each -> {
            List<CaseResult> results =
                grader.programs.grade(prepared, each.getValue(), SkipPolicy.NEEDLESS).results();
            return new Scored(each.getKey(), each.getValue(), scorer.score(results));
          },
          scored -> {
            task.step();
            if (scored.score().verdict() == Verdict.AC) {
              accepted.put(scored.owner(), scored.program());
            } else if (scored.score().verdict() == Verdict.JE) {
              CaseResult failure = requireNonNull(ProblemResult.decisive(scored.score().results()));
              grader.listener.warn(
                  scored.owner()
                      + " is left out, since the judge failed on it: "
                      + String.valueOf(failure.message()).lines().findFirst().orElse(""));
            }
          });
    }
    return accepted;
  }
}
