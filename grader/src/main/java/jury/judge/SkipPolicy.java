package jury.judge;

/** Which of a problem's cases are left out. The score is the same under each. */
public enum SkipPolicy {
  NONE,
  /** Those that the problem's rules leave out. */
  BY_RULES,
  /** Also those that can no longer change the score. */
  NEEDLESS
}
