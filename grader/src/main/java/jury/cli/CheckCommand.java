package jury.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import jury.builtin.BuiltInProblem;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.Terminal;
import jury.cli.terminal.VerdictPrinter;
import jury.cli.terminal.WarningPrinter;
import jury.config.Keys;
import jury.config.Setting.Topic;
import jury.grading.ProblemGrader;
import jury.language.Program;
import jury.problem.Case;
import jury.problem.Interaction;
import jury.problem.Limits;
import jury.problem.Problem;
import jury.problem.ProblemInstance;
import jury.problem.Solver;
import jury.result.CaseResult;
import jury.storage.CaseFile;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.UsageException;
import jury.verdict.Judgement;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Judge one output, or one run of a program, and explain the verdict.")
final class CheckCommand implements Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "PROBLEM",
      description = "pots or ttwo, a problem's folder, or a contest file.")
  private Path problem;

  @Parameters(
      index = "1",
      paramLabel = "INPUT",
      description = "The input's file, or the id of one of the problem's cases.")
  private Path input;

  @Parameters(
      index = "2",
      arity = "0..1",
      paramLabel = "OUTPUT",
      description = "The output, or - for standard input.")
  private @Nullable Path output;

  @Option(
      names = "--program",
      paramLabel = "FILE",
      description = "Run this program, in place of an OUTPUT.")
  private @Nullable Path program;

  @Option(
      names = "--answer",
      paramLabel = "FILE",
      description = "Default: that of the case with this input, or else the reference solution's.")
  private @Nullable Path answer;

  @Mixin
  private final SettingOptions settingOptions =
      SettingOptions.without(Keys.TAKES, Topic.SOLUTION, Topic.VALIDATOR, Topic.RULES);

  @Mixin private RunOptions runOptions;

  @Override
  public void refuseOptionsWithoutEffect(GivenOptions given) {
    if ((output == null) == (program == null)) {
      throw new UsageException(
          "give either an OUTPUT to judge, or --program FILE to run; see jury check --help");
    }
    int piped = 0;
    for (Path file : Arrays.asList(input, output, answer)) {
      if (file != null && file.toString().equals("-")) {
        piped++;
      }
    }
    if (piped > 1) {
      throw new UsageException("standard input can be read only once, so only one file can be -");
    }
    ProblemArgument.refuseOptionsWithoutEffect(problem, given);
    given.refuseWith("--answer", "--solution", "--validator");
    if (ProblemArgument.builtIn(problem) != null && output != null) {
      given.refuse(ProblemArgument.ON_BUILT_IN, "--answer", "--solution", "--validator");
      given.refuse(
          "on an OUTPUT of a built-in problem, for which no program is run",
          "--time-limit",
          "--memory-limit",
          "--languages",
          "--no-sandbox",
          "--no-cache",
          "--cache-size",
          "--retime");
    }
  }

  @Override
  public int run(Terminal terminal) {
    BuiltInProblem builtIn = ProblemArgument.builtIn(problem);
    if (builtIn != null && output != null) {
      return replay(
          terminal,
          terminal.readPuzzle(builtIn, input),
          output,
          Limits.DEFAULT.withOutputMiB(
              settingOptions.values().get(Keys.OUTPUT, Limits.DEFAULT.outputMiB())));
    }
    try (ProblemArgument one = ProblemArgument.open(terminal, problem, settingOptions);
        ProblemGrader grader = one.grader(runOptions.settings(terminal, 1), terminal)) {
      Case testCase = caseOf(terminal, grader);
      return output != null
          ? judge(terminal, grader, testCase, output)
          : run(terminal, grader, testCase, one.program(requireNonNull(program)));
    }
  }

  /**
   * Scripts call this for each output, and it starts in two thirds of the time if it loads no
   * problem.
   */
  private static int replay(Terminal terminal, ProblemInstance puzzle, Path file, Limits limits) {
    byte[] bytes = readOutput(terminal, file, limits);
    if (bytes == null) {
      return ExitCode.REJECTED;
    }
    Judgement judgement = puzzle.check(bytes);
    terminal.say(judgement.describe());
    terminal.out().print("\n" + puzzle.replay(bytes));
    return ExitCode.of(judgement.verdict());
  }

  /** Reads the output. If it is over the limit, prints OLE and returns null. */
  private static byte @Nullable [] readOutput(Terminal terminal, Path file, Limits limits) {
    byte[] bytes = terminal.read(file, limits.outputBytes());
    if (bytes == null) {
      terminal.say(
          "OLE output_limit: the output is over the limit of " + limits.outputMiB() + " MiB");
    }
    return bytes;
  }

  private static int judge(Terminal terminal, ProblemGrader grader, Case testCase, Path file) {
    Problem problem = grader.problem();
    if (!(problem.interaction() instanceof Interaction.Batch)) {
      throw new UsageException(
          problem.id()
              + " is "
              + problem.interaction().describe()
              + ", so it has no output to judge; give --program FILE");
    }
    byte[] bytes = readOutput(terminal, file, problem.limits());
    if (bytes == null) {
      return ExitCode.REJECTED;
    }
    CaseResult result = grader.check(testCase, Content.of(bytes));
    new VerdictPrinter(terminal).print(testCase, result, bytes);
    return ExitCode.of(result.verdict());
  }

  private static int run(Terminal terminal, ProblemGrader grader, Case testCase, Program source) {
    ProblemGrader.Run run = grader.run(source, testCase);
    VerdictPrinter printer = new VerdictPrinter(terminal);
    if (run.failedBuild() != null) {
      return printer.printUnbuilt(run.failedBuild());
    }
    printer.print(testCase, run.result());
    if (run.result().failed()) {
      new WarningPrinter(terminal).print(run.program());
    }
    return ExitCode.of(run.result().verdict());
  }

  private Case caseOf(Terminal terminal, ProblemGrader grader) {
    Problem known = grader.problem();
    ProblemArgument.refuseProgramsIfBuiltIn(known, settingOptions);
    Optional<Case> named = Optional.empty();
    if (!input.toString().equals("-") && (!Files.exists(input) || Files.isDirectory(input))) {
      named = Optional.of(CaseLookup.called(known, FileNames.of(input)));
      settingOptions.refuse(
          "on one of the problem's cases, whose answer is known", Keys.SOLUTION, Keys.VALIDATOR);
    }
    Solver solver = known.solver();
    if (solver != null) {
      if (answer != null) {
        throw GivenOptions.idle("--answer", ProblemArgument.ON_BUILT_IN);
      }
      return named.orElseGet(
          () -> solver.caseOf(terminal.readPuzzle(solver, input), known.cases().get(0)));
    }
    Content text = named.map(Case::input).orElseGet(() -> read(terminal, input));
    Optional<Case> own = named.or(() -> CaseLookup.withInput(known, text, FileNames.of(input)));
    Case last = known.cases().get(known.cases().size() - 1);
    if (answer != null) {
      return own.orElse(last).withInput(text).withAnswer(read(terminal, answer));
    }
    if (own.isPresent()) {
      return own.get();
    }
    if (known.scoring().objective() != null && !last.hasAnswer()) {
      settingOptions.refuse("on a problem that needs no answers", Keys.SOLUTION, Keys.VALIDATOR);
      return last.withInput(text);
    }
    if (known.materials().referenceSolutions().isEmpty()) {
      throw new UsageException(
          FileNames.of(input)
              + " is none of the inputs of "
              + known.id()
              + ", so its answer is not known; give --answer FILE, or --solution FILE");
    }
    return grader.answer(text, FileNames.of(input));
  }

  private static Content read(Terminal terminal, Path file) {
    byte[] bytes = terminal.read(file, (int) CaseFile.MAX_BYTES);
    if (bytes == null) {
      throw new UsageException(FileNames.of(file) + " is over 1 GiB");
    }
    return CaseFile.AS_TEXT.apply(Content.of(bytes));
  }
}
