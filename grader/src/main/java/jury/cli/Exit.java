package jury.cli;

/** The exit codes. */
final class Exit {
  static final int DONE = 0;

  /** The thing that was checked is wrong. */
  static final int REJECTED = 1;

  /** The call or the organizer's files are wrong, or there is nothing to grade. */
  static final int USAGE = 2;

  static final int JUDGE_FAILED = 3;

  private Exit() {}
}
