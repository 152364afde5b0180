package jury.result;

/** In a contest of rounds, what belongs to one has its id in front, as in {@code day1/sum}. */
public final class RoundIds {
  private RoundIds() {}

  public static String inRound(String round, String name) {
    return round + "/" + name;
  }

  /** The id that a problem has in its own round. */
  public static String withoutRound(String problem) {
    return problem.substring(problem.indexOf('/') + 1);
  }

  /** The id of a problem's round; empty if the contest has none. */
  public static String roundOf(String problem) {
    return problem.substring(0, Math.max(0, problem.indexOf('/')));
  }
}
