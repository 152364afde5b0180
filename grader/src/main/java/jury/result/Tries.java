package jury.result;

import org.jspecify.annotations.Nullable;

/**
 * What an ICPC scoreboard shows of a contestant's attempts at a problem.
 *
 * @param rejected how many attempts cost penalty time, or would if the problem were solved
 * @param solvedAtSecond from the start to the accepted attempt; null if there is none
 */
public record Tries(int rejected, @Nullable Long solvedAtSecond) {
  public static final Tries NONE = new Tries(0, null);

  private static final int MINUTES_FOR_REJECTION = 20;

  public boolean solved() {
    return solvedAtSecond != null;
  }

  /** The rejected attempts and the accepted one. */
  public int count() {
    return solved() ? rejected + 1 : rejected;
  }

  /** The whole minutes that it took; 0 if it is not solved. */
  public long minute() {
    return solvedAtSecond == null ? 0 : solvedAtSecond / 60;
  }

  /** In minutes. A problem that is not solved costs none. */
  public long penalty() {
    return solved() ? minute() + (long) MINUTES_FOR_REJECTION * rejected : 0;
  }
}
