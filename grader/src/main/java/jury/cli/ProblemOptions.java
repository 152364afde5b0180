package jury.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Path;
import jury.model.Limits;
import jury.model.Names;
import jury.model.SourceNames;
import jury.model.Sources;
import jury.model.Text;
import jury.model.UsageException;
import jury.model.Validation;
import jury.problem.ProblemReader;
import jury.problem.ProgramFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which problem is meant, and how a plain folder is judged. */
final class ProblemOptions {
  private static final Limits CHECKER_LIMITS = new Limits(10_000, 2048, 8);

  @Option(
      names = "--problem",
      paramLabel = "ID",
      description =
          "Select a problem, or say what a plain folder holds: pots, ttwo, or tokens to compare with its answers.")
  private @Nullable String problem;

  @Option(
      names = "--validator-args",
      paramLabel = "FLAGS",
      description = "With --problem tokens: flags such as \"float_tolerance 1e-6\".")
  private String validatorArguments = "";

  @Option(
      names = "--checker",
      paramLabel = "FILE",
      description = "A testlib checker, with testlib.h beside it.")
  private @Nullable Path checker;

  static ProblemReader reader(Terminal terminal) {
    return new ProblemReader(BuiltIns.ALL, warning -> terminal.note("jury: warning: " + warning));
  }

  ProblemReader.Request request(SourceNames names) {
    return new ProblemReader.Request(
        problem,
        checker == null ? null : testlib(checker, names),
        Text.split(validatorArguments, ' '));
  }

  private static Validation testlib(Path file, SourceNames names) {
    Sources sources = ProgramFolder.withNeighbours(file, names);
    boolean needsHeader =
        sources.own().values().stream()
            .anyMatch(source -> new String(source, ISO_8859_1).contains("testlib.h"));
    if (needsHeader
        && !sources.nearby().containsKey("testlib.h")
        && !sources.own().containsKey("testlib.h")) {
      throw new UsageException(Names.of(file) + " needs testlib.h; put your copy beside it");
    }
    return new Validation.Testlib(new Validation.Helper(Names.last(file), sources), CHECKER_LIMITS);
  }
}
