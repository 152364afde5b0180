package jury.similarity;

/**
 * A stretch of one program and its counterpart in another. Parts do not overlap.
 *
 * @param common whether it is code that many have, which counted for little
 */
public record MatchingPart(Range first, Range second, boolean common) {
  /** The chars from start up to but excluding end, in the program's text with that index. */
  public record Range(int file, int start, int end) {}
}
