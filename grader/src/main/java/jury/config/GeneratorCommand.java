package jury.config;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import jury.problem.Generator;
import jury.text.UsageException;

/** A generator's source, and its arguments. */
public record GeneratorCommand(Path source, List<String> arguments) {
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

  /**
   * Reads a line such as {@code gen.py {seed} {size}}, which is also what a source alone means.
   *
   * @throws UsageException whose message follows the name of the key or option
   */
  static GeneratorCommand parse(String line, Layer layer) {
    List<String> words =
        WORD.matcher(line)
            .results()
            .map(word -> WORD.matcher(word.group()).replaceFirst("$1$2$3"))
            .toList();
    if (words.isEmpty() || !Files.exists(layer.resolve(words.get(0)))) {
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
    return new GeneratorCommand(layer.resolve(words.get(0)), arguments);
  }
}
