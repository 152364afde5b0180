package jury.standings;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import jury.intake.handin.Attempt;
import jury.judge.JudgedAttempt;
import jury.result.AttemptRecord;
import jury.result.AttemptRecord.FileRecord;
import jury.result.AttemptRecord.Why;
import jury.result.ProblemResult;
import jury.standings.AttemptRule.Counted;
import org.jspecify.annotations.Nullable;

/**
 * One contestant's attempts at one problem, on their way to a result. The caller judges what {@link
 * #toJudge} asks for and adds the outcomes, until it asks for nothing.
 */
public final class AttemptChoice {
  private final AttemptRule rule;
  private final List<Attempt> all;
  private final List<Attempt> open;
  private final Map<Integer, JudgedAttempt> judged = new HashMap<>();

  /** Null if the rule has to decide. */
  private final @Nullable Counted settled;

  /** The attempts are given oldest first. */
  public AttemptChoice(AttemptRule rule, List<Attempt> all) {
    this.rule = rule;
    this.all = all;
    open = all.stream().filter(each -> !each.isTooLate()).toList();
    settled = settled();
  }

  /** If all are too late, the last is judged all the same, and loses its whole score. */
  private @Nullable Counted settled() {
    for (Attempt each : all) {
      if (each.chosen()) {
        return new Counted(each, Why.CHOSEN);
      }
    }
    if (all.size() == 1) {
      return new Counted(all.get(0), Why.ONLY);
    }
    if (open.isEmpty()) {
      return new Counted(all.get(all.size() - 1), Why.LAST);
    }
    return null;
  }

  public List<Attempt> all() {
    return all;
  }

  /** The attempts between which the organizer must choose; none, if the rule can. */
  public List<Attempt> undecidable() {
    return settled == null ? rule.undecidable(open) : List.of();
  }

  /** Of equal attempts, only one is ever asked for. */
  public List<Attempt> toJudge() {
    Set<Integer> known = new HashSet<>(judged.keySet());
    List<Attempt> wanted = new ArrayList<>();
    for (Attempt each : settled == null ? rule.needed(open, judged) : List.of(settled.attempt())) {
      if (known.add(each.version())) {
        wanted.add(each);
      }
    }
    return wanted;
  }

  public void add(Attempt attempt, JudgedAttempt outcome) {
    judged.put(attempt.version(), outcome);
  }

  /** The attempt that counts; null if that takes more results. */
  public @Nullable Counted counted() {
    return settled == null ? rule.counted(open, judged) : settled;
  }

  /** Why an attempt counts or does not, given the one that does. */
  public Why why(Attempt attempt, Counted counted) {
    if (attempt.equals(counted.attempt())) {
      return counted.why();
    }
    if (counted.why() == Why.CHOSEN) {
      return Why.NOT_CHOSEN;
    }
    return rule.whyNot(attempt, counted, judged);
  }

  /** The outcome of the attempt that counts, with its penalty and the record of every attempt. */
  JudgedAttempt result() {
    Counted counted = requireNonNull(counted());
    Attempt attempt = counted.attempt();
    JudgedAttempt outcome = requireNonNull(judged.get(attempt.version()));
    if (attempt.isNone()) {
      return outcome;
    }
    List<AttemptRecord> records =
        all.stream().map(each -> record(each, why(each, counted))).toList();
    ProblemResult result =
        outcome
            .result()
            .withLatePenalty(attempt.latePenalty())
            .withAttempts(records)
            .withTries(rule.tries(open, judged));
    return new JudgedAttempt(result, outcome.exactScore(), outcome.fullMarks());
  }

  private AttemptRecord record(Attempt attempt, Why why) {
    List<FileRecord> files = attempt.handed().proof();
    JudgedAttempt outcome = judged.get(attempt.version());
    return new AttemptRecord(
        attempt.path(),
        files.isEmpty() ? null : files.get(0).size(),
        files.isEmpty() ? null : files.get(0).sha256(),
        files.size() > 1 ? files.subList(1, files.size()) : null,
        attempt.stamp().attempt(),
        Objects.toString(attempt.stamp().time(), null),
        attempt.latePenalty(),
        why.counts(),
        why,
        outcome == null ? null : outcome.result().verdict(),
        outcome == null ? null : outcome.result().score());
  }
}
