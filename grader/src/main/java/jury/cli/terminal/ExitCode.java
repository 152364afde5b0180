package jury.cli.terminal;

import jury.verdict.Verdict;

/** The exit codes. */
public final class ExitCode {
  public static final int DONE = 0;

  /** The thing that was checked is wrong. */
  public static final int REJECTED = 1;

  /** The call or the organizer's files are wrong, or there is nothing to grade. */
  public static final int USAGE = 2;

  public static final int JUDGE_FAILED = 3;

  private ExitCode() {}

  /** For a command that gives one verdict. */
  public static int of(Verdict verdict) {
    return switch (verdict) {
      case AC -> DONE;
      case JE -> JUDGE_FAILED;
      default -> REJECTED;
    };
  }
}
