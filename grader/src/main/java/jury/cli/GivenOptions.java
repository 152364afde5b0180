package jury.cli;

import java.util.Set;
import jury.text.UsageException;

/** The names of the options that a call has. */
record GivenOptions(Set<String> names) {
  boolean has(String name) {
    return names.contains(name);
  }

  /**
   * Refuses any of these that is given.
   *
   * @param why completes "--option has no effect", as in "with --no-cache"
   */
  void refuse(String why, String... idle) {
    for (String name : idle) {
      if (has(name)) {
        throw idle(name, why);
      }
    }
  }

  /** Refuses any of these that is given together with the first. */
  void refuseWith(String option, String... idle) {
    if (has(option)) {
      refuse("with " + option, idle);
    }
  }

  static UsageException idle(String name, String why) {
    return new UsageException(name + " has no effect " + why + "; leave it out");
  }
}
