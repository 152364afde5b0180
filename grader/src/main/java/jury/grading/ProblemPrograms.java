package jury.grading;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jury.contest.Contest;
import jury.intake.handin.Attempt;
import jury.intake.handin.ProblemSubmission;
import jury.intake.scan.Submitter;
import jury.judge.ContestJudge;
import jury.judge.JudgedAttempt;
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
import jury.standings.AttemptChoice;
import jury.standings.AttemptRule;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** Finds the programs to stress or to measure, under the names of their owners. */
public final class ProblemPrograms {
  /** Null if the contest has no hand-ins. */
  private final @Nullable List<Map<String, AttemptChoice>> handedIn;

  private ProblemPrograms(@Nullable List<Map<String, AttemptChoice>> handedIn) {
    this.handedIn = handedIn;
  }

  /** The contestants' programs, or the problems' own if the contest has no hand-ins. */
  public static ProblemPrograms find(
      Contest contest, List<Problem> problems, int jobs, Listener listener) throws IOException {
    return new ProblemPrograms(
        contest.submissions() == null ? null : handedIn(contest, problems, jobs, listener));
  }

  /** Those for the problem at this index, which is the grader's. */
  public Map<String, Program> of(int index, ProblemGrader problemGrader) {
    return handedIn == null ? ofSetter(problemGrader) : counted(problemGrader, handedIn.get(index));
  }

  /** For each problem in order, the attempts of those who handed in a program for it. */
  private static List<Map<String, AttemptChoice>> handedIn(
      Contest contest, List<Problem> problems, int jobs, Listener listener) throws IOException {
    List<Map<String, AttemptChoice>> byProblem = new ArrayList<>();
    problems.forEach(unused -> byProblem.add(new LinkedHashMap<>()));
    try (Enrolment enrolment = Enrolment.open(contest, problems, List.of(), jobs, listener)) {
      AttemptRule rule = enrolment.attempts().rule();
      for (Submitter contestant : enrolment.contestants()) {
        for (List<Attempt> attempts : enrolment.handInOf(contestant).attempts()) {
          AttemptRule.Counted known = new AttemptChoice(rule, attempts).counted();
          List<Attempt> programs =
              (known == null ? attempts : List.of(known.attempt()))
                  .stream()
                      .filter(each -> each.work() instanceof ProblemSubmission.SourceCode)
                      .toList();
          if (!programs.isEmpty()) {
            byProblem
                .get(programs.get(0).problem())
                .put(contestant.name(), new AttemptChoice(rule, programs));
          }
        }
      }
    }
    return byProblem;
  }

  /** The program that counts for each. Programs are graded only where the choice depends on it. */
  private static Map<String, Program> counted(
      ProblemGrader problemGrader, Map<String, AttemptChoice> choices) {
    Map<String, Program> byName = new LinkedHashMap<>();
    choices.forEach(
        (name, choice) -> {
          while (choice.counted() == null) {
            choice.toJudge().forEach(attempt -> choice.add(attempt, judge(problemGrader, attempt)));
          }
          Attempt counted = requireNonNull(choice.counted()).attempt();
          byName.put(name, ((ProblemSubmission.SourceCode) counted.work()).program());
        });
    return byName;
  }

  private static JudgedAttempt judge(ProblemGrader problemGrader, Attempt attempt) {
    Grader grader = problemGrader.grader;
    return new ContestJudge(List.of(problemGrader.timed()), grader.programs, grader.workers, false)
        .judge(0, attempt.work());
  }

  /** A problem's own programs, whatever is expected of them. */
  private static Map<String, Program> ofSetter(ProblemGrader problemGrader) {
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
