package jury.result;

import static java.util.Objects.requireNonNull;

/**
 * Who a course system says that a hand-in is from.
 *
 * @param system the word for it in a layout, such as moodle
 * @param name as the download has it
 */
public record Account(String system, String number, String name) {
  public static final String MOODLE = "moodle";
  public static final String CANVAS = "canvas";
  public static final String BLACKBOARD = "blackboard";
  public static final String BRIGHTSPACE = "brightspace";
  public static final String GRADESCOPE = "gradescope";

  public Account {
    requireNonNull(system, "an account lacks its system");
    requireNonNull(number, "an account lacks its number");
    requireNonNull(name, "an account lacks its name");
  }
}
