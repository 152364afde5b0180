package jury.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.Terminal;
import jury.text.Remedy;
import jury.text.Spelling;
import jury.text.Text;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The command line as an object: it takes its streams and returns the exit code. */
public final class Jury {
  private static final List<String> COMMANDS =
      List.of(
          "grade",
          "init",
          "generate",
          "handout",
          "try",
          "solve",
          "check",
          "verify",
          "stress",
          "bench",
          "publish",
          "compare",
          "similar",
          "export",
          "merge",
          "doctor");

  private final Terminal terminal;
  private final FileSystem files;

  public Jury(Terminal terminal) {
    this(terminal, FileSystems.getDefault());
  }

  /** The paths among the arguments are those of this file system. */
  public Jury(Terminal terminal, FileSystem files) {
    this.files = files;
    this.terminal = terminal;
  }

  public int run(String... args) {
    int code = attempt(args);
    if (terminal.out().checkError() && code == ExitCode.DONE) {
      terminal.note("jury: cannot write to standard output");
      return ExitCode.JUDGE_FAILED;
    }
    return code;
  }

  private int attempt(String... args) {
    try {
      return execute(args);
    } catch (CommandLine.ParameterException e) {
      terminal.note("jury: " + e.getMessage());
      if (e.getCause() instanceof InvalidPathException) {
        terminal.note("A path outside ASCII needs a UTF-8 locale: set LC_ALL=C.UTF-8.");
      }
      terminal.note("See " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
      return ExitCode.USAGE;
    } catch (UsageException e) {
      e.faults().forEach(fault -> terminal.note("jury: " + fault));
      return ExitCode.USAGE;
    } catch (JudgeFailure e) {
      terminal.note("jury: " + e.getMessage());
      return ExitCode.JUDGE_FAILED;
    } catch (IOException | UncheckedIOException e) {
      terminal.note(
          "jury: the judge failed: " + (e instanceof UncheckedIOException ? e.getCause() : e));
      return ExitCode.JUDGE_FAILED;
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      terminal.note("jury: the judge failed. This is a fault in Jury; please report it:");
      e.printStackTrace(terminal.err());
      return ExitCode.JUDGE_FAILED;
    }
  }

  private int execute(String... args) throws IOException {
    if (args.length > 0 && args[0].equals("help")) {
      return args.length == 1 ? execute("--help") : execute(args[1], "--help");
    }
    if (args.length > 0 && !args[0].startsWith("-") && !COMMANDS.contains(args[0])) {
      throw new UsageException(
          args[0] + " is no command" + Spelling.hintAndList(args[0], COMMANDS, "commands"));
    }
    CommandLine.ParseResult parsed = parser(args).parseArgs(args);
    if (CommandLine.printHelpIfRequested(parsed)) {
      return ExitCode.DONE;
    }
    if (!parsed.hasSubcommand()) {
      parsed.commandSpec().commandLine().usage(terminal.err(), CommandLine.Help.Ansi.OFF);
      return ExitCode.USAGE;
    }
    if (System.getProperty("user.dir").indexOf('\uFFFD') >= 0 && !Files.isDirectory(Path.of(""))) {
      throw new UsageException(
          "Java cannot spell the current folder's name in this locale; set LC_ALL=C.UTF-8, or start Jury with its launcher");
    }
    return call(parsed.subcommand());
  }

  private int call(CommandLine.ParseResult parsed) throws IOException {
    GivenOptions given = new GivenOptions(parsed);
    Function<Remedy, String> wording = Remedy::asKey;
    for (CommandSpec mixin : parsed.commandSpec().mixins().values()) {
      if (mixin.userObject() instanceof RunOptions options) {
        options.refuseOptionsWithoutEffect(given);
      } else if (mixin.userObject() instanceof SettingOptions options) {
        wording = options::word;
      }
    }
    Subcommand command = (Subcommand) parsed.commandSpec().userObject();
    try {
      command.refuseOptionsWithoutEffect(given);
      return command.run(terminal);
    } catch (UsageException e) {
      throw new UsageException(e.faults(wording));
    }
  }

  /** An empty argument is mostly a shell variable that is not set. As a path it would mean ".". */
  private static String filled(String argument) {
    if (argument.isEmpty()) {
      throw new CommandLine.TypeConversionException("it is empty");
    }
    return argument;
  }

  /** Java would also take such as 1d, for 1. */
  private static Double decimal(String argument) {
    double number = Text.decimal(argument);
    if (Double.isNaN(number)) {
      throw new CommandLine.TypeConversionException(
          "'" + argument + "' is not a number such as 2 or 1.5, with no unit after it");
    }
    return number;
  }

  /**
   * No lambda may implement an interface of picocli's: its class files are so old that Java 17 can
   * then crash while it makes the launcher's archive of classes.
   */
  private record Converter<T>(Function<String, T> read) implements CommandLine.ITypeConverter<T> {
    @Override
    public T convert(String argument) {
      return read.apply(argument);
    }
  }

  CommandLine parser(String... args) {
    CommandSpec jury = CommandSpec.create().name("jury").addOption(help());
    jury.version(
        "jury "
            + requireNonNullElse(
                Jury.class.getPackage().getImplementationVersion(), "(unpackaged)"));
    jury.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Show the version.")
            .build());
    jury.usageMessage().description("Grades programming contests: one command, no server.");
    CommandLine parser = new CommandLine(jury);
    // Describing a command takes reflection, so only the one that is called is described.
    for (String name :
        args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS) {
      CommandLine command = new CommandLine(command(name));
      command
          .getCommandSpec()
          .addOption(help())
          .usageMessage()
          .sortOptions(false)
          .abbreviateSynopsis(true);
      parser.addSubcommand(name, command);
    }
    return parser
        .registerConverter(Path.class, new Converter<>(text -> files.getPath(filled(text))))
        .registerConverter(String.class, new Converter<>(Jury::filled))
        .registerConverter(Double.class, new Converter<>(Jury::decimal))
        .registerConverter(double.class, new Converter<>(Jury::decimal))
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(
                terminal.colour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
        .setOut(new PrintWriter(terminal.out(), true, UTF_8));
  }

  private static OptionSpec help() {
    return OptionSpec.builder("-h", "--help")
        .usageHelp(true)
        .description("Show this help.")
        .build();
  }

  private static Subcommand command(String name) {
    return switch (name) {
      case "grade" -> new GradeCommand();
      case "init" -> new InitCommand();
      case "generate" -> new GenerateCommand();
      case "handout" -> new HandoutCommand();
      case "try" -> new TryCommand();
      case "solve" -> new SolveCommand();
      case "check" -> new CheckCommand();
      case "verify" -> new VerifyCommand();
      case "stress" -> new StressCommand();
      case "bench" -> new BenchCommand();
      case "publish" -> new PublishCommand();
      case "compare" -> new CompareCommand();
      case "similar" -> new SimilarCommand();
      case "export" -> new ExportCommand();
      case "merge" -> new MergeCommand();
      case "doctor" -> new DoctorCommand();
      default -> throw new IllegalArgumentException(name);
    };
  }
}
