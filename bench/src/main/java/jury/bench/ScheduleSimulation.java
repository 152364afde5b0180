package jury.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import jury.parallel.Lookahead;
import jury.parallel.Turns;
import jury.parallel.Workers;
import jury.problem.Limits;
import jury.timing.FairTiming;
import jury.timing.Slowdown;

/**
 * Replays a report's runs through the grader's own scheduler, on more cores than there are: each
 * build and run is a sleep. It shows what the scheduling loses, and nothing of what a real machine
 * with so many cores would.
 *
 * <p>Arguments: the report, the milliseconds of a build, the gauge's reading, and numbers of cores.
 */
public final class ScheduleSimulation {
  private static final int SPEED_UP_OF_THE_CLOCK = 4;
  private static final long NEVER_ENDS = Long.MAX_VALUE;

  private final Turns turns = new Turns();
  private final AtomicLong workMillis = new AtomicLong();
  private final AtomicLong repeats = new AtomicLong();
  private final Workers workers;
  private final Slowdown slowdown;
  private final long buildMillis;

  /** The times that its runs need; none if it does not compile. */
  private record Program(Limits limits, List<Long> runMillis) {}

  private record Steady(int processors, double now) implements Slowdown {
    @Override
    public Watch watch() {
      return () -> now;
    }
  }

  private ScheduleSimulation(int cores, double reading, long buildMillis) {
    this.workers = new Workers(cores);
    this.slowdown = new Steady(cores, reading);
    this.buildMillis = buildMillis;
  }

  public static void main(String[] arguments) throws IOException {
    List<List<Program>> field = read(new ObjectMapper().readTree(new File(arguments[0])));
    long buildMillis = Long.parseLong(arguments[1]);
    ScheduleSimulation single = new ScheduleSimulation(1, 1, buildMillis);
    single.grade(field);
    System.out.printf(
        "1 core: %.1f s, %d repeats%n", single.workMillis.get() / 1e3, single.repeats.get());
    for (String cores : List.of(arguments).subList(3, arguments.length)) {
      ScheduleSimulation many =
          new ScheduleSimulation(
              Integer.parseInt(cores), Double.parseDouble(arguments[2]), buildMillis);
      long start = System.nanoTime();
      many.grade(field);
      double millis = (System.nanoTime() - start) / 1e6 * SPEED_UP_OF_THE_CLOCK;
      double speedUp = single.workMillis.get() / millis;
      System.out.printf(
          "%s cores: %.1f s, %d repeats; %.1f times as fast, %.0f%% of the ideal%n",
          cores, millis / 1e3, many.repeats.get(), speedUp, 100 * speedUp / many.workers.count());
    }
  }

  private void grade(List<List<Program>> field) {
    workers.map(
        field,
        field.size(),
        programs -> each(programs.size(), at -> grade(programs.get(at))),
        done -> {});
  }

  private boolean grade(Program program) {
    turns.amongOthers(() -> spend(buildMillis));
    FairTiming timing =
        new FairTiming(turns, () -> slowdown, program.limits(), FairTiming.Goal.VERDICTS);
    return each(
        program.runMillis().size(),
        at ->
            timing.run(
                cutOff -> attempt(program, at, cutOff), repeated -> repeats.incrementAndGet()));
  }

  private FairTiming.Attempt<Boolean> attempt(Program program, int at, long cutOff) {
    // The runner looks at a run every 10 ms.
    long millis = Math.min(program.runMillis().get(at), cutOff + 10);
    boolean over = millis > program.limits().timeMillis();
    return new FairTiming.Attempt<>(
        spend(millis),
        over ? FairTiming.TimingStatus.OVER_TIME : FairTiming.TimingStatus.SETTLED,
        millis);
  }

  private boolean each(int count, IntFunction<Boolean> work) {
    List<Integer> order = IntStream.range(0, count).boxed().toList();
    try (Lookahead<Boolean> lookahead = new Lookahead<>(workers, order, work, result -> false)) {
      order.forEach(at -> lookahead.get(at, true));
    }
    return true;
  }

  /** One core's time is the sum of its work, so it need not sleep. */
  private boolean spend(long millis) {
    workMillis.addAndGet(millis);
    long end =
        System.nanoTime() + (workers.count() == 1 ? 0 : millis * 1_000_000 / SPEED_UP_OF_THE_CLOCK);
    for (long left; (left = end - System.nanoTime()) > 0; ) {
      LockSupport.parkNanos(left);
    }
    return true;
  }

  private static List<List<Program>> read(JsonNode report) {
    List<List<Program>> field = new ArrayList<>();
    for (JsonNode contestant : report.get("contestants")) {
      List<Program> programs = new ArrayList<>();
      for (int at = 0; at < report.get("problems").size(); at++) {
        JsonNode graded = contestant.get("problems").get(at);
        Limits limits =
            Limits.DEFAULT.withTimeMillis(
                report.get("problems").get(at).at("/rules/timeMillis").asLong());
        if (graded.has("program")) {
          programs.add(
              new Program(
                  limits,
                  graded
                      .get("results")
                      .valueStream()
                      .filter(result -> result.has("cpuMillis"))
                      .map(result -> neededMillis(result, limits))
                      .toList()));
        }
      }
      field.add(programs);
    }
    return field;
  }

  /**
   * A run that was stopped is taken to be endless. Only a repeat is stopped at 1.3 limits, and its
   * first run had ended below two.
   */
  private static long neededMillis(JsonNode result, Limits limits) {
    long millis = result.get("cpuMillis").asLong();
    double share = (double) millis / limits.timeMillis();
    if (!result.path("message").asText().startsWith("used over")) {
      return millis;
    }
    return share >= 1.3 && share < 1.35 ? Math.round(1.65 * limits.timeMillis()) : NEVER_ENDS;
  }
}
