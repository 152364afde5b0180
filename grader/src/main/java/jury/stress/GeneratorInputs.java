package jury.stress;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jury.builtin.SplitMix64;
import jury.config.Keys;
import jury.judge.JuryProgramBuilder;
import jury.judge.RunVerdicts;
import jury.language.ProgramRunner;
import jury.problem.Generator;
import jury.problem.Limits;
import jury.problem.Problem;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.storage.CaseFile;
import jury.text.Content;
import jury.text.Text;
import jury.text.UsageException;
import jury.verdict.Judgement;

/**
 * The inputs that the organizer's generator prints. One that is not legal, or has no answer, ends
 * the search.
 */
public final class GeneratorInputs implements InputSupplier {
  /** For the generator and the validators. They are short, so that one that hangs is soon named. */
  public static final Limits LIMITS = new Limits(5000, 2048, 64);

  /** After so many repeats for each new input, a generator is suspected of ignoring its seed. */
  private static final int SUSPICIOUS_REPEATS = 50;

  /**
   * How many inputs of smaller sizes a program must pass before a failure is taken to be the
   * smallest.
   */
  private static final int SMALLER_TRIES = 300;

  private static final int REMEMBERED_INPUTS = 200_000;

  private final String problem;
  private final Generator generator;
  private final Oracle oracle;
  private final ProgramRunner runner;
  private final Map<String, Content> files;
  private final long seed;
  private final AtomicInteger top;
  private final AtomicInteger largestAnswered = new AtomicInteger();
  private final AtomicLong repeats = new AtomicLong();
  private final Set<String> seen = ConcurrentHashMap.newKeySet();

  public GeneratorInputs(
      Problem problem,
      Generator generator,
      Oracle oracle,
      JuryProgramBuilder juryPrograms,
      long seed) {
    this.problem = problem.id();
    this.generator = generator;
    this.oracle = oracle;
    this.seed = seed;
    runner = juryPrograms.require(problem, generator.program(), LIMITS, Execution::succeeded);
    files =
        Invocation.contents(
            generator.program().sources().own().size() > 1
                ? generator.program().sources().own()
                : Map.of());
    top = new AtomicInteger(generator.takesSize() ? generator.maxSize() : generator.minSize());
  }

  @Override
  public Iterator<Supplier<Optional<StressCase>>> caseMakers() {
    return caseMakers(seed, Integer.MAX_VALUE, this::isNew).iterator();
  }

  @Override
  public Iterator<Supplier<Optional<StressCase>>> smallerThan(StressCase stressCase) {
    if (stressCase.size() <= generator.minSize()) {
      return Collections.emptyIterator();
    }
    Set<String> tried = ConcurrentHashMap.newKeySet();
    return caseMakers(31 * seed + stressCase.size(), stressCase.size() - 1, tried::add)
        .limit(SMALLER_TRIES)
        .iterator();
  }

  @Override
  public List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (generator.takesSize()) {
      remarks.add(
          "Sizes went from " + generator.minSize() + " to " + largestAnswered + whyNoLarger());
    }
    if (repeats.get() > (long) SUSPICIOUS_REPEATS * seen.size()) {
      remarks.add(
          "The generator printed only "
              + Text.count(seen.size(), "different input")
              + ". Does it use its seed?");
    }
    if (!oracle.vets()) {
      remarks.add(
          "No validator has vetted the inputs, so they are legal only if the generator is right.");
    }
    return remarks;
  }

  private String whyNoLarger() {
    if (top.get() < generator.maxSize()) {
      return ", above which the reference solution is too slow.";
    }
    if (largestAnswered.get() < generator.maxSize()) {
      return ", of " + generator.maxSize() + "; a longer search would go further.";
    }
    return generator.maxSize() == Generator.USUAL_MAX_SIZE
        ? "; for larger ones, give --max-size."
        : ".";
  }

  private boolean isNew(String checksum) {
    boolean fresh = seen.size() < REMEMBERED_INPUTS ? seen.add(checksum) : !seen.contains(checksum);
    repeats.addAndGet(fresh ? 0 : 1);
    return fresh;
  }

  /** A generator's seed fits an int, in any language. */
  private Stream<Supplier<Optional<StressCase>>> caseMakers(
      long start, int largest, Predicate<String> isNew) {
    SizeSchedule sizes = new SizeSchedule(start, generator.minSize());
    SplitMix64 seeds = new SplitMix64(~start);
    return Stream.generate(
        () -> {
          int own = seeds.between(1, 999_999_999);
          int size = sizes.next(Math.min(largest, top.get()));
          return () -> make(own, size, isNew);
        });
  }

  private Optional<StressCase> make(int own, int size, Predicate<String> isNew) {
    List<String> arguments = generator.argumentsFor(own, size);
    String command = generator.program().name() + " " + String.join(" ", arguments);
    Content input = print(arguments, command, size);
    if (!isNew.test(input.checksum())) {
      return Optional.empty();
    }
    Oracle.OracleResult reply = oracle.answer(input);
    if (reply instanceof Oracle.Answered answered) {
      largestAnswered.accumulateAndGet(size, Math::max);
      return Optional.of(new StressCase(answered.testCase(), command, size, false));
    }
    if (reply instanceof Oracle.Unanswered unanswered) {
      if (unanswered.tooSlow() && size > generator.minSize()) {
        top.accumulateAndGet(Math.max(generator.minSize(), size - 1 - size / 4), Math::min);
        return Optional.empty();
      }
      throw fault("on the input of " + command + ", " + unanswered.why(), size);
    }
    throw fault(
        "the generator's input is not legal, as "
            + command
            + " prints it: "
            + ((Oracle.Illegal) reply).why(),
        size);
  }

  private Content print(List<String> arguments, String command, int size) {
    try (Execution run = runner.run(new Invocation(arguments, Content.EMPTY, files, List.of()))) {
      Judgement failure = RunVerdicts.generatorFailure(run, runner.language(), LIMITS);
      if (failure != null || run.stdout().size() == 0) {
        throw fault(
            "the generator failed: "
                + command
                + " "
                + (failure == null ? "printed nothing" : failure.message()),
            size);
      }
      return Content.of(CaseFile.AS_TEXT.apply(run.stdout()).bytes());
    }
  }

  private UsageException fault(String what, int size) {
    List<String> lines = (problem + ": " + what).lines().toList();
    if (!generator.takesSize()) {
      return new UsageException(lines);
    }
    return new UsageException(
        lines,
        Keys.MIN_SIZE.remedy("if a size of " + size + " is too small for the problem", "N"),
        Keys.MAX_SIZE.remedy("if it is too large", "N"));
  }
}
