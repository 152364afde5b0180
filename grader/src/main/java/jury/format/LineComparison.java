package jury.format;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Set;
import jury.problem.Checker;
import jury.text.Content;
import jury.text.Span;
import jury.text.Text;
import jury.text.TextNormalizer;
import jury.verdict.Difference;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import org.jspecify.annotations.Nullable;

/** Requires the answer's lines, as other judges' stock checkers do. */
public final class LineComparison {
  /** The ways in which those checkers differ. */
  public enum Rule {
    /** A last line break is followed by one more, empty line. */
    LAST_EMPTY_LINE,
    SKIP_EMPTY_LINES,
    STRIP_TRAILING_BLANKS,
    ALLOW_SURPLUS_EMPTY_LINES
  }

  private final Set<Rule> rules;

  private LineComparison(Set<Rule> rules) {
    this.rules = rules;
  }

  public static Checker.EmulatedChecker checker(String description, Set<Rule> rules) {
    return new Checker.EmulatedChecker(description, new LineComparison(rules)::compare);
  }

  private Judgement compare(Content answer, Content output) {
    try (Lines expected = new Lines(answer);
        Lines given = new Lines(output)) {
      return firstDifference(expected, given);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Judgement firstDifference(Lines expected, Lines given) throws IOException {
    for (String line; (line = given.next()) != null; ) {
      String right = expected.next();
      if (right != null && !line.equals(right)) {
        int same = Arrays.mismatch(line.toCharArray(), right.toCharArray());
        Span found = given.span(line);
        Span wanted = expected.span(right);
        String message = "the line is " + found.quoted(same) + ", expected " + wanted.quoted(same);
        return Judgement.wrong(Reason.WRONG_TOKEN, given.number, message)
            .withDifference(Difference.of(found.characterAt(same), wanted.characterAt(same)));
      }
      if (right == null && !(line.isEmpty() && rules.contains(Rule.ALLOW_SURPLUS_EMPTY_LINES))) {
        Span surplus = given.span(line);
        String message = "expected the end of the output, found " + nameOf(surplus);
        return Judgement.wrong(Reason.EXTRA_OUTPUT, given.number, message)
            .withDifference(Difference.of(surplus, expected.end()));
      }
    }
    String right = expected.next();
    if (right == null) {
      return Judgement.ACCEPTED;
    }
    Span lacking = expected.span(right);
    String lines = Text.count(given.number, "line");
    return Judgement.wrong(
            Reason.MISSING_OUTPUT,
            "the output ends after " + lines + "; expected " + nameOf(lacking) + " next")
        .withDifference(Difference.of(given.end(), lacking));
  }

  private static String nameOf(Span line) {
    return line.length() == 0 ? "a line break" : line.quoted(0);
  }

  /** The lines of a text as the rules see them, with one character for each byte. */
  private final class Lines implements AutoCloseable {
    private final Content text;
    private final BufferedReader reader;
    private int number;

    Lines(Content text) throws IOException {
      this.text = text;
      reader =
          LineChecks.reader(
              rules.contains(Rule.LAST_EMPTY_LINE) ? TextNormalizer.plusLineBreak(text) : text);
    }

    @Nullable String next() throws IOException {
      for (String line; (line = reader.readLine()) != null; ) {
        number++;
        if (!line.isEmpty() || !rules.contains(Rule.SKIP_EMPTY_LINES)) {
          return rules.contains(Rule.STRIP_TRAILING_BLANKS) ? line.stripTrailing() : line;
        }
      }
      return null;
    }

    /** Where the line that was read last is in the text. */
    Span span(String line) throws IOException {
      return Span.ofLine(text, number, line.length());
    }

    Span end() {
      return new Span(text, text.size(), 0);
    }

    @Override
    public void close() throws IOException {
      reader.close();
    }
  }
}
