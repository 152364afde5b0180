package jury.result;

import org.jspecify.annotations.Nullable;

/**
 * One decision of the organizer's about a contestant. It does exactly one of five things.
 *
 * @param round the one whose file states it; null if it is stated for the whole contest
 * @param problem null if it is about the total, or extends the deadline of every problem
 * @param score what stands in place of the problem's judged score and its late penalty
 * @param add what is added, or if negative taken away
 * @param deadline the contestant's own
 * @param use the path of the file or folder that is graded
 * @param why null where it is withheld
 */
public record Adjustment(
    @Nullable String round,
    @Nullable String problem,
    @Nullable Double score,
    @Nullable Double add,
    @Nullable Boolean disqualified,
    @Nullable String deadline,
    @Nullable String use,
    @Nullable String why) {

  /** The same, where its contest is a round of another. */
  public Adjustment inRound(String id) {
    String inWhole = problem == null ? null : RoundIds.inRound(id, problem);
    return new Adjustment(id, inWhole, score, add, disqualified, deadline, use, why);
  }
}
