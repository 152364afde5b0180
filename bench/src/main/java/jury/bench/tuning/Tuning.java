package jury.bench.tuning;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import jury.text.Text;
import jury.text.UsageException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point of {@code bench/jmh}. */
@Command(name = "bench/jmh", mixinStandardHelpOptions = true, scope = CommandLine.ScopeType.INHERIT)
public final class Tuning {
  private Tuning() {}

  public static void main(String[] args) {
    System.exit(run(new PrintStream(System.out, true, UTF_8), args));
  }

  static int run(PrintStream out, String... args) {
    return new CommandLine(new Tuning())
        .addSubcommand(new RunBenchmarks(out))
        .addSubcommand(new CompareRuns(out))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> {
              if (failure instanceof UsageException usage) {
                usage.faults().stream().map(Text::visible).forEach(command.getErr()::println);
                return 2;
              }
              failure.printStackTrace(command.getErr());
              return 3;
            })
        .execute(args);
  }
}
