package jury.format.dmoj;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.format.LineChecks;
import jury.format.LineComparison;
import jury.format.LineComparison.Rule;
import jury.problem.Checker;
import jury.problem.ScoreNode;
import jury.text.Text;
import jury.text.Tokens;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;

/** Those of DMOJ's checkers that are no plain comparison. */
final class StockCheckers {
  static final Checker SORTED =
      LineChecks.inAnyOrder("lines in any order", "line", StockCheckers::spacedAlike);

  static final Checker EASY =
      LineChecks.inAnyOrder(
          "characters in any order and letter case", "character", StockCheckers::characters);

  static final Checker LINE_COUNT =
      LineChecks.byLines(
          "the share of right lines",
          (expected, given) -> {
            List<String> right = filled(expected).map(String::strip).toList();
            List<String> found = filled(given).map(String::strip).limit(right.size() + 1L).toList();
            return found.size() > right.size()
                ? wrongCount(right, found)
                : byRightLines(right, found, Collections.nCopies(right.size(), 1L));
          });

  private StockCheckers() {}

  static Checker rstripped(boolean withoutEmptyLines) {
    Set<Rule> rules = EnumSet.of(Rule.LAST_EMPTY_LINE, Rule.STRIP_TRAILING_BLANKS);
    if (withoutEmptyLines) {
      rules.add(Rule.SKIP_EMPTY_LINES);
    }
    return LineComparison.checker(
        "lines without their trailing blanks" + (withoutEmptyLines ? ", except empty ones" : ""),
        rules);
  }

  /** Each line of the answer is worth its weight. */
  static Checker lineMatches(List<Long> weights, boolean asManyLines) {
    return LineChecks.byLines(
        "right lines, weighted " + weights + (asManyLines ? "" : ", of any number"),
        (expected, given) -> {
          List<String> right = filled(expected).toList();
          List<String> found = filled(given).limit(right.size() + 1L).toList();
          if (right.size() != weights.size()) {
            return Judgement.rejected(
                Verdict.JE,
                Reason.VALIDATOR_FAILED,
                "point_distribution needs a number for each line of the answer");
          }
          return asManyLines && found.size() != right.size()
              ? wrongCount(right, found)
              : byRightLines(right, found, weights);
        });
  }

  private static Judgement byRightLines(
      List<String> right, List<String> found, List<Long> weights) {
    int[] matching =
        IntStream.range(0, Math.min(right.size(), found.size()))
            .filter(at -> right.get(at).equals(found.get(at)))
            .toArray();
    long earned = Arrays.stream(matching).mapToLong(weights::get).sum();
    long all = weights.stream().mapToLong(Long::longValue).sum();
    String message =
        "has " + matching.length + " of " + Text.count(right.size(), "line") + " right";
    if (earned == all) {
      return Judgement.ACCEPTED;
    }
    return earned == 0
        ? Judgement.wrong(Reason.NO_POINTS, message)
        : Judgement.partial(
            BigDecimal.valueOf(earned).divide(BigDecimal.valueOf(all), ScoreNode.PRECISION),
            message);
  }

  private static Judgement wrongCount(List<String> right, List<String> found) {
    boolean more = found.size() > right.size();
    return Judgement.wrong(
        more ? Reason.EXTRA_OUTPUT : Reason.MISSING_OUTPUT,
        "has " + (more ? "more" : "fewer") + " lines than the answer");
  }

  private static Stream<String> filled(Stream<String> lines) {
    return lines.filter(line -> !line.isEmpty());
  }

  private static Stream<String> spacedAlike(String line) {
    if (line.isEmpty()) {
      return Stream.empty();
    }
    return Stream.of(LineChecks.tokens(line).collect(joining(" ")));
  }

  private static Stream<String> characters(String line) {
    return line.chars()
        .filter(symbol -> !Tokens.isSpace(symbol))
        .map(Tokens::capital)
        .mapToObj(Character::toString);
  }
}
