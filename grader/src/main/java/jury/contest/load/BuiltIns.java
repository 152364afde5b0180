package jury.contest.load;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jury.builtin.BuiltInProblem;
import jury.builtin.BuiltInRules;
import jury.builtin.GeneratedCase;
import jury.builtin.pots.Pots;
import jury.builtin.ttwo.Ttwo;
import jury.contest.rules.ProblemOverrides;
import jury.language.Languages;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Materials;
import jury.problem.Problem;
import jury.text.Content;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** The one list of built-in problems. */
public final class BuiltIns {
  public static final List<BuiltInProblem> ALL = List.of(new Pots(), new Ttwo());

  private static final long PUBLIC_SEED = 1;

  private BuiltIns() {}

  /** The problem of this id, in any letter case; null if there is none. */
  public static @Nullable BuiltInProblem find(@Nullable String id) {
    for (BuiltInProblem builtIn : ALL) {
      if (builtIn.id().equalsIgnoreCase(id)) {
        return builtIn;
      }
    }
    return null;
  }

  /** A built-in problem whose cases are the statement's example, and so many of the public seed. */
  public static Problem problemWithoutFolder(
      BuiltInProblem builtIn, int generated, ProblemOverrides rules, Languages languages) {
    List<Case> cases = new ArrayList<>();
    cases.add(unanswered("example", builtIn.sample().input()));
    if (generated > 0) {
      for (GeneratedCase each : builtIn.generate(PUBLIC_SEED, generated)) {
        cases.add(unanswered("generated-" + cases.size(), each.input()));
      }
    }
    Problem bare = Problem.of(builtIn.id(), Path.of(builtIn.id()), cases, Materials.NONE);
    return rules.applyTo(BuiltInRules.apply(builtIn, bare), languages);
  }

  private static Case unanswered(String id, String input) {
    return Case.of(id, Content.of(input), Case.NO_ANSWER, Checker.Comparison.TOKENS);
  }

  public static BuiltInProblem named(String id) {
    BuiltInProblem builtIn = find(id);
    if (builtIn == null) {
      throw new UsageException(
          "there is no built-in problem \""
              + id
              + "\"; use "
              + ALL.stream().map(BuiltInProblem::id).collect(joining(" or ")));
    }
    return builtIn;
  }
}
