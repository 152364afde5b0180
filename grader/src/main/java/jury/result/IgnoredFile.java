package jury.result;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A file that was handed in but not used. The path is relative to the submissions.
 *
 * @param meantFor the problem that it may be the program of, if that has none which can be graded;
 *     the organizer can have it graded
 */
public record IgnoredFile(String path, String why, @Nullable String meantFor) {
  public IgnoredFile(String path, String why) {
    this(path, why, null);
  }

  public IgnoredFile {
    requireNonNull(path, "an ignored file lacks its path");
    requireNonNull(why, "an ignored file lacks its cause");
  }
}
