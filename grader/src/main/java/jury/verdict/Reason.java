package jury.verdict;

import java.util.Locale;

/** Why a verdict was given, as a stable code that reveals nothing about the case. */
public enum Reason {
  EMPTY,
  MALFORMED,
  EXTRA_OUTPUT,
  MISSING_OUTPUT,
  WRONG_TOKEN,
  WRONG_SPACE,
  WRONG_VALUE,
  COUNT_MISMATCH,
  FALSE_IMPOSSIBLE,
  TARGET_NOT_REACHED,
  NOT_SHORTEST,
  REJECTED,
  NO_OUTPUT_FILE,
  NO_POINTS,
  PARTIAL_SCORE,

  NO_FILE,
  NO_SAMPLE_FILE,
  CONFLICT,
  BAD_ZIP,

  COMPILE_ERROR,
  COMPILE_LIMIT,
  SOURCE_LIMIT,
  BAD_NAME,
  LANGUAGE_NOT_ALLOWED,

  TIME_LIMIT,
  WALL_TIME,
  MEMORY_LIMIT,
  OUTPUT_LIMIT,
  SIGNAL,
  EXIT_CODE,

  SKIPPED,

  UNREADABLE,
  NO_TOOLCHAIN,
  BROKEN_TOOLCHAIN,
  OTHER_PROCESSOR,
  NO_SANDBOX,
  SANDBOX_FAILED,
  RUN_FAILED,
  MACHINE_BUSY,
  INHERITED_LIMIT,
  VALIDATOR_FAILED,
  SCORE_OUT_OF_RANGE,
  /** Only in stored reports: a missing limit now stops the grading before it starts. */
  NO_TIME_LIMIT;

  private final String code = name().toLowerCase(Locale.ROOT);

  /** The code as the report and the terminal have it, such as {@code wrong_token}. */
  @Override
  public String toString() {
    return code;
  }
}
