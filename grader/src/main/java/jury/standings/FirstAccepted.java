package jury.standings;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import jury.intake.handin.Attempt;
import jury.intake.handin.Timetable;
import jury.judge.JudgedAttempt;
import jury.result.AttemptRecord.Why;
import jury.result.Tries;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The rule of {@code ranking: icpc}. Attempts are judged in order until one is accepted. If none
 * is, the first on which the judge failed counts, so that the failure is seen, or else the last.
 */
public record FirstAccepted(Timetable timetable) implements AttemptRule {
  @Override
  public @Nullable Counted counted(List<Attempt> open, Map<Integer, JudgedAttempt> judged) {
    for (Attempt each : open) {
      if (!judged.containsKey(each.version())) {
        return null;
      }
      if (verdict(each, judged) == Verdict.AC) {
        return new Counted(each, Why.FIRST_ACCEPTED);
      }
    }
    for (Attempt each : open) {
      if (verdict(each, judged) == Verdict.JE) {
        return new Counted(each, Why.JUDGE_FAILED);
      }
    }
    return new Counted(open.get(open.size() - 1), Why.LAST);
  }

  @Override
  public List<Attempt> needed(List<Attempt> open, Map<Integer, JudgedAttempt> judged) {
    for (Attempt each : open) {
      if (!judged.containsKey(each.version())) {
        return List.of(each);
      }
      if (verdict(each, judged) == Verdict.AC) {
        break;
      }
    }
    return List.of();
  }

  /** Any of them may be the accepted one, so the order of all of them matters. */
  @Override
  public List<Attempt> undecidable(List<Attempt> open) {
    for (int at = 1; at < open.size(); at++) {
      Attempt attempt = open.get(at);
      Attempt before = open.get(at - 1);
      if (attempt.turn() == before.turn() && attempt.version() != before.version()) {
        return open.stream().filter(each -> each.turn() == attempt.turn()).toList();
      }
    }
    return List.of();
  }

  @Override
  public Why whyNot(Attempt attempt, Counted counted, Map<Integer, JudgedAttempt> judged) {
    int turnsLater = attempt.turn() - counted.attempt().turn();
    if (attempt.isTooLate()) {
      return Why.TOO_LATE;
    }
    if (turnsLater == 0) {
      return Why.REPEATED;
    }
    if (turnsLater > 0 && counted.why() == Why.FIRST_ACCEPTED) {
      return Why.AFTER_ACCEPTED;
    }
    return switch (verdict(attempt, judged)) {
      case CE -> Why.NOT_COMPILED;
      case JE -> Why.UNJUDGED;
      default -> Why.REJECTED;
    };
  }

  /** Copies of one attempt that were handed in at once are one try. */
  @Override
  public Tries tries(List<Attempt> open, Map<Integer, JudgedAttempt> judged) {
    int rejected = 0;
    int lastTurn = -1;
    for (Attempt each : open) {
      if (each.turn() == lastTurn) {
        continue;
      }
      lastTurn = each.turn();
      Verdict verdict = verdict(each, judged);
      if (verdict == Verdict.AC) {
        return new Tries(
            rejected, timetable.sinceStart(requireNonNull(each.stamp().time())).toSeconds());
      }
      if (verdict != Verdict.CE && verdict != Verdict.JE) {
        rejected++;
      }
    }
    return new Tries(rejected, null);
  }

  private static Verdict verdict(Attempt attempt, Map<Integer, JudgedAttempt> judged) {
    return requireNonNull(judged.get(attempt.version())).result().verdict();
  }

  @Override
  public String toString() {
    return "first_accepted";
  }
}
