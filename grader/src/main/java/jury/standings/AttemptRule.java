package jury.standings;

import java.util.List;
import java.util.Map;
import jury.intake.handin.Attempt;
import jury.judge.JudgedAttempt;
import jury.result.AttemptRecord.Why;
import org.jspecify.annotations.Nullable;

/**
 * Says which of a contestant's attempts at a problem counts. It reads no file and runs nothing.
 *
 * <p>It is given the open attempts, oldest first: those that are not too late, of which there is at
 * least one. The results so far go by an attempt's version. {@code toString} gives its name.
 */
public interface AttemptRule {
  /** The attempt that counts, and why. */
  record Counted(Attempt attempt, Why why) {}

  /** Null if that takes more results. */
  @Nullable Counted counted(List<Attempt> open, Map<Integer, JudgedAttempt> judged);

  /** The attempts whose results are needed, as far as those so far show. */
  List<Attempt> needed(List<Attempt> open, Map<Integer, JudgedAttempt> judged);

  /** The attempts between which it would have to guess, since nothing orders them. */
  List<Attempt> undecidable(List<Attempt> open);

  /** Why an open attempt that differs from the one that counts does not. */
  Why whyNot();
}
