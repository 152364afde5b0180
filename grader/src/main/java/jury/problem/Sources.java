package jury.problem;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import jury.text.TextNormalizer;

/**
 * The files that may make up one program, by their paths.
 *
 * @param own the files that were handed in as this program
 * @param nearby files beside them, which belong to it only if it refers to them
 */
public record Sources(SortedMap<String, byte[]> own, SortedMap<String, byte[]> nearby) {
  /** The most bytes of source that a contestant's program may have. */
  public static final int MAX_BYTES = 1 << 20;

  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*");

  /**
   * Whether one of its own files, other than testlib.h, has a match outside the comments of C and
   * its kin.
   */
  public boolean mentions(Pattern pattern) {
    return own.entrySet().stream()
        .filter(file -> !file.getKey().endsWith("testlib.h"))
        .map(
            file ->
                COMMENT
                    .matcher(
                        new String(
                            TextNormalizer.withoutByteOrderMark(file.getValue()), ISO_8859_1))
                    .replaceAll(" "))
        .anyMatch(pattern.asPredicate());
  }

  public static Sources of(Map<String, byte[]> own) {
    return new Sources(new TreeMap<>(own), new TreeMap<>());
  }
}
