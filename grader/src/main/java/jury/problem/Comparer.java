package jury.problem;

import java.io.IOException;
import java.io.UncheckedIOException;
import jury.text.Content;
import jury.text.Text;
import jury.text.TextNormalizer;
import jury.text.Tokens;
import jury.verdict.Judgement;
import jury.verdict.Reason;

/** Compares an output with the answer, token by token, in memory that does not grow with them. */
final class Comparer {
  private final Checker.Comparison rules;
  private final Tolerance tolerance;
  private final TextCursor expected;
  private final TextCursor given;

  private Comparer(Checker.Comparison rules, TextCursor expected, TextCursor given) {
    this.rules = rules;
    this.tolerance = Tolerance.of(rules);
    this.expected = expected;
    this.given = given;
  }

  static Judgement compare(Checker.Comparison rules, Content answer, Content output) {
    if (answer.hasSameBytesAs(output)) {
      return Judgement.ACCEPTED;
    }
    boolean anyLineEnds = rules.spacing() == Checker.WhitespaceMode.EXACT;
    try (TextCursor expected =
            new TextCursor(anyLineEnds ? TextNormalizer.withUnixLines(answer) : answer);
        TextCursor given =
            new TextCursor(anyLineEnds ? TextNormalizer.withUnixLines(output) : output)) {
      return new Comparer(rules, expected, given).firstDifference();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Judgement firstDifference() throws IOException {
    for (long count = 1; ; count++) {
      boolean spaceFits = passSpace(count == 1);
      boolean moreExpected = expected.atToken();
      boolean moreGiven = given.atToken();
      if (moreExpected && !moreGiven) {
        return Judgement.wrong(
            count == 1 ? Reason.EMPTY : Reason.MISSING_OUTPUT,
            "the output ends after "
                + Text.count(count - 1, "token")
                + "; expected "
                + expected.quoteToken()
                + " next");
      }
      if (moreGiven && !moreExpected) {
        return Judgement.wrong(
            Reason.EXTRA_OUTPUT,
            given.line(),
            "expected the end of the output, found " + given.quoteToken());
      }
      if (!spaceFits) {
        return Judgement.wrong(
            Reason.WRONG_SPACE,
            given.line(),
            "expected the whitespace "
                + expected.quoted()
                + (moreGiven ? " before token " + count : " at the end")
                + ", found "
                + given.quoted());
      }
      if (!moreGiven) {
        return Judgement.ACCEPTED;
      }
      if (!passToken() && !withinTolerance()) {
        return Judgement.wrong(
            Reason.WRONG_TOKEN,
            given.line(),
            "token "
                + count
                + " is "
                + given.quoted()
                + ", expected "
                + expected.quoted()
                + (tolerance.isStated() && !Double.isNaN(Text.decimal(expected.numeral()))
                    ? " within the tolerance"
                    : ""));
      }
    }
  }

  /**
   * Moves both to their next token or their end. Returns whether the rules allow the whitespace.
   */
  private boolean passSpace(boolean first) throws IOException {
    expected.mark();
    given.mark();
    boolean fits =
        switch (rules.spacing()) {
          case TOKENS -> true;
          case TOKENS_BY_FILLED_LINE -> passLineBreaksInBothOrNeither() || first;
          case TOKENS_BY_LINE -> passAsManyLineBreaks();
          case LINES -> passSameLineBreaks();
          case EXACT, BYTES -> passSameSpace();
        };
    expected.passAllSpace();
    given.passAllSpace();
    return fits;
  }

  private boolean passLineBreaksInBothOrNeither() throws IOException {
    int expectedLine = expected.line();
    int givenLine = given.line();
    expected.passAllSpace();
    given.passAllSpace();
    return (expected.line() > expectedLine) == (given.line() > givenLine) || !expected.atToken();
  }

  private boolean passAsManyLineBreaks() throws IOException {
    expected.passAllSpace();
    given.passAllSpace();
    return expected.line() == given.line() || !expected.atToken();
  }

  private boolean passSameSpace() throws IOException {
    while (expected.atSpace() && expected.peek() == given.peek()) {
      expected.passSpace();
      given.passSpace();
    }
    return !expected.atSpace() && !given.atSpace();
  }

  /** Blanks count only before a token, and line breaks only if a token follows them. */
  private boolean passSameLineBreaks() throws IOException {
    while (!passSameSpace()) {
      expected.passBlanks();
      given.passBlanks();
      if (expected.peek() != '\n' || given.peek() != '\n') {
        expected.passAllSpace();
        return !expected.atToken();
      }
    }
    return true;
  }

  /** Moves both past their tokens, and returns whether those are the same. */
  private boolean passToken() throws IOException {
    expected.mark();
    given.mark();
    while (expected.atToken() && sameLetter(expected.peek(), given.peek())) {
      expected.pass();
      given.pass();
    }
    boolean same = !expected.atToken() && !given.atToken();
    expected.passRestOfToken();
    given.passRestOfToken();
    return same;
  }

  private boolean sameLetter(int left, int right) {
    return left == right || (rules.ignoreCase() && Tokens.capital(left) == Tokens.capital(right));
  }

  private boolean withinTolerance() {
    return tolerance.isStated() && tolerance.allows(expected.numeral(), given.numeral());
  }
}
