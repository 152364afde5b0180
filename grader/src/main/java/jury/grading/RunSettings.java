package jury.grading;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import jury.language.Machine;
import jury.timing.FairTiming;

/**
 * How this machine is used. No rule of a contest is among these.
 *
 * @param jobs how much is done at once
 * @param cacheBytes the most that the cache may hold; 0 for no cache
 * @param retime whether stored runs that came close to the time limit are made again
 */
public record RunSettings(
    int jobs, boolean confined, long cacheBytes, boolean retime, Map<String, String> environment) {

  /** A machine to examine, on which no contest is graded. The caller closes it. */
  public Machine machine() {
    return machine(FairTiming.Goal.TIMES, List::of);
  }

  /** A machine on which no program can see the hidden paths. The caller closes it. */
  Machine machine(FairTiming.Goal goal, Supplier<List<Path>> hidden) {
    return new Machine(
        new Machine.Options(confined, cacheBytes, retime, goal, environment, hidden));
  }
}
