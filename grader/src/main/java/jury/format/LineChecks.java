package jury.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.problem.Checker;
import jury.text.Content;
import jury.text.Text;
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
    return inAnyOrder("tokens in any order", "token", LineChecks::tokens);
  }

  public static Stream<String> tokens(String line) {
    return TOKEN.matcher(line).results().map(MatchResult::group);
  }

  /**
   * A checker that requires each item as often as the answer has it.
   *
   * @param noun what messages call an item, such as "line"
   * @param itemsOf gives those of one line
   */
  public static Checker.EmulatedChecker inAnyOrder(
      String description, String noun, Function<String, Stream<String>> itemsOf) {
    return byLines(
        description,
        (expected, given) -> sameInAnyOrder(noun, items(expected, itemsOf), items(given, itemsOf)));
  }

  private record Item(String text, int line) {}

  /** How often the answer and the output have an item, and where the answer first has it. */
  private static final class Tally {
    private final int firstLine;
    private long expected;
    private long given;

    Tally(int firstLine) {
      this.firstLine = firstLine;
    }
  }

  private static Stream<Item> items(
      Stream<String> lines, Function<String, Stream<String>> itemsOf) {
    AtomicInteger read = new AtomicInteger();
    return lines.flatMap(
        line -> {
          int number = read.incrementAndGet();
          return itemsOf.apply(line).map(text -> new Item(text, number));
        });
  }

  private static Judgement sameInAnyOrder(String noun, Stream<Item> expected, Stream<Item> given) {
    Map<String, Tally> tallies = new LinkedHashMap<>();
    expected.forEachOrdered(
        item -> tallies.computeIfAbsent(item.text(), unused -> new Tally(item.line())).expected++);
    Optional<Item> surplus =
        given
            .filter(
                item -> {
                  Tally tally = tallies.get(item.text());
                  return tally == null || ++tally.given > tally.expected;
                })
            .findFirst();
    if (surplus.isPresent()) {
      Item item = surplus.get();
      Tally tally = tallies.get(item.text());
      String fault =
          tally == null
              ? "is not in the answer"
              : "comes too often; the answer has it " + Text.count(tally.expected, "time");
      return Judgement.wrong(
          Reason.EXTRA_OUTPUT,
          item.line(),
          "the " + noun + " " + quoted(item.text()) + " " + fault);
    }
    for (Map.Entry<String, Tally> entry : tallies.entrySet()) {
      Tally tally = entry.getValue();
      if (tally.given < tally.expected) {
        String fault =
            tally.given == 0
                ? "is missing"
                : "comes " + Text.count(tally.given, "time") + ", expected " + tally.expected;
        return Judgement.wrong(
            Reason.MISSING_OUTPUT,
            "the %s %s, from line %s of the answer, %s"
                .formatted(noun, quoted(entry.getKey()), tally.firstLine, fault));
      }
    }
    return Judgement.ACCEPTED;
  }

  private static String quoted(String text) {
    return '"' + Tokens.shown(text.getBytes(ISO_8859_1), 0, text.length()) + '"';
  }

  static BufferedReader reader(Content text) throws IOException {
    return new BufferedReader(new InputStreamReader(text.open(), ISO_8859_1));
  }
}
