package jury.grading;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import jury.contest.Contest;
import jury.contest.SubmissionsOpener;
import jury.contest.roster.RankingSettings;
import jury.handout.Handout;
import jury.parallel.Listener;
import jury.problem.Problem;
import jury.problem.SubmissionKind;
import jury.text.Text;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;

/** A contest's problems as a grading would have them, as far as contestants are concerned. */
public final class HandoutProblems {
  private HandoutProblems() {}

  /** With the test data that goes out, and with their time limits derived where they can be. */
  public static List<Problem> of(Contest contest, RunSettings settings, Listener listener) {
    List<Problem> loaded = asGraded(contest, contest.loadProblems(listener::warn));
    // The judge may grade these beside the problems that are left out, whose names stay secret.
    boolean othersExist = !contest.otherNames().isEmpty();
    try (Grader grader = Grader.of(contest, loaded, settings, listener)) {
      return loaded.stream()
          .map(problem -> othersExist ? problem.withWorkMustNameIt(true) : problem)
          .map(problem -> timed(grader, problem))
          .map(problem -> grader.withTestData(problem, each -> Handout.gives(problem, each)))
          .toList();
    }
  }

  /** Under the contest's ranking, and with only the rules for paths that hold in it. */
  static List<Problem> asGraded(Contest contest, List<Problem> loaded) {
    RankingSettings ranking = new RankingSettings(contest.values());
    boolean pathsCount = SubmissionsOpener.followsPathRules(contest);
    return IntStream.range(0, loaded.size())
        .mapToObj(at -> ranking.scored(loaded.get(at), contest.problems().get(at).rules().values()))
        .map(problem -> pathsCount ? problem : problem.withPathRule(null))
        .toList();
  }

  /** The problem with its time limit, or as it is if none can be derived here. */
  static Problem timed(Grader grader, Problem problem) {
    if (!problem.timing().needsDeriving()) {
      return problem;
    }
    if (problem.statedKind() == SubmissionKind.OUTPUTS) {
      return problem.withTimeLimit(problem.limits().timeMillis());
    }
    OptionalLong millis = OptionalLong.empty();
    String why = "no accepted program passes here";
    try {
      if (!problem.materials().jurySolutions().isEmpty()) {
        millis = grader.deriveTimeLimit(grader.prepare(List.of(problem)).get(0));
      }
    } catch (JudgeFailure | UsageException e) {
      why = String.valueOf(e.getMessage());
    }
    if (millis.isEmpty()) {
      grader.listener.warn(
          "%s states no time limit, and none can be derived, so jury try cannot judge it: %s"
              .formatted(problem.id(), why));
      return problem;
    }
    grader.listener.note(
        "%s: the time limit derived here is %s. Another machine may derive another; to fix it, state time: in the contest file."
            .formatted(problem.id(), Text.seconds(millis.getAsLong())));
    return problem.withTimeLimit(millis.getAsLong());
  }
}
