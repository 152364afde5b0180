package jury.result;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A file that was handed in but not used. The path is relative to the submissions.
 *
 * @param meantFor the problem that it may be the program of, if that has none which can be graded;
 *     the organizer can have it graded
 * @param misplaced true if it looks like work, and is not graded because of where it lies; null
 *     otherwise, or if its owner's {@link ContestantResult#unusable} says so
 */
public record IgnoredFile(
    String path, String why, @Nullable String meantFor, @Nullable Boolean misplaced) {
  public IgnoredFile(String path, String why) {
    this(path, why, null, null);
  }

  public static IgnoredFile of(String path, String why, boolean misplaced) {
    return new IgnoredFile(path, why, null, misplaced ? true : null);
  }

  public IgnoredFile {
    requireNonNull(path, "an ignored file lacks its path");
    requireNonNull(why, "an ignored file lacks its cause");
  }
}
