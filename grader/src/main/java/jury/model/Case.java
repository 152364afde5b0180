package jury.model;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One test of a problem.
 *
 * @param id its path without the extension, such as {@code secret/pots-012}
 */
public record Case(String id, Path input, @Nullable Path answer, @Nullable String description) {
  /** Samples are public and earn no points. */
  public static boolean isSample(String id) {
    return id.regionMatches(true, 0, "sample/", 0, "sample/".length());
  }

  public boolean sample() {
    return isSample(id);
  }
}
