package jury.cli.terminal;

import java.util.stream.IntStream;
import jury.contest.Rounds;
import jury.grading.RoundsPlan;
import jury.text.FileNames;
import jury.text.Text;

/** Tells the organizer how rounds are put together. */
public final class RoundMessages {
  private RoundMessages() {}

  public static String heading(Rounds.Round round) {
    return "Round " + round.id() + ", from " + FileNames.of(round.file());
  }

  /** Many who miss rounds are a sign that the rounds know people by different ids. */
  public static String turnout(RoundsPlan plan) {
    int everybody = plan.whole().submitters().size();
    long inAll =
        IntStream.range(0, everybody)
            .filter(place -> plan.parts().stream().noneMatch(part -> part.isMissedBy(place)))
            .count();
    return "Together: "
        + Text.count(everybody, "contestant")
        + ", "
        + inAll
        + " of them in every round.";
  }
}
