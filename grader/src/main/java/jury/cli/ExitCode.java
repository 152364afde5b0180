package jury.cli;

import jury.verdict.Verdict;

/** The exit codes. */
final class ExitCode {
  static final int DONE = 0;

  /** The thing that was checked is wrong. */
  static final int REJECTED = 1;

  /** The call or the organizer's files are wrong, or there is nothing to grade. */
  static final int USAGE = 2;

  static final int JUDGE_FAILED = 3;

  private ExitCode() {}

  /** For a command that gives one verdict. */
  static int of(Verdict verdict) {
    return switch (verdict) {
      case AC -> DONE;
      case JE -> JUDGE_FAILED;
      default -> REJECTED;
    };
  }
}
