package jury.contest.load;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import jury.builtin.BuiltInProblem;
import jury.builtin.BuiltInRules;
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

  /** A built-in problem with no folder, whose only case is the statement's example. */
  public static Problem sampleOnlyProblem(
      BuiltInProblem builtIn, ProblemOverrides rules, Languages languages) {
    Case example =
        Case.of(
            "example",
            Content.of(builtIn.sample().input()),
            Case.NO_ANSWER,
            Checker.Comparison.TOKENS);
    Problem bare =
        Problem.of(builtIn.id(), Path.of(builtIn.id()), List.of(example), Materials.NONE);
    return rules.applyTo(BuiltInRules.apply(builtIn, bare), languages);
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
