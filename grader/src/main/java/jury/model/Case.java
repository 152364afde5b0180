package jury.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One test of a problem.
 *
 * @param id its path without the extension, such as {@code secret/pots-012}
 */
public record Case(
    String id,
    Path input,
    @Nullable Path answer,
    @Nullable String description,
    Arguments arguments) {
  /**
   * What a case passes to the programs that meet it.
   *
   * @param inputValidators by a validator's name, or under {@link #EVERY_VALIDATOR}
   * @param files a folder whose files are put in the program's working folder
   */
  public record Arguments(
      List<String> program,
      List<String> outputValidator,
      Map<String, List<String>> inputValidators,
      @Nullable Path files) {
    public static final String EVERY_VALIDATOR = "";
    public static final Arguments NONE = new Arguments(List.of(), List.of(), Map.of(), null);
  }

  /** Samples are public, and unless a package says otherwise they earn no points. */
  public static boolean isSample(String id) {
    return id.regionMatches(true, 0, "sample/", 0, "sample/".length());
  }

  public boolean sample() {
    return isSample(id);
  }
}
