package jury.problem;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a program is run on a case. */
public sealed interface Interaction {
  /** In a few words, such as "sum.in and sum.out". */
  String describe();

  /** Calls the function for this kind, so a new kind does not compile until it is handled. */
  <T> T match(
      Function<Batch, T> batch,
      Function<Interactive, T> interactive,
      Function<MultiPass, T> multiPass);

  /** How often a program may be run for one case. */
  default int passes() {
    return 1;
  }

  default Interaction withPasses(int count) {
    if (count == passes()) {
      return this;
    }
    return count == 1 ? Batch.STREAMS : new MultiPass(count);
  }

  /**
   * It is run again on each input that the case's checker makes of its output, and keeps nothing.
   */
  record MultiPass(int passes) implements Interaction {
    @Override
    public <T> T match(
        Function<Batch, T> batch,
        Function<Interactive, T> interactive,
        Function<MultiPass, T> multiPass) {
      return multiPass.apply(this);
    }

    @Override
    public String describe() {
      return "run in up to " + passes + " passes";
    }
  }

  /**
   * It talks with an interactor, and sees nothing else of the case.
   *
   * @param separateInteractor an interactor that the case's checker follows; null if that checker
   *     is the interactor
   * @param namedPipes whether the program's standard streams are no part of the conversation
   */
  record Interactive(Checker.@Nullable External separateInteractor, boolean namedPipes, int passes)
      implements Interaction {
    public Checker.External interactorOf(Case testCase) {
      return separateInteractor != null
          ? separateInteractor
          : (Checker.External) testCase.checker();
    }

    @Override
    public <T> T match(
        Function<Batch, T> batch,
        Function<Interactive, T> interactive,
        Function<MultiPass, T> multiPass) {
      return interactive.apply(this);
    }

    @Override
    public Interaction withPasses(int count) {
      return new Interactive(separateInteractor, namedPipes, count);
    }

    @Override
    public String describe() {
      return "interactive"
          + (separateInteractor == null ? "" : " with " + separateInteractor.describe())
          + (namedPipes ? ", through named pipes" : "")
          + (passes == 1 ? "" : ", in up to " + passes + " passes");
    }
  }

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
    public <T> T match(
        Function<Batch, T> batch,
        Function<Interactive, T> interactive,
        Function<MultiPass, T> multiPass) {
      return batch.apply(this);
    }

    @Override
    public String describe() {
      if (inputFiles.isEmpty() && outputFiles.isEmpty()) {
        return "stdio";
      }
      String files =
          (inputFiles.isEmpty() ? "stdin" : inputFiles.get(0))
              + " and "
              + (outputFiles.isEmpty() ? "stdout" : outputFiles.get(0));
      return standardInput && standardOutput ? "stdio, or " + files : files;
    }
  }
}
