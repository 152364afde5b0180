package jury.similarity;

import java.util.List;

/**
 * One program to compare. Programs of one owner and origin are attempts, and never make a pair.
 *
 * @param language its id in the table of languages; any other is read much as C is
 * @param texts one for each of its files
 */
public record ComparedProgram(
    String owner, String problem, String language, Origin origin, List<String> texts) {
  /** Where a program comes from. */
  public enum Origin {
    CONTESTANT,
    /** An earlier or public solution. It is paired with contestants only. */
    REFERENCE,
    /** Code that everybody was given. It is in no pair, and counts for little in any problem. */
    GIVEN
  }
}
