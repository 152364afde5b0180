package jury.contest.rules;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.problem.Generator;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** The programs that the organizer names to test a problem with. Null names nothing. */
public record SetterPrograms(
    @Nullable Command generator,
    @Nullable Integer minSize,
    @Nullable Integer maxSize,
    @Nullable Path solution,
    @Nullable Path validator) {
  public static final SetterPrograms NONE = new SetterPrograms(null, null, null, null, null);

  /** A generator's source, and its arguments. */
  public record Command(Path source, List<String> arguments) {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

    /**
     * Reads a line such as {@code gen.py {seed} {size}}, which is also what a source alone means.
     *
     * @throws UsageException whose message follows the name of the key or option
     */
    public static Command parse(String line, Function<String, Path> paths) {
      List<String> words =
          WORD.matcher(line)
              .results()
              .map(word -> WORD.matcher(word.group()).replaceFirst("$1$2$3"))
              .toList();
      if (words.isEmpty() || !Files.exists(paths.apply(words.get(0)))) {
        throw new UsageException(
            "must begin with the generator's source file, as in gen.py {seed} {size}"
                + (words.isEmpty() ? "" : "; there is no " + words.get(0)));
      }
      List<String> arguments =
          words.size() == 1
              ? List.of(Generator.SEED, Generator.SIZE)
              : words.subList(1, words.size());
      if (arguments.stream().noneMatch(word -> word.contains(Generator.SEED))) {
        throw new UsageException(
            "must have {seed} among its arguments, so that each input is new and can be made again");
      }
      return new Command(paths.apply(words.get(0)), arguments);
    }
  }

  /** These, with what the options name in their place. */
  SetterPrograms under(SetterPrograms options) {
    return new SetterPrograms(
        options.generator == null ? generator : options.generator,
        options.minSize == null ? minSize : options.minSize,
        options.maxSize == null ? maxSize : options.maxSize,
        options.solution == null ? solution : options.solution,
        options.validator == null ? validator : options.validator);
  }

  public Stream<Path> files() {
    return Stream.of(generator == null ? null : generator.source(), solution, validator)
        .filter(Objects::nonNull);
  }
}
