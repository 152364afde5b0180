package jury.grading;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import jury.config.Keys;
import jury.contest.Contest;
import jury.contest.load.ProblemLoader;
import jury.contest.roster.RankingSettings;
import jury.intake.scan.Submitter;
import jury.judge.TimeLimitDeriver;
import jury.parallel.Listener;
import jury.problem.Problem;
import jury.problem.SettledProblem;
import jury.report.Shard;
import jury.result.RankingRules;
import jury.text.UsageException;
import jury.timing.FairTiming;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * All of a grading that is settled before anything runs.
 *
 * @param untimed the ids of the problems that have programs to grade, and no time limit yet
 */
public record GradingPlan(
    Contest contest,
    Request request,
    Enrolment enrolment,
    RankingRules ranking,
    @Nullable Shard shard,
    List<String> untimed)
    implements Closeable {

  /**
   * What is asked of one grading.
   *
   * @param share such as "3/8"; null for all the contestants
   * @param allCases whether cases that cannot change a score are judged too
   * @param reports the files that the grading writes, which are hidden and are nobody's submission
   */
  public record Request(@Nullable String share, boolean allCases, List<Path> reports) {}

  /**
   * Loads the problems and enrols the contestants.
   *
   * @throws UsageException if the contest cannot be graded as it is stated
   */
  public static GradingPlan of(Contest contest, Request request, int jobs, Listener listener) {
    List<Problem> loaded = scoredForRanking(contest, listener);
    loaded.forEach(ProblemLoader::requireSecretCases);
    loaded.forEach(problem -> requireRulesFitObjective(contest, problem));
    Enrolment enrolment = Enrolment.open(contest, loaded, request.reports(), jobs, listener);
    try {
      List<String> ids = loaded.stream().map(Problem::id).toList();
      RankingRules ranking =
          new RankingSettings(contest.values())
              .read(List.of(), ids, contest.otherNames(), enrolment.columns());
      return new GradingPlan(
          contest,
          request,
          enrolment,
          ranking,
          shard(contest, request, enrolment),
          untimed(enrolment));
    } catch (RuntimeException e) {
      IOUtils.closeQuietly(enrolment);
      throw e;
    }
  }

  private static void requireRulesFitObjective(Contest contest, Problem problem) {
    if (problem.scoring().isRelative() && "best".equals(contest.values().get(Keys.ATTEMPTS))) {
      throw contest
          .values()
          .fault(
              Keys.ATTEMPTS,
              "cannot be best, since "
                  + problem.id()
                  + " is scored against the field's best values, which would depend on the attempts that count; take last, or the objective total");
    }
  }

  private static List<Problem> scoredForRanking(Contest contest, Listener listener) {
    RankingSettings ranking = new RankingSettings(contest.values());
    return UsageException.collect(
        contest.problems(),
        each -> ranking.scored(contest.load(each, listener::warn), each.rules().values()));
  }

  private static @Nullable Shard shard(Contest contest, Request request, Enrolment enrolment) {
    if (request.share() == null) {
      return null;
    }
    return Shard.parse(
        request.share(),
        enrolment.contestants(),
        contest.languages().digest(),
        enrolment.submissions().layout().texts(),
        request.allCases());
  }

  private static List<String> untimed(Enrolment enrolment) {
    List<Problem> untimed =
        IntStream.range(0, enrolment.settled().size())
            .filter(index -> mayHavePrograms(enrolment, index))
            .mapToObj(enrolment.settled()::get)
            .filter(SettledProblem::takesPrograms)
            .map(SettledProblem::problem)
            .filter(problem -> problem.timing().needsDeriving())
            .toList();
    UsageException.collect(untimed, TimeLimitDeriver::requireDerivable);
    return untimed.stream().map(Problem::id).toList();
  }

  /** What an adjustment names may be a program that was not counted as one. */
  private static boolean mayHavePrograms(Enrolment enrolment, int problem) {
    String id = enrolment.settled().get(problem).problem().id();
    return enrolment.workCounts().get(problem).hasPrograms()
        || enrolment.contestants().stream()
            .anyMatch(each -> each.info().adjustments().useFor(id) != null);
  }

  /** Those who are to be graded: the shard's share, or else everybody. */
  public List<Submitter> contestants() {
    return shard == null ? enrolment.contestants() : shard.shareOf(enrolment.contestants());
  }

  /** A grader for a {@link ContestGrading} of this plan. The caller closes it. */
  public Grader grader(RunSettings settings, Listener listener) {
    return new Grader(
        contest.languages(),
        () -> Grader.hiddenPaths(contest, enrolment.problems(), request.reports()),
        FairTiming.Goal.VERDICTS,
        settings,
        listener);
  }

  @Override
  public void close() throws IOException {
    enrolment.close();
  }
}
