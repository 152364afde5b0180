package jury.grading;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import jury.benchmark.ProgramTimes;
import jury.benchmark.SpeedRanking;
import jury.benchmark.StoppingRule;
import jury.judge.BuiltProgram;
import jury.judge.PreparedProblem;
import jury.judge.ProgramJudge;
import jury.language.Language;
import jury.language.Machine;
import jury.language.Program;
import jury.parallel.Listener;
import jury.problem.Case;
import jury.result.CaseResult;
import org.jspecify.annotations.Nullable;

/**
 * Measures programs on one problem, one run at a time. In a round each case in turn is given to all
 * the programs, in a new random order, so that all meet the same machine. Every run is judged. The
 * first round only checks and warms up.
 */
public final class BenchRun implements AutoCloseable {
  /** The empty programs run beside this many of a round's cases. */
  private static final int EMPTY_RUNS = 5;

  private final Grader grader;
  private final PreparedProblem prepared;
  private final List<Case> cases;
  private final Machine machine;
  private final List<Contender> running = new ArrayList<>();
  private final List<Failure> failures = new ArrayList<>();
  private final Map<String, Optional<EmptyProgram>> emptyByLanguage = new HashMap<>();

  /**
   * The rejection that took a program out.
   *
   * @param failedBuild null if the program was built
   * @param run how often it had been given that case, this time included
   */
  public record Failure(
      String name,
      BuiltProgram.@Nullable FailedBuild failedBuild,
      Case testCase,
      CaseResult result,
      int run) {}

  /**
   * What came of the measuring.
   *
   * @param ranking null if every program failed
   */
  public record Result(@Nullable SpeedRanking ranking, List<Failure> failures) {}

  /** A program that has not failed so far. */
  private final class Contender {
    final String name;
    final Language language;
    final BuiltProgram built;
    final List<Double> samples = new ArrayList<>();
    final long[] roundMicros = new long[cases.size()];
    final long[] totalMicros = new long[cases.size()];
    long peakKiB;

    Contender(String name, Language language, BuiltProgram built) {
      this.name = name;
      this.language = language;
      this.built = built;
    }

    CaseResult run(int index) {
      long before = built.cpuMicros();
      CaseResult result = built.run(cases.get(index));
      roundMicros[index] = built.cpuMicros() - before;
      peakKiB = Math.max(peakKiB, requireNonNullElse(result.peakKiB(), 0L));
      return result;
    }

    void countRound() {
      samples.add(LongStream.of(roundMicros).sum() / 1000.0);
      for (int index = 0; index < cases.size(); index++) {
        totalMicros[index] += roundMicros[index];
      }
    }

    ProgramTimes times() {
      List<ProgramTimes.CaseTime> byCase =
          IntStream.range(0, cases.size())
              .mapToObj(
                  index ->
                      new ProgramTimes.CaseTime(
                          cases.get(index).input().size(),
                          totalMicros[index] / 1000.0 / samples.size()))
              .toList();
      Double empty = emptyProgram(language).map(each -> each.millisFor(cases.size())).orElse(null);
      return new ProgramTimes(name, language.name(), samples, byCase, peakKiB, empty);
    }
  }

  private BenchRun(ProblemGrader problemGrader) {
    grader = problemGrader.grader;
    prepared = problemGrader.timed();
    cases = prepared.problem().cases();
    machine = grader.machine.forMeasuring();
  }

  /** The budget is for the rounds that count. The round under way when it ends is finished. */
  public static Result measure(
      ProblemGrader problemGrader, Map<String, Program> programs, Duration budget) {
    try (BenchRun bench = new BenchRun(problemGrader)) {
      bench.build(programs);
      bench.check(budget);
      bench.repeat(budget);
      List<ProgramTimes> times = bench.running.stream().map(Contender::times).toList();
      return new Result(
          times.isEmpty() ? null : SpeedRanking.of(bench.prepared.problem().id(), times),
          bench.failures);
    }
  }

  private void build(Map<String, Program> programs) {
    ProgramJudge judge = grader.programs.on(machine);
    grader.workers.map(
        List.copyOf(programs.entrySet()),
        programs.size(),
        each ->
            new Contender(
                each.getKey(), each.getValue().language(), judge.open(prepared, each.getValue())),
        running::add);
  }

  private void check(Duration budget) {
    long start = System.nanoTime();
    try (Listener.Task task = grader.listener.start("Checking", cases.size())) {
      for (int index = 0; index < cases.size(); index++) {
        runCase(index, 1);
        task.step();
      }
    }
    Duration least =
        Duration.ofNanos(System.nanoTime() - start).multipliedBy(StoppingRule.LEAST_ROUNDS);
    if (!running.isEmpty() && least.compareTo(budget) > 0) {
      grader.listener.note(
          "An interval needs "
              + StoppingRule.LEAST_ROUNDS
              + " rounds, which may take "
              + (least.toSeconds() + 1)
              + " s and so overrun the budget. Fewer programs or cases would take less.");
    }
    running.forEach(each -> emptyProgram(each.language));
  }

  private void repeat(Duration budget) {
    long start = System.nanoTime();
    try (Listener.Task task =
        grader.listener.start("Measuring (s)", Math.max(1, budget.toSeconds()))) {
      Duration spent = Duration.ZERO;
      for (int run = 2; !isEnough(spent.compareTo(budget) >= 0); run++) {
        renewSandboxes();
        for (int index = 0; index < cases.size(); index++) {
          runCase(index, run);
          if (index < EMPTY_RUNS) {
            emptyByLanguage.values().forEach(empty -> empty.ifPresent(EmptyProgram::run));
          }
        }
        running.forEach(Contender::countRound);
        spent = Duration.ofNanos(System.nanoTime() - start);
        task.stepTo(Math.min(spent.toSeconds(), budget.toSeconds()));
      }
    }
  }

  /**
   * The same program can be steadily a few percent slower in one sandbox than in another. With new
   * ones for each round that is noise, which the interval shows, and no bias.
   */
  private void renewSandboxes() {
    running.forEach(each -> each.built.releaseSandboxes());
    emptyByLanguage.values().forEach(empty -> empty.ifPresent(EmptyProgram::releaseSandboxes));
  }

  private boolean isEnough(boolean budgetIsSpent) {
    return running.isEmpty()
        || StoppingRule.isEnough(
            running.stream().map(each -> each.samples).toList(), budgetIsSpent);
  }

  private void runCase(int index, int run) {
    List<Contender> order = new ArrayList<>(running);
    Collections.shuffle(order);
    for (Contender each : order) {
      CaseResult result = each.run(index);
      if (result.failed()) {
        BuiltProgram.FailedBuild unbuilt =
            each.built instanceof BuiltProgram.FailedBuild failed ? failed : null;
        failures.add(new Failure(each.name, unbuilt, cases.get(index), result, run));
        running.remove(each);
        each.built.close();
      }
    }
  }

  private Optional<EmptyProgram> emptyProgram(Language language) {
    return emptyByLanguage.computeIfAbsent(
        language.id(), id -> EmptyProgram.build(machine, language, prepared.problem().limits()));
  }

  @Override
  public void close() {
    running.forEach(each -> each.built.close());
    emptyByLanguage.values().forEach(empty -> empty.ifPresent(EmptyProgram::close));
  }
}
