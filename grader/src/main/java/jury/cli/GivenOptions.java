package jury.cli;

import jury.text.UsageException;
import picocli.CommandLine.ParseResult;

/** The options that a call has. */
record GivenOptions(ParseResult parsed) {
  private boolean has(String name) {
    return parsed.hasMatchedOption(name);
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
