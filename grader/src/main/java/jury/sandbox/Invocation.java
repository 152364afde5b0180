package jury.sandbox;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.text.Content;

/**
 * One run to be made.
 *
 * @param arguments for the program, after its command
 * @param files what its working folder starts with
 * @param wanted the files to fetch from that folder afterwards; a name that ends with a slash is a
 *     folder
 * @param extraOutputBytes what it may write beyond its limit, as a checker that quotes an output
 *     may
 */
public record Invocation(
    List<String> arguments,
    Content input,
    Map<String, Content> files,
    List<String> wanted,
    long extraOutputBytes,
    Side side) {
  public static final Invocation NOTHING =
      new Invocation(List.of(), Content.EMPTY, Map.of(), List.of());

  /** In the order of the runner's {@code enum role}. */
  public enum Role {
    ALONE,
    PROGRAM,
    INTERACTOR
  }

  /**
   * A run's part in an interaction.
   *
   * @param byName whether that is at the places that {@link Channel} names, and not on the standard
   *     streams
   * @param unheardBytes for an interactor: how much the program may write once nobody reads it
   * @param rejectingCode for an interactor: the exit code after which the program is stopped; or 0
   */
  public record Side(Role role, boolean byName, long unheardBytes, int rejectingCode) {
    static final Side NONE = new Side(Role.ALONE, false, 0, 0);
  }

  public Invocation(
      List<String> arguments, Content input, Map<String, Content> files, List<String> wanted) {
    this(arguments, input, files, wanted, 0, Side.NONE);
  }

  public Invocation withExtraOutput(long bytes) {
    return new Invocation(arguments, input, files, wanted, bytes, side);
  }

  public Invocation as(Side other) {
    return new Invocation(arguments, input, files, wanted, extraOutputBytes, other);
  }

  /** The name of a file that is the input itself, which then need not be copied twice; or empty. */
  String fileWithInput() {
    return files.keySet().stream()
        .filter(name -> input.equals(files.get(name)))
        .findFirst()
        .orElse("");
  }

  /** Files that are in memory, such as a program's, in the form that a run takes. */
  public static SortedMap<String, Content> contents(Map<String, byte[]> files) {
    SortedMap<String, Content> contents = new TreeMap<>();
    files.forEach((path, bytes) -> contents.put(path, Content.of(bytes)));
    return contents;
  }
}
