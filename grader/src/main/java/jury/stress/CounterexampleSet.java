package jury.stress;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import jury.judge.BuiltProgram;
import jury.parallel.OrderedParallel;
import jury.result.CaseResult;

/**
 * A few small cases that break every program that a search broke.
 *
 * @param failures for each program, its failure on one of the cases; empty if it passes them all
 */
public record CounterexampleSet(List<StressCase> cases, List<Optional<Counterexample>> failures) {
  /** A program that already fails one of the shrunk cases needs none of its own. */
  public static CounterexampleSet of(
      List<BuiltProgram> programs,
      List<FailureSearch.SearchResult> searches,
      Shrinker shrinker,
      Deadline deadline) {
    List<Integer> waiting =
        IntStream.range(0, programs.size())
            .filter(index -> searches.get(index).failure() != null)
            .boxed()
            .sorted(
                comparingLong(
                    index -> requireNonNull(searches.get(index).failure()).stressCase().bytes()))
            .collect(toCollection(ArrayList::new));
    List<Map<Integer, Counterexample>> byCase = new ArrayList<>();
    while (!waiting.isEmpty()) {
      int owner = waiting.get(0);
      Counterexample own =
          shrinker.shrink(
              programs.get(owner),
              requireNonNull(searches.get(owner).failure()),
              deadline.shareOf(waiting.size()));
      Map<Integer, Counterexample> broken =
          everybodyOn(own.stressCase(), programs, shrinker.jobs());
      broken.put(owner, own);
      byCase.add(broken);
      waiting.removeAll(broken.keySet());
    }
    return cover(byCase, programs.size());
  }

  /** Even a program that the search did not break may not have come as far as this input. */
  private static Map<Integer, Counterexample> everybodyOn(
      StressCase stressCase, List<BuiltProgram> programs, int jobs) {
    List<CaseResult> results = new ArrayList<>();
    OrderedParallel.map(
        programs,
        jobs,
        programs.size(),
        program -> {
          CaseResult result = FailureSearch.judged(program, stressCase);
          program.releaseSandboxes();
          return result;
        },
        results::add);
    Map<Integer, Counterexample> broken = new HashMap<>();
    for (int index = 0; index < results.size(); index++) {
      if (programs.get(index).failsReproducibly(results.get(index))) {
        broken.put(index, new Counterexample(stressCase, results.get(index)));
      }
    }
    return broken;
  }

  /** Takes the case that breaks the most who are left, again and again. */
  private static CounterexampleSet cover(List<Map<Integer, Counterexample>> byCase, int programs) {
    List<StressCase> cases = new ArrayList<>();
    Map<Integer, Counterexample> covered = new HashMap<>();
    while (byCase.stream().anyMatch(broken -> !broken.isEmpty())) {
      Map<Integer, Counterexample> best = Collections.max(byCase, comparingInt(Map::size));
      cases.add(best.values().iterator().next().stressCase());
      covered.putAll(best);
      byCase.forEach(broken -> broken.keySet().removeAll(covered.keySet()));
    }
    return new CounterexampleSet(
        cases,
        IntStream.range(0, programs)
            .mapToObj(index -> Optional.ofNullable(covered.get(index)))
            .toList());
  }
}
