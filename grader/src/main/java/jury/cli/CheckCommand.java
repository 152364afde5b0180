package jury.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import jury.builtin.BuiltIn;
import jury.builtin.BuiltInRules;
import jury.builtin.Puzzle;
import jury.contest.BuiltIns;
import jury.judge.Contender;
import jury.judge.PreparedProblem;
import jury.judge.Validators;
import jury.language.Program;
import jury.problem.Case;
import jury.problem.Interaction;
import jury.problem.Limits;
import jury.problem.Problem;
import jury.problem.SampleProgram;
import jury.result.Result;
import jury.storage.CaseFile;
import jury.stress.Oracle;
import jury.stress.ReferenceOracle;
import jury.text.Content;
import jury.text.Names;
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

  @Mixin private SetterOptions setterOptions;
  @Mixin private ProblemOptions problemOptions;
  @Mixin private RunOptions runOptions;

  @Override
  public void refuseIdle(GivenOptions given) {
    if ((output == null) == (program == null)) {
      throw new UsageException(
          "give either an OUTPUT to judge, or --program FILE to run; see jury check --help");
    }
    int piped = 0;
    for (Path file : Arrays.asList(input, output, answer)) {
      piped += file != null && file.toString().equals("-") ? 1 : 0;
    }
    if (piped > 1) {
      throw new UsageException("standard input can be read only once, so only one file can be -");
    }
    runOptions.refuseIdle(given);
    OneProblem.refuseIdle(problem, given);
    given.refuseWith("--answer", "--solution", "--validator");
    if (BuiltIns.find(problem.toString()) != null && output != null) {
      given.refuse(SetterOptions.ON_BUILT_IN, "--answer", "--solution", "--validator");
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
    BuiltIn builtIn = BuiltIns.find(problem.toString());
    if (builtIn != null && output != null) {
      return replay(
          terminal,
          terminal.readPuzzle(builtIn, input),
          output,
          problemOptions.limits().withOutputLimit(Limits.DEFAULT));
    }
    try (OneProblem one =
            OneProblem.open(
                terminal, problem, problemOptions, setterOptions.files(null, null, null));
        Workbench bench = one.workbench(terminal, runOptions, 1)) {
      Case testCase = caseOf(terminal, bench);
      return output != null
          ? judge(terminal, bench.untimed(), testCase, output)
          : run(terminal, bench, testCase, one.program(requireNonNull(program)));
    }
  }

  /**
   * Scripts call this for each output, and it starts in two thirds of the time if it loads no
   * problem.
   */
  private static int replay(Terminal terminal, Puzzle puzzle, Path file, Limits limits) {
    byte[] bytes = readOutput(terminal, file, limits);
    if (bytes == null) {
      return Exit.REJECTED;
    }
    Judgement judgement = puzzle.check(bytes);
    terminal.say(judgement.describe());
    terminal.out().print("\n" + puzzle.replay(bytes));
    return Exit.of(judgement.verdict());
  }

  /** Null, once that has been said, if it is over the limit. */
  private static byte @Nullable [] readOutput(Terminal terminal, Path file, Limits limits) {
    byte[] bytes = terminal.read(file, limits.outputBytes());
    if (bytes == null) {
      terminal.say(
          "OLE output_limit: the output is over the limit of " + limits.outputMiB() + " MiB");
    }
    return bytes;
  }

  private static int judge(Terminal terminal, PreparedProblem prepared, Case testCase, Path file) {
    Problem problem = prepared.problem();
    if (!(problem.interaction() instanceof Interaction.Batch)) {
      throw new UsageException(
          problem.id()
              + " is "
              + problem.interaction().describe()
              + ", so it has no output to judge; give --program FILE");
    }
    byte[] bytes = readOutput(terminal, file, problem.limits());
    if (bytes == null) {
      return Exit.REJECTED;
    }
    Result result = prepared.outputs().check(testCase, Content.of(bytes));
    new Explanation(terminal).print(testCase, result, bytes);
    return Exit.of(result.verdict());
  }

  private static int run(Terminal terminal, Workbench bench, Case testCase, Program source) {
    PreparedProblem prepared = bench.timed(terminal::note);
    Explanation explanation = new Explanation(terminal);
    try (Contender contender = bench.programs().open(prepared, source)) {
      if (contender instanceof Contender.Unbuilt unbuilt) {
        return explanation.printUnbuilt(unbuilt);
      }
      Result result = contender.run(testCase);
      explanation.print(testCase, result);
      return Exit.of(result.verdict());
    }
  }

  private Case caseOf(Terminal terminal, Workbench bench) {
    Problem known = bench.untimed().problem();
    setterOptions.refuseIfBuiltIn(known);
    Optional<Case> named = Optional.empty();
    if (!input.toString().equals("-") && (!Files.exists(input) || Files.isDirectory(input))) {
      named = Optional.of(CaseLookup.called(known, Names.of(input)));
      setterOptions.refuse("on one of the problem's cases, whose answer is known");
    }
    BuiltIn builtIn = BuiltIns.of(known);
    if (builtIn != null) {
      if (answer != null) {
        throw GivenOptions.idle("--answer", SetterOptions.ON_BUILT_IN);
      }
      return named.orElseGet(
          () ->
              BuiltInRules.caseOf(
                  builtIn, terminal.readPuzzle(builtIn, input), known.cases().get(0)));
    }
    Content text = named.map(Case::input).orElseGet(() -> read(terminal, input));
    Optional<Case> own = named.or(() -> CaseLookup.withInput(known, text, Names.of(input)));
    if (answer != null) {
      return own.orElse(known.cases().get(known.cases().size() - 1))
          .withInput(text)
          .withAnswer(read(terminal, answer));
    }
    return own.orElseGet(() -> answered(terminal, bench, text));
  }

  private Case answered(Terminal terminal, Workbench bench, Content text) {
    PreparedProblem prepared = bench.timed(terminal::note);
    List<SampleProgram> solutions = prepared.problem().materials().referenceSolutions();
    if (solutions.isEmpty()) {
      throw new UsageException(
          Names.of(input)
              + " is none of the inputs of "
              + prepared.problem().id()
              + ", so its answer is not known; give --answer FILE, or --solution FILE");
    }
    try (ReferenceOracle oracle =
        new ReferenceOracle(
            prepared,
            solutions,
            bench.programs(),
            new Validators(prepared.problem(), bench.organizers(), Validators.PATIENT))) {
      Oracle.Reply reply = oracle.answer(text);
      if (reply instanceof Oracle.Refusal refusal) {
        throw new UsageException(Names.of(input) + " has no answer: " + refusal.why());
      }
      terminal.note("The answer is that of " + oracle.name() + ".");
      return ((Oracle.Answered) reply).testCase();
    }
  }

  private static Content read(Terminal terminal, Path file) {
    byte[] bytes = terminal.read(file, (int) CaseFile.MAX_BYTES);
    if (bytes == null) {
      throw new UsageException(Names.of(file) + " is over 1 GiB");
    }
    return CaseFile.AS_TEXT.apply(Content.of(bytes));
  }
}
