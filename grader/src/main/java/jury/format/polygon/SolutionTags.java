package jury.format.polygon;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import jury.problem.Expectation;
import jury.problem.Expectation.Bound;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** What a solution's tags expect of it. */
final class SolutionTags {
  private SolutionTags() {}

  /** None for a solution that is not to be run, or that is meant to break the checker. */
  static List<Expectation> expectations(Xml solution, Testset testset) {
    // Where no score is full, a rejected solution may be one that only earns less.
    if (solution.attribute("tag").equals("rejected") && TestGroups.isScoredByChecker(testset)) {
      return List.of(allows(null, Bound.NONE, Expectation.ANY));
    }
    Expectation whole = expectation(solution.attribute("tag"), null);
    if (whole == null) {
      return List.of();
    }
    List<Expectation> expectations = new ArrayList<>(List.of(whole));
    for (Xml extra : solution.all("extra-tags/extra-tag")) {
      String group = extra.attribute("group");
      String cases =
          IntStream.range(0, testset.cases().size())
              .filter(
                  index ->
                      group.isEmpty()
                          ? extra.attribute("testset").equals(testset.xml().attribute("name"))
                          : group.equals(testset.tests().get(index).attribute("group")))
              .mapToObj(index -> Pattern.quote(testset.cases().get(index).id()))
              .collect(joining("|"));
      Optional.ofNullable(expectation(extra.attribute("tag"), Pattern.compile(cases)))
          .ifPresent(expectations::add);
    }
    return expectations;
  }

  /** Too much memory counts as a crash here. */
  private static @Nullable Expectation expectation(String tag, @Nullable Pattern scope) {
    return switch (tag) {
      case "main", "accepted" -> allows(scope, Bound.LOWER, Set.of(Verdict.AC));
      case "wrong-answer", "presentation-error" -> failsBy(scope, Bound.NONE, Verdict.WA);
      case "time-limit-exceeded" -> failsBy(scope, Bound.UPPER, Verdict.TLE);
      case "memory-limit-exceeded", "runtime-error" -> failsBy(scope, Bound.NONE, Verdict.RTE);
      case "time-limit-exceeded-or-memory-limit-exceeded" ->
          failsBy(scope, Bound.NONE, Verdict.TLE, Verdict.RTE);
      case "rejected" -> failsBy(scope, Bound.NONE, Verdict.WA, Verdict.TLE, Verdict.RTE);
      case "time-limit-exceeded-or-accepted" ->
          allows(scope, Bound.NONE, Set.of(Verdict.AC, Verdict.TLE));
      default -> null;
    };
  }

  private static Expectation allows(@Nullable Pattern scope, Bound bound, Set<Verdict> verdicts) {
    return new Expectation(scope, verdicts, Expectation.ANY, null, null, bound);
  }

  private static Expectation failsBy(@Nullable Pattern scope, Bound bound, Verdict... failures) {
    return new Expectation(
        scope, EnumSet.of(Verdict.AC, failures), Set.of(failures), null, null, bound);
  }
}
