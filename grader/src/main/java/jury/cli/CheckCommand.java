package jury.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
import jury.text.Text;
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
  public int run(Terminal terminal) {
    if ((output == null) == (program == null)) {
      throw new UsageException(
          "give either an OUTPUT to judge, or --program FILE to run; see jury check --help");
    }
    BuiltIn builtIn = BuiltIns.find(problem.toString());
    if (builtIn != null && output != null) {
      return replay(terminal, terminal.readPuzzle(builtIn, input), output);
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
  private static int replay(Terminal terminal, Puzzle puzzle, Path file) {
    byte[] bytes = readOutput(terminal, file, Limits.DEFAULT);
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
    boolean isFile = Files.exists(input);
    Optional<Case> named =
        known.cases().stream()
            .filter(
                each ->
                    !isFile
                        && Stream.of(each.id(), Names.fileName(each.id()))
                            .anyMatch(input.toString()::equals))
            .findFirst();
    if (named.isEmpty() && !isFile && !input.toString().equals("-")) {
      throw new UsageException(
          Names.of(input)
              + " is neither a file nor a case of "
              + known.id()
              + ", which has "
              + Text.some(known.cases().stream().map(Case::id).toList()));
    }
    BuiltIn builtIn = BuiltIns.of(known);
    if (builtIn != null) {
      return named.orElseGet(
          () ->
              BuiltInRules.caseOf(
                  builtIn, terminal.readPuzzle(builtIn, input), known.cases().get(0)));
    }
    Content text = named.map(Case::input).orElseGet(() -> read(terminal, input));
    Optional<Case> own =
        named.or(
            () ->
                known.cases().stream()
                    .filter(each -> each.input().hasSameBytesAs(text))
                    .findFirst());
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
