package jury.problem;

import static java.util.Objects.requireNonNullElse;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.text.Content;
import org.jspecify.annotations.Nullable;

/**
 * One test of a problem.
 *
 * @param id its path without the extension, such as {@code secret/pots-012}
 * @param answer {@link #NO_ANSWER} if none came with the input
 */
@RecordBuilder
public record Case(
    String id,
    Content input,
    Content answer,
    @Nullable String description,
    Checker checker,
    Arguments arguments,
    OwnLimits limits)
    implements CaseBuilder.With {

  /** Empty, and told from an empty file by its identity. */
  public static final Content NO_ANSWER = Content.of(new byte[0]);

  /**
   * What a case passes to the programs that meet it.
   *
   * @param inputValidators by a validator's name, or under {@link #EVERY_VALIDATOR}
   * @param files what is put in the program's working folder, by path
   */
  public record Arguments(
      List<String> program,
      Map<String, List<String>> inputValidators,
      SortedMap<String, Content> files) {
    public static final String EVERY_VALIDATOR = "";
    public static final Arguments NONE = new Arguments(List.of(), Map.of(), new TreeMap<>());
  }

  /** A case's limits, where they are below its problem's. Null means the problem's. */
  public record OwnLimits(@Nullable Long timeMillis, @Nullable Integer memoryMiB) {
    public static final OwnLimits NONE = new OwnLimits(null, null);

    public Limits within(Limits ofProblem) {
      return new Limits(
          requireNonNullElse(timeMillis, ofProblem.timeMillis()),
          requireNonNullElse(memoryMiB, ofProblem.memoryMiB()),
          ofProblem.outputMiB());
    }
  }

  /** A case that passes programs nothing but its input, and has its problem's limits. */
  public static Case of(String id, Content input, Content answer, Checker checker) {
    return new Case(id, input, answer, null, checker, Arguments.NONE, OwnLimits.NONE);
  }

  /** Samples are public, and unless a problem says otherwise they earn no points. */
  public static boolean isSample(String id) {
    return id.regionMatches(true, 0, "sample/", 0, "sample/".length());
  }

  public boolean sample() {
    return isSample(id);
  }

  public boolean hasAnswer() {
    return answer != NO_ANSWER;
  }
}
