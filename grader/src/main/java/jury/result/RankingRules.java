package jury.result;

import static java.util.Objects.requireNonNull;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How the standings follow from the results.
 *
 * @param rounds in their order; none, if the contest is not made of rounds
 * @param tieBreaks the ids of rounds and problems, or {@link #LAST_SOLVED}, in the order of use
 * @param divisions the public column that gives each contestant's division
 * @param awards of which a contestant gets the first that fits
 */
@RecordBuilder
public record RankingRules(
    Method method,
    List<Round> rounds,
    List<String> tieBreaks,
    @Nullable String divisions,
    List<Award> awards)
    implements RankingRulesBuilder.With {

  /** Those of a contest that states none. */
  public static final RankingRules DEFAULT =
      new RankingRules(Method.POINTS, List.of(), List.of(), null, List.of());

  /** The tie-break of {@code icpc} that prefers whoever solved their last problem earlier. */
  public static final String LAST_SOLVED = "last_solved";

  /** A way of ranking. */
  public enum Method {
    POINTS,
    ICPC;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * One of the contests that are added up.
   *
   * @param problems their ids in the report, such as {@code day1/sum}
   * @param attemptRules null if none is stated
   */
  public record Round(
      String id,
      @Nullable String title,
      List<String> problems,
      @Nullable AttemptRulesRecord attemptRules) {
    public Round {
      requireNonNull(id, "a round lacks its id");
      requireNonNull(problems, "a round lacks its problems");
    }
  }

  /**
   * An award, with exactly one of three conditions.
   *
   * @param top the worst rank that earns it
   * @param topShare the same as a share of the field, up to 1
   * @param score the least total that earns it
   */
  public record Award(
      String name, @Nullable Integer top, @Nullable Double topShare, @Nullable Double score) {
    public Award {
      requireNonNull(name, "an award lacks its name");
    }
  }

  public RankingRules {
    requireNonNull(method, "the rules of the standings lack their method");
    requireNonNull(rounds, "the rules of the standings lack their rounds");
    requireNonNull(tieBreaks, "the rules of the standings lack their tie-breaks");
    requireNonNull(awards, "the rules of the standings lack their awards");
  }

  public boolean isIcpc() {
    return method == Method.ICPC;
  }

  /** The problems of the round with this id, or else the problem that has it. */
  public List<String> problemsOf(String roundOrProblem) {
    for (Round round : rounds) {
      if (round.id().equals(roundOrProblem)) {
        return round.problems();
      }
    }
    return List.of(roundOrProblem);
  }
}
