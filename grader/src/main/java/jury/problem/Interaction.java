package jury.problem;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a program meets a case. */
public sealed interface Interaction {
  /** In a few words, such as "sum.in and sum.out". */
  String describe();

  /**
   * It reads the input once, and writes one output.
   *
   * @param inputFiles the names under which the input lies in its working folder
   * @param outputFiles where it may write; the first that is not empty goes before standard output
   */
  record Batch(
      boolean standardInput,
      List<String> inputFiles,
      boolean standardOutput,
      List<String> outputFiles)
      implements Interaction {
    public static final Batch STREAMS = files(null, null);

    /** Named files; a stream stands in for one that is null. */
    public static Batch files(@Nullable String input, @Nullable String output) {
      return new Batch(
          input == null,
          Stream.ofNullable(input).toList(),
          output == null,
          Stream.ofNullable(output).toList());
    }

    /** The streams, and also {@code <name>.in} and {@code <name>.out} for each name. */
    public static Batch streamsOrFiles(List<String> names) {
      return new Batch(
          true,
          names.stream().map(name -> name + ".in").toList(),
          true,
          names.stream().map(name -> name + ".out").toList());
    }

    @Override
    public String describe() {
      String files =
          (inputFiles.isEmpty() ? "stdin" : inputFiles.get(0))
              + " and "
              + (outputFiles.isEmpty() ? "stdout" : outputFiles.get(0));
      return inputFiles.isEmpty() && outputFiles.isEmpty()
          ? "stdio"
          : standardInput && standardOutput ? "stdio, or " + files : files;
    }
  }
}
