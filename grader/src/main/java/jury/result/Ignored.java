package jury.result;

import static java.util.Objects.requireNonNull;

/** A file that was handed in but not used. The path is relative to the submissions. */
public record Ignored(String path, String why) {
  public Ignored {
    requireNonNull(path, "an ignored file lacks its path");
    requireNonNull(why, "an ignored file lacks its cause");
  }
}
