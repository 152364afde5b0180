package jury.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.config.Keys;
import jury.contest.Rounds;
import jury.judge.JudgedAttempt;
import jury.problem.Limits;
import jury.problem.SettledProblem;
import jury.report.Field;
import jury.report.ReportMetadata;
import jury.result.ContestantResult;
import jury.result.EnvironmentRecord;
import jury.result.IgnoredFile;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.result.RoundIds;
import jury.standings.Tally;
import jury.text.UsageException;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Carries a plan of rounds out. It grades all of one contestant's rounds together, so that their
 * exact scores are added up, and nobody's results wait for a later round.
 */
public final class RoundsGrading implements Field {
  private record Round(String id, RoundsPlan.Part part, ContestGrading grading) {}

  private final RoundsPlan plan;
  private final Grader grader;
  private final List<Round> rounds;

  /** Prepares every round's problems. */
  public RoundsGrading(RoundsPlan plan, Grader grader) {
    this.plan = plan;
    this.grader = grader;
    rounds = UsageException.collect(plan.parts(), part -> prepared(part, grader));
  }

  private static Round prepared(RoundsPlan.Part part, Grader grader) {
    Rounds.Round round = part.round();
    Grader own = grader.withLanguages(round.contest().languages());
    return new Round(round.id(), part, round.about(() -> new ContestGrading(part.plan(), own)));
  }

  /** A round's problems as they are graded, with the ids that they have there. */
  public List<SettledProblem> problemsOf(int round) {
    return rounds.get(round).grading().problems();
  }

  @Override
  public ReportMetadata metadata() {
    List<ProblemRecord> problems = new ArrayList<>();
    List<IgnoredFile> ignored = new ArrayList<>();
    EnvironmentRecord execution = null;
    for (Round round : rounds) {
      ReportMetadata own = round.grading().metadata();
      own.problems().forEach(each -> problems.add(each.withId(idOf(round, each.id()))));
      own.ignored().forEach(file -> ignored.add(inWhole(round, file)));
      execution = joined(execution, round, own.execution());
    }
    return new ReportMetadata(
        false,
        plan.shard(),
        plan.rounds().values().get(Keys.TITLE),
        null,
        plan.ranking(),
        plan.whole().columns(),
        problems,
        ignored,
        execution);
  }

  /** Rounds may build one language with different tools, so each has its own versions. */
  private static @Nullable EnvironmentRecord joined(
      @Nullable EnvironmentRecord before, Round round, @Nullable EnvironmentRecord own) {
    if (own == null) {
      return before;
    }
    SortedMap<String, Limits> limits = new TreeMap<>();
    SortedMap<String, String> toolchains = new TreeMap<>();
    if (before != null) {
      limits.putAll(before.limits());
      toolchains.putAll(before.toolchains());
    }
    own.limits().forEach((problem, each) -> limits.put(idOf(round, problem), each));
    own.toolchains().forEach((language, each) -> toolchains.put(idOf(round, language), each));
    return new EnvironmentRecord(own.sandbox(), own.confinement(), limits, toolchains);
  }

  /** Grades the contestants. */
  @Override
  public void forEach(IOConsumer<ContestantResult> sink) {
    List<SettledProblem> problems =
        rounds.stream().flatMap(round -> round.grading().problems().stream()).toList();
    grader.gradeInOrder(plan.contestants(), problems, this::grade, sink);
  }

  private ContestantResult grade(int contestant) {
    Tally.Work all = new Tally.Work(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    List<String> missed = new ArrayList<>();
    for (Round round : rounds) {
      RoundsPlan.Part part = round.part();
      Tally.Work own =
          part.round().about(() -> round.grading().judge(part.everybody().get(contestant)));
      own.counted().forEach(attempt -> all.counted().add(inWhole(round, attempt)));
      own.unusable().forEach(cause -> all.unusable().add(round.id() + ": " + cause));
      own.ignored().forEach(file -> all.ignored().add(inWhole(round, file)));
      if (part.isMissedBy(contestant)) {
        missed.add(round.id());
      }
    }
    return Tally.of(plan.whole().submitters().get(contestant).info(), all)
        .withMissedRounds(missed.isEmpty() ? null : missed);
  }

  private static JudgedAttempt inWhole(Round round, JudgedAttempt attempt) {
    ProblemResult result = attempt.result();
    return new JudgedAttempt(
        result.withProblem(idOf(round, result.problem())),
        attempt.exactScore(),
        attempt.fullMarks());
  }

  /** Its path stays the one that a {@code use} in the round's file takes. */
  private static IgnoredFile inWhole(Round round, IgnoredFile file) {
    return new IgnoredFile(
        file.path(),
        file.why() + " (" + round.id() + ")",
        file.meantFor() == null ? null : idOf(round, file.meantFor()),
        file.misplaced());
  }

  private static String idOf(Round round, String name) {
    return RoundIds.inRound(round.id(), name);
  }
}
