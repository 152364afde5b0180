package jury.model;

import java.util.Map;
import java.util.Set;
import java.util.SortedMap;

/**
 * What a package says beyond its cases, scoring and limits.
 *
 * @param languages the ids of those allowed; empty for all
 * @param included files that join every program, by language id or "default"
 * @param constants what each {@code {{name}}} in the organizer's programs stands for
 */
public record PackageRules(
    Version version,
    Timing timing,
    Set<String> languages,
    int mostCodeBytes,
    Map<String, SortedMap<String, byte[]>> included,
    Map<String, String> constants) {
  /** For built-in problems and plain folders. */
  public static final PackageRules NONE =
      new PackageRules(
          Version.NONE,
          new Timing(false, 2, 1, 1.5),
          Set.of(),
          Sources.MOST_BYTES,
          Map.of(),
          Map.of());

  public enum Version {
    NONE,
    LEGACY,
    /** 2023-07-draft, which in practice has the files and keys of either neighbour. */
    DRAFT,
    MODERN
  }

  /**
   * How the time limit relates to the sample programs.
   *
   * @param derived whether it is the least multiple of the resolution, in seconds, that is at least
   *     the slowest fast-enough run times the multiplier
   * @param slowMargin how many time limits a too slow program should take
   */
  public record Timing(boolean derived, double multiplier, double resolution, double slowMargin) {}

  PackageRules withTimeGiven() {
    return new PackageRules(
        version,
        new Timing(false, timing.multiplier(), timing.resolution(), timing.slowMargin()),
        languages,
        mostCodeBytes,
        included,
        constants);
  }
}
