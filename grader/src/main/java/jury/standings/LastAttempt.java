package jury.standings;

import java.util.List;
import java.util.Map;
import jury.intake.handin.Attempt;
import jury.judge.JudgedAttempt;
import jury.result.AttemptRecord.Why;

/** The last attempt counts. If the same was handed in before at a smaller penalty, that does. */
public final class LastAttempt implements AttemptRule {
  @Override
  public Counted counted(List<Attempt> open, Map<Integer, JudgedAttempt> judged) {
    Attempt counted = open.get(open.size() - 1);
    for (int at = open.size() - 2; at >= 0; at--) {
      Attempt earlier = open.get(at);
      if (earlier.version() == counted.version() && earlier.shareLost() < counted.shareLost()) {
        counted = earlier;
      }
    }
    return new Counted(counted, Why.LAST);
  }

  @Override
  public List<Attempt> needed(List<Attempt> open, Map<Integer, JudgedAttempt> judged) {
    return List.of(counted(open, judged).attempt());
  }

  @Override
  public List<Attempt> undecidable(List<Attempt> open) {
    Attempt last = open.get(open.size() - 1);
    List<Attempt> tied = open.stream().filter(each -> each.turn() == last.turn()).toList();
    return tied.stream().allMatch(each -> each.version() == last.version()) ? List.of() : tied;
  }

  @Override
  public Why whyNot(Attempt attempt, Counted counted, Map<Integer, JudgedAttempt> judged) {
    return counted.whyNot(attempt, Why.SUPERSEDED);
  }

  @Override
  public String toString() {
    return "last";
  }
}
