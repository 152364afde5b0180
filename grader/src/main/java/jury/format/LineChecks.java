package jury.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.groupingBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jury.problem.Checker;
import jury.text.Content;
import jury.text.Tokens;
import jury.verdict.Judgement;
import jury.verdict.Reason;

/**
 * What other judges' stock checkers are made of. Text is read with one character for each byte, and
 * no more of an output is kept than the answer has.
 */
public final class LineChecks {
  private static final Pattern TOKEN = Pattern.compile("\\S+");

  private LineChecks() {}

  /**
   * A checker that is given the lines of the answer and of the output. A last line break ends no
   * further line.
   */
  public static Checker.EmulatedChecker byLines(
      String description, BiFunction<Stream<String>, Stream<String>, Judgement> compare) {
    return new Checker.EmulatedChecker(
        description,
        (answer, output) -> {
          try (BufferedReader expected = reader(answer);
              BufferedReader given = reader(output)) {
            return compare.apply(expected.lines(), given.lines());
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  public static Checker.EmulatedChecker tokensInAnyOrder() {
    return byLines(
        "tokens in any order",
        (expected, given) ->
            sameInAnyOrder(
                "token", expected.flatMap(LineChecks::tokens), given.flatMap(LineChecks::tokens)));
  }

  public static Stream<String> tokens(String line) {
    return TOKEN.matcher(line).results().map(MatchResult::group);
  }

  /**
   * Requires each item as often as the answer has it. The noun, such as "line", is for messages.
   */
  public static Judgement sameInAnyOrder(
      String noun, Stream<String> expected, Stream<String> given) {
    Map<String, Long> lacking =
        expected.collect(groupingBy(item -> item, LinkedHashMap::new, Collectors.counting()));
    Optional<String> surplus =
        given.filter(item -> lacking.merge(item, -1L, Long::sum) < 0).findFirst();
    if (surplus.isPresent()) {
      return Judgement.wrong(
          Reason.EXTRA_OUTPUT,
          "has the " + noun + " " + quoted(surplus.get()) + " more often than the answer does");
    }
    return lacking.entrySet().stream()
        .filter(item -> item.getValue() > 0)
        .findFirst()
        .map(
            item ->
                Judgement.wrong(
                    Reason.MISSING_OUTPUT,
                    "has the "
                        + noun
                        + " "
                        + quoted(item.getKey())
                        + " less often than the answer does"))
        .orElse(Judgement.ACCEPTED);
  }

  private static String quoted(String text) {
    return '"' + Tokens.shown(text.getBytes(ISO_8859_1), 0, text.length()) + '"';
  }

  static BufferedReader reader(Content text) throws IOException {
    return new BufferedReader(new InputStreamReader(text.open(), ISO_8859_1));
  }
}
