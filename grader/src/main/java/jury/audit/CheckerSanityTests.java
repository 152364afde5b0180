package jury.audit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.judge.PreparedProblem;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Objective;
import jury.result.CaseResult;
import jury.text.Content;
import jury.text.Text;
import jury.verdict.Verdict;

/** Gives a problem's own checker outputs that it must reject. */
record CheckerSanityTests(PreparedProblem prepared) {
  private static final int TRIED_CASES = 5;
  private static final int MAX_ANSWER_BYTES = 1 << 20;
  private static final Pattern WORD = Pattern.compile("\\S+");

  /**
   * A crash is a fault. So is accepting a kind of output on every case tried; on one, it may happen
   * to be right.
   */
  List<String> faults() {
    boolean isOptimization = prepared.problem().scoring().objective() != null;
    List<Case> fit =
        prepared.problem().cases().stream()
            .filter(
                each ->
                    each.checker() instanceof Checker.External
                        && each.answer().size() <= MAX_ANSWER_BYTES
                        && (isOptimization || words(each).findAny().isPresent()))
            .toList();
    int count = Math.min(TRIED_CASES, fit.size());
    List<Case> cases =
        IntStream.range(0, count).mapToObj(index -> fit.get(index * fit.size() / count)).toList();
    return Stream.of(
            fault("an empty output", cases, each -> Content.EMPTY),
            fault(
                "an answer that is cut in half",
                cases.stream().filter(each -> words(each).skip(1).findAny().isPresent()).toList(),
                CheckerSanityTests::half),
            fault("junk text", cases, each -> Content.of("junk ?! -1e999 \"\n")),
            fault("a huge number", cases, each -> Content.of("9".repeat(40) + "\n")),
            fault(
                "binary junk",
                cases,
                each -> Content.of(new byte[] {0, (byte) 0xC3, 0x28, (byte) 0xFF, 0x1B, '\n'})))
        .flatMap(Optional::stream)
        .toList();
  }

  private Optional<String> fault(String what, List<Case> cases, Function<Case, Content> output) {
    List<CaseResult> results =
        cases.stream().map(each -> prepared.outputJudge().check(each, output.apply(each))).toList();
    for (CaseResult result : results) {
      if (result.verdict() == Verdict.JE) {
        return Optional.of(
            "The checker breaks down on "
                + what
                + ", for "
                + result.caseId()
                + ": "
                + String.valueOf(result.message()).replaceAll("\\s+", " "));
      }
    }
    if (!results.isEmpty() && results.stream().allMatch(this::mayEarnFullMarks)) {
      String ids = Text.abbreviatedList(cases.stream().map(Case::id).toList());
      return Optional.of("The checker accepts " + what + ", for " + ids + ".");
    }
    return Optional.empty();
  }

  private boolean mayEarnFullMarks(CaseResult result) {
    Objective objective = prepared.problem().scoring().objective();
    return result.verdict() == Verdict.AC
        && result.score() == null
        && (objective == null || !objective.earnsNothing(result.value()));
  }

  private static Stream<MatchResult> words(Case each) {
    return WORD.matcher(new String(each.answer().head(MAX_ANSWER_BYTES), ISO_8859_1)).results();
  }

  private static Content half(Case each) {
    List<MatchResult> words = words(each).toList();
    return Content.of(each.answer().head(words.get(words.size() / 2).start()));
  }
}
