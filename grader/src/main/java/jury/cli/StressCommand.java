package jury.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BooleanSupplier;
import jury.audit.Hunt;
import jury.audit.StressInputs;
import jury.builtin.BuiltIn;
import jury.builtin.Puzzle;
import jury.contest.BuiltIns;
import jury.format.ProgramFolder;
import jury.judge.RunVerdicts;
import jury.language.Build;
import jury.language.Languages;
import jury.language.Machine;
import jury.language.Program;
import jury.language.ProgramFinder;
import jury.language.ProgramRunner;
import jury.problem.Limits;
import jury.text.Names;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Hunt for an input that a program fails, shrink it and explain it.")
final class StressCommand implements Subcommand {
  private static final double MAX_SECONDS = 7 * 24 * 3600;

  @Parameters(index = "0", paramLabel = "ID", description = "pots or ttwo.")
  private String id;

  @Parameters(
      index = "1",
      paramLabel = "PROGRAM",
      description = "A source file, or a folder of them.")
  private Path source;

  @Option(names = "--all", description = "Run every legal input, the simplest first. Pots only.")
  private boolean all;

  @Option(
      names = "--budget",
      paramLabel = "SECONDS",
      description = "How long to search, and at most as long again to shrink. Default: 30.")
  private double budget = 30;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Repeats an earlier search. Default: a random one.")
  private long seed = ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Write the failing input to this file.")
  private @Nullable Path out;

  @Mixin private Jobs jobs;
  @Mixin private LimitOptions limitOptions;
  @Mixin private RunOptions runOptions;

  @Override
  public int run(Terminal terminal) {
    BuiltIn builtIn = BuiltIns.named(id);
    Collection<Puzzle> everyInput = all ? builtIn.everyInput() : null;
    if (!(budget > 0 && budget <= MAX_SECONDS)) {
      throw new UsageException("--budget is in seconds, and must be above 0 and at most a week");
    }
    Limits limits = limitOptions.limits();
    Program program = program();
    try (Machine machine = runOptions.machine(terminal, List.of(), List.of())) {
      Build build = machine.build(program, limits);
      if (build instanceof Build.Refused && program.fuller() != null) {
        build = machine.build(program.fuller(), limits);
      }
      if (!(build instanceof Build.Ready ready)) {
        terminal.say(RunVerdicts.unbuilt(build).describe());
        terminal.sayLines(build instanceof Build.Refused refused ? refused.message() : "");
        return Exit.REJECTED;
      }
      try (ProgramRunner runner = machine.openUncached(ready, limits)) {
        Hunt hunt = new Hunt(builtIn, runner, jobs.count());
        Hunt.Failure failure =
            everyInput == null
                ? search(terminal, hunt, builtIn)
                : exhaust(terminal, hunt, everyInput);
        if (failure != null) {
          explain(terminal, failure);
        }
        return failure == null ? Exit.DONE : Exit.REJECTED;
      }
    }
  }

  private Program program() {
    Languages languages = new Languages(limitOptions.languageChanges());
    ProgramFinder finder =
        new ProgramFinder(languages, ProgramFolder.withNeighbours(source, languages));
    List<String> found = finder.choose(List.of(Names.fold(id)));
    if (found.size() != 1) {
      throw new UsageException(
          Names.of(source)
              + (found.isEmpty()
                  ? " is in no known language; add one with --languages"
                  : " holds several programs; name one: " + Text.some(found)));
    }
    if (out != null
        && (languages.isSource(Names.last(out))
            || Files.isDirectory(out)
            || !Files.isWritable(requireNonNull(out.toAbsolutePath().getParent())))) {
      throw new UsageException(
          "cannot write an input to "
              + Names.of(out)
              + "; give --out a name such as failing.in, in a folder that you can write to");
    }
    return finder.programFrom(found.get(0));
  }

  private Hunt.@Nullable Failure search(Terminal terminal, Hunt hunt, BuiltIn builtIn) {
    Hunt.Failure found;
    long start = System.nanoTime();
    try (Progress progress = new Progress(terminal, "Searching (s)", (long) Math.ceil(budget))) {
      found =
          hunt.first(
              new StressInputs(builtIn, seed),
              timeLeft(),
              () -> progress.stepTo(Duration.ofNanos(System.nanoTime() - start).toSeconds()));
    }
    if (found == null) {
      terminal.say(
          "No failure on "
              + Text.count(hunt.runs(), "input")
              + " in "
              + Text.number(budget)
              + " s (seed "
              + seed
              + ").");
      return null;
    }
    terminal.note(
        "Found a failure after "
            + Text.count(hunt.runs(), "run")
            + " (seed "
            + seed
            + "). Shrinking it.");
    return hunt.shrink(found, timeLeft());
  }

  private static Hunt.@Nullable Failure exhaust(
      Terminal terminal, Hunt hunt, Collection<Puzzle> inputs) {
    Hunt.Failure found;
    try (Progress progress = new Progress(terminal, "Running", inputs.size())) {
      found = hunt.first(inputs.iterator(), () -> true, progress::step);
    }
    if (found == null) {
      terminal.say("The program is right on all " + hunt.runs() + " legal inputs.");
    }
    return found;
  }

  private BooleanSupplier timeLeft() {
    long start = System.nanoTime();
    return () -> System.nanoTime() - start < budget * 1e9;
  }

  private void explain(Terminal terminal, Hunt.Failure failure) {
    terminal.say("The program fails on this input:");
    terminal.out().print("\n" + failure.puzzle().input() + "\n");
    CheckCommand.explain(terminal, failure.puzzle(), failure.judgement(), failure.output());
    if (out != null) {
      try {
        Files.writeString(out, failure.puzzle().input());
      } catch (IOException e) {
        throw UsageException.cannot("write", out, e);
      }
      terminal.note("Wrote the input to " + Names.of(out) + ".");
    }
  }
}
