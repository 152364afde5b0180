package jury.problem;

import io.soabase.recordbuilder.core.RecordBuilder;

/** What one run of a program may use. */
@RecordBuilder
public record Limits(long timeMillis, int memoryMiB, int outputMiB) implements LimitsBuilder.With {
  public static final Limits DEFAULT = new Limits(1000, 256, 8);

  public static final double MAX_SECONDS = 3600;
  public static final double MAX_POINTS = 1e9;
  public static final int MAX_PASSES = 1000;
  public static final int MAX_MEMORY_MIB = 1 << 20;
  public static final int MAX_OUTPUT_MIB = 1024;

  /** Time asleep counts towards this looser limit. */
  public long wallMillis() {
    return 2 * timeMillis + 1000;
  }

  /** Whether a run of this length might have ended on the limit's other side on another day. */
  public boolean isNearTimeLimit(long cpuMillis) {
    return 5 * cpuMillis >= 4 * timeMillis && !isFarPastTimeLimit(cpuMillis);
  }

  public boolean isFarPastTimeLimit(long cpuMillis) {
    return 4 * cpuMillis > 5 * timeMillis;
  }

  public int outputBytes() {
    return outputMiB << 20;
  }
}
