package jury.standings;

import java.util.List;
import java.util.Map;
import jury.intake.handin.Attempt;
import jury.judge.JudgedAttempt;
import jury.result.AttemptRecord.Why;
import jury.result.Tries;
import org.jspecify.annotations.Nullable;

/**
 * Says which of a contestant's attempts at a problem counts. It reads no file and runs nothing.
 *
 * <p>It is given the open attempts, oldest first: those that are not too late, of which there is at
 * least one. The results so far go by an attempt's version. {@code toString} gives its name.
 */
public interface AttemptRule {
  /** The attempt that counts, and why. */
  record Counted(Attempt attempt, Why why) {
    /** Why another does not count, under a rule for which equal attempts are one. */
    Why whyNot(Attempt other, Why ifOpenAndDifferent) {
      if (other.version() == attempt.version()) {
        return Why.REPEATED;
      }
      return other.isTooLate() ? Why.TOO_LATE : ifOpenAndDifferent;
    }
  }

  /** Null if that takes more results. */
  @Nullable Counted counted(List<Attempt> open, Map<Integer, JudgedAttempt> judged);

  /** The attempts whose results are needed, as far as those so far show. */
  List<Attempt> needed(List<Attempt> open, Map<Integer, JudgedAttempt> judged);

  /** The attempts between which it would have to guess, since nothing orders them. */
  List<Attempt> undecidable(List<Attempt> open);

  /** Why one of all the attempts does not count, given the one that does. */
  Why whyNot(Attempt attempt, Counted counted, Map<Integer, JudgedAttempt> judged);

  /** What the attempts come to on an ICPC scoreboard; null if the rule is not for one. */
  default @Nullable Tries tries(List<Attempt> open, Map<Integer, JudgedAttempt> judged) {
    return null;
  }
}
