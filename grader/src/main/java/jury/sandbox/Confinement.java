package jury.sandbox;

import java.io.IOException;

/** A way to keep programs from the rest of the machine. Both have the same runner. */
sealed interface Confinement permits Bubblewrap, Landlock {
  /** As the report has it. */
  String name();

  /**
   * Opens a box that holds a program's files.
   *
   * @throws IOException with why it does not start
   */
  Box open(Box.BoxEnvironment environment, Box.Contents program, Box.ResourceLimits limits)
      throws IOException;
}
