package jury.stress;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jury.judge.BuiltProgram;
import jury.text.Content;
import jury.text.UsageException;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Makes a failure's input smaller: first by asking the source for smaller sizes, then by
 * simplifying it.
 */
public record Shrinker(InputSupplier source, Oracle oracle, int jobs) {
  /**
   * The simplest failure that is found in time. One of time or memory stays as it is, since a
   * smaller input would only be nearer the limit.
   *
   * @throws UsageException if the answer is at fault, and not the program
   */
  public Counterexample shrink(BuiltProgram program, Counterexample found, Deadline deadline) {
    requireSoundAnswer(found.stressCase());
    if (found.result().verdict() == Verdict.TLE || found.result().verdict() == Verdict.MLE) {
      return found;
    }
    Counterexample simplest =
        simplified(program, ofSmallestSize(program, found, deadline.shareOf(2)), deadline);
    requireSoundAnswer(simplest.stressCase());
    return simplest;
  }

  private void requireSoundAnswer(StressCase stressCase) {
    Optional<String> doubt = oracle.referenceAnswerError(stressCase.testCase());
    if (doubt.isPresent()) {
      throw new UsageException(("on " + stressCase.origin() + ", " + doubt.get()).lines().toList());
    }
  }

  private Counterexample ofSmallestSize(
      BuiltProgram program, Counterexample found, Deadline deadline) {
    Counterexample smallest = found;
    while (!deadline.hasPassed()) {
      Counterexample smaller = first(program, source.smallerThan(smallest.stressCase()), deadline);
      if (smaller == null) {
        break;
      }
      smallest = smaller;
    }
    return smallest;
  }

  private Counterexample simplified(BuiltProgram program, Counterexample found, Deadline deadline) {
    Set<String> ruledOut = new HashSet<>();
    Counterexample simplest = found;
    while (!deadline.hasPassed()) {
      StressCase from = simplest.stressCase();
      List<String> tried = new ArrayList<>();
      Stream<Supplier<Optional<StressCase>>> recipes =
          oracle.simpler(from.testCase().input()).stream()
              .map(Supplier::get)
              .filter(input -> !ruledOut.contains(input.checksum()))
              .map(
                  input -> {
                    tried.add(input.checksum());
                    return () -> cut(from, input);
                  });
      Counterexample simpler = first(program, recipes.iterator(), deadline);
      if (simpler == null) {
        break;
      }
      // Only the inputs before the failing one passed. Later ones ran in parallel, and may have
      // failed too.
      ruledOut.addAll(
          tried.subList(0, tried.indexOf(simpler.stressCase().testCase().input().checksum())));
      simplest = simpler;
    }
    return simplest;
  }

  /**
   * An input that the reference cannot answer is only passed over, since nobody meant it to be one.
   */
  private Optional<StressCase> cut(StressCase from, Content input) {
    return oracle.answer(input) instanceof Oracle.Answered answered
        ? Optional.of(new StressCase(answered.testCase(), from.command(), from.size(), true))
        : Optional.empty();
  }

  private @Nullable Counterexample first(
      BuiltProgram program,
      Iterator<Supplier<Optional<StressCase>>> caseMakers,
      Deadline deadline) {
    return FailureSearch.of(List.of(program), caseMakers, deadline, jobs, () -> {})
        .get(0)
        .failure();
  }
}
