package jury.result;

import java.util.Locale;

/** How a contestant stands out against the roster. */
public enum RosterStatus {
  /** On the roster, with no hand-in. */
  ABSENT,
  /** With a hand-in that matches nobody on it. */
  UNLISTED;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
