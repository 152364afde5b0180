package jury.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import jury.intake.handin.Timetable;
import jury.result.AttemptRecord;
import jury.result.AttemptRulesRecord;
import jury.result.ProblemResult;
import jury.result.RankingRules;
import jury.result.RoundIds;
import jury.result.Tries;
import jury.text.UsageException;
import jury.text.WrittenTime;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** Sees that the tries of a stored ICPC report follow from its verdicts and attempts. */
record TriesVerifier(ReportMetadata metadata) {
  private static final Set<Verdict> COST_NOTHING = Set.of(Verdict.AC, Verdict.CE, Verdict.JE);

  /** A published report has no attempts, so only its verdicts are looked at. */
  boolean fit(ProblemResult problem) {
    Tries tries = requireNonNullElse(problem.tries(), Tries.NONE);
    boolean solved = problem.verdict() == Verdict.AC && problem.latePenalty() == null;
    if (tries.solved() != solved || tries.rejected() < 0) {
      return false;
    }
    try {
      return problem.attempts() == null
          || fit(tries, problem.attempts(), timetableOf(problem.problem()));
    } catch (UsageException | DateTimeException unreadableTime) {
      return false;
    }
  }

  private static boolean fit(Tries tries, List<AttemptRecord> attempts, Timetable timetable) {
    List<Long> rejectedAt = new ArrayList<>();
    for (AttemptRecord each : attempts) {
      if (each.time() == null) {
        return false;
      }
      long second = timetable.sinceStart(WrittenTime.parse(each.time())).toSeconds();
      if (each.counted() && tries.solved() && second != requireNonNull(tries.solvedAtSecond())) {
        return false;
      }
      if (isRejection(each)) {
        rejectedAt.add(second);
      }
    }
    // Attempts of one time may be copies, which are one try.
    return tries.rejected() >= Set.copyOf(rejectedAt).size()
        && tries.rejected() <= rejectedAt.size();
  }

  private static boolean isRejection(AttemptRecord attempt) {
    return attempt.verdict() != null
        && !COST_NOTHING.contains(attempt.verdict())
        && attempt.latePenalty() == null
        && attempt.why() != AttemptRecord.Why.AFTER_ACCEPTED;
  }

  private Timetable timetableOf(String problem) {
    AttemptRulesRecord rules = rulesOf(problem);
    if (rules == null) {
      return Timetable.NONE;
    }
    return new Timetable(
        rules.start() == null ? null : WrittenTime.parse(rules.start()),
        null,
        List.of(),
        rules.timeZone() == null ? null : ZoneId.of(rules.timeZone()));
  }

  private @Nullable AttemptRulesRecord rulesOf(String problem) {
    for (RankingRules.Round round : metadata.ranking().rounds()) {
      if (round.id().equals(RoundIds.roundOf(problem))) {
        return round.attemptRules();
      }
    }
    return metadata.attemptRules();
  }
}
