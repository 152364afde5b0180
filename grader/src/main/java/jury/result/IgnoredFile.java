package jury.result;

import static java.util.Objects.requireNonNull;

/** A file that was handed in but not used. The path is relative to the submissions. */
public record IgnoredFile(String path, String why) {
  public IgnoredFile {
    requireNonNull(path, "an ignored file lacks its path");
    requireNonNull(why, "an ignored file lacks its cause");
  }
}
