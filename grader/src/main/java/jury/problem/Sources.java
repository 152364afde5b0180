package jury.problem;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The files that may make up one program, by their paths.
 *
 * @param own the files that were handed in as this program
 * @param nearby files beside them, which belong to it only if it refers to them
 */
public record Sources(SortedMap<String, byte[]> own, SortedMap<String, byte[]> nearby) {
  /** The most bytes of source that a contestant's program may have. */
  public static final int MAX_BYTES = 1 << 20;

  public static Sources of(Map<String, byte[]> own) {
    return new Sources(new TreeMap<>(own), new TreeMap<>());
  }
}
