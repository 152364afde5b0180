package jury.grading;

import static java.util.stream.Collectors.joining;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import jury.config.Keys;
import jury.contest.Rounds;
import jury.contest.SubmissionsOpener;
import jury.contest.load.ProblemSettings;
import jury.contest.roster.RankingSettings;
import jury.contest.roster.RosterSettings.ContestantList;
import jury.contest.roster.RoundJoiner;
import jury.intake.scan.Submitter;
import jury.intake.scan.WorkCounts;
import jury.parallel.Listener;
import jury.problem.Problem;
import jury.report.Shard;
import jury.result.RankingRules;
import jury.result.RosterStatus;
import jury.result.RoundIds;
import jury.text.FileNames;
import jury.text.UsageException;
import jury.timing.FairTiming;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * All of a grading of rounds that is settled before anything runs.
 *
 * @param whole everybody who is in any round
 */
public record RoundsPlan(
    Rounds rounds,
    GradingPlan.Request request,
    List<Part> parts,
    ContestantList whole,
    RankingRules ranking,
    @Nullable Shard shard)
    implements Closeable {

  /**
   * One round, as it would be graded alone.
   *
   * @param everybody those of the whole, in its order, with what they handed in to this round
   */
  public record Part(Rounds.Round round, GradingPlan plan, List<Submitter> everybody) {
    public boolean isMissedBy(int contestant) {
      return everybody.get(contestant).info().roster() == RosterStatus.ABSENT;
    }
  }

  /**
   * Loads every round, and joins their contestants.
   *
   * @throws UsageException with the faults of all the rounds that cannot be graded
   */
  public static RoundsPlan of(
      Rounds rounds, GradingPlan.Request request, int jobs, Listener listener) {
    GradingPlan.Request unshared =
        new GradingPlan.Request(null, request.allCases(), request.reports());
    List<GradingPlan> plans = new ArrayList<>();
    try {
      UsageException.collect(
          rounds.chosen(),
          round -> {
            round.unused().forEach(listener::warn);
            Listener named = new RoundListener(round.id(), listener);
            plans.add(round.about(() -> GradingPlan.of(round.contest(), unshared, jobs, named)));
            return round.about(() -> requireWork(plans.get(plans.size() - 1)));
          });
      return joined(rounds, request, plans, listener);
    } catch (RuntimeException e) {
      plans.forEach(IOUtils::closeQuietly);
      throw e;
    }
  }

  /** A round whose files were mixed up would otherwise give everybody 0. */
  private static GradingPlan requireWork(GradingPlan plan) {
    if (plan.enrolment().workCounts().stream().allMatch(WorkCounts::isEmpty)) {
      throw new UsageException(
          "nothing in "
              + FileNames.of(SubmissionsOpener.source(plan.contest()).path())
              + " matches a case or a problem; if the round is still to come, choose the others with --problem");
    }
    return plan;
  }

  private static RoundsPlan joined(
      Rounds rounds, GradingPlan.Request request, List<GradingPlan> plans, Listener listener) {
    List<RoundJoiner.RoundList> lists = new ArrayList<>();
    List<RankingRules.Round> records = new ArrayList<>();
    List<Problem> problems = new ArrayList<>();
    for (int at = 0; at < plans.size(); at++) {
      Rounds.Round round = rounds.chosen().get(at);
      Enrolment enrolment = plans.get(at).enrolment();
      List<Problem> own =
          enrolment.problems().stream()
              .map(problem -> problem.withId(RoundIds.inRound(round.id(), problem.id())))
              .toList();
      problems.addAll(own);
      records.add(
          new RankingRules.Round(
              round.id(), round.contest().title(), ids(own), enrolment.attempts().record()));
      lists.add(
          new RoundJoiner.RoundList(
              round.id(),
              round.contest().values().has(Keys.ROSTER),
              new ContestantList(enrolment.contestants(), enrolment.columns())));
    }
    List<String> leftOut = leftOut(rounds);
    RoundJoiner.Joined people =
        new RoundJoiner(
                rounds.values(), lists, rounds.leftOut().stream().map(Rounds.Round::id).toList())
            .join(problems, leftOut, listener::warn);
    List<Part> parts =
        IntStream.range(0, plans.size())
            .mapToObj(
                at -> new Part(rounds.chosen().get(at), plans.get(at), people.byRound().get(at)))
            .toList();
    RankingRules ranking =
        new RankingSettings(rounds.values())
            .read(records, ids(problems), leftOut, people.whole().columns());
    return new RoundsPlan(
        rounds, request, parts, people.whole(), ranking, shard(request, parts, people.whole()));
  }

  private static List<String> ids(List<Problem> problems) {
    return problems.stream().map(Problem::id).toList();
  }

  /** The ids of the rounds and problems that are not being graded. */
  static List<String> leftOut(Rounds rounds) {
    List<String> ids = new ArrayList<>();
    for (Rounds.Round round : rounds.chosen()) {
      round.contest().otherNames().forEach(id -> ids.add(RoundIds.inRound(round.id(), id)));
    }
    for (Rounds.Round round : rounds.leftOut()) {
      ids.add(round.id());
      for (ProblemSettings problem : round.contest().problems()) {
        ids.add(RoundIds.inRound(round.id(), problem.id()));
      }
    }
    return ids;
  }

  private static @Nullable Shard shard(
      GradingPlan.Request request, List<Part> parts, ContestantList whole) {
    if (request.share() == null) {
      return null;
    }
    List<Submitter> everybody = new ArrayList<>(whole.submitters());
    List<String> layouts = new ArrayList<>();
    for (Part part : parts) {
      everybody.addAll(part.everybody());
      for (String pattern : part.plan().enrolment().submissions().layout().texts()) {
        layouts.add(RoundIds.inRound(part.round().id(), pattern));
      }
    }
    String languages =
        parts.stream()
            .map(part -> part.plan().contest().languages().digest())
            .collect(joining(" "));
    return Shard.parse(request.share(), everybody, languages, layouts, request.allCases());
  }

  /** The places in the whole of those who are to be graded: the shard's share, or else all. */
  public List<Integer> contestants() {
    List<Integer> all = IntStream.range(0, whole.submitters().size()).boxed().toList();
    return shard == null ? all : shard.shareOf(all);
  }

  /** A grader for a {@link RoundsGrading} of this plan. The caller closes it. */
  public Grader grader(RunSettings settings, Listener listener) {
    return new Grader(
        parts.get(0).plan().contest().languages(),
        this::hiddenPaths,
        FairTiming.Goal.VERDICTS,
        settings,
        listener);
  }

  /** No program may see any round's files, not even those of a round that is left out. */
  List<Path> hiddenPaths() {
    List<Path> hidden = new ArrayList<>(request.reports());
    for (Part part : parts) {
      GradingPlan plan = part.plan();
      hidden.addAll(Grader.hiddenPaths(plan.contest(), plan.enrolment().problems(), List.of()));
    }
    for (Rounds.Round round : rounds.leftOut()) {
      hidden.addAll(Grader.hiddenPaths(round.contest(), List.of(), List.of()));
    }
    return hidden;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(parts.stream().map(Part::plan).toArray(Closeable[]::new));
  }

  /** Says which round each remark is about. */
  private record RoundListener(String round, Listener listener) implements Listener {
    @Override
    public void note(String remark) {
      listener.note(round + ": " + remark);
    }

    @Override
    public void warn(String warning) {
      listener.warn(round + ": " + warning);
    }

    @Override
    public Task start(String name, long steps) {
      return listener.start(name, steps);
    }
  }
}
