package jury.format;

import jury.problem.Problem;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** A way of keeping a problem in a folder. */
public interface Format {
  /** Whether a folder is one problem in this format. */
  boolean recognises(Listing folder);

  /** The built-in problem that a folder says it holds cases for, whether or not there is one. */
  default @Nullable String builtInId(Listing folder) {
    return null;
  }

  /**
   * Reads a problem whole.
   *
   * @throws UsageException if it is wrong, or has a rule that Jury cannot follow
   */
  Problem read(Listing folder, ReadOptions options);
}
