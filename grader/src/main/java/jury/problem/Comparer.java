package jury.problem;

import java.io.IOException;
import java.io.UncheckedIOException;
import jury.text.Content;
import jury.text.Span;
import jury.text.Text;
import jury.text.TextNormalizer;
import jury.text.Tokens;
import jury.verdict.Difference;
import jury.verdict.Judgement;
import jury.verdict.Reason;

/** Compares an output with the answer, token by token, in memory that does not grow with them. */
final class Comparer {
  /** Tokens up to this length, which any 64-bit number has, are marked whole. */
  private static final int SHORT_TOKEN_BYTES = 20;

  private final Checker.Comparison rules;
  private final Tolerance tolerance;
  private final TextCursor expected;
  private final TextCursor given;

  /** How many bytes the last two tokens have in common at their start. */
  private long sameBytes;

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
    // The output's last token is the one with this number, from 1, in this line.
    int line = 0;
    long number = 0;
    while (true) {
      boolean spaceFits = passSpace(line == 0);
      boolean moreExpected = expected.atToken();
      boolean moreGiven = given.atToken();
      if (moreExpected && !moreGiven) {
        return missingOutput(line, number);
      }
      if (moreGiven && !moreExpected) {
        return extraOutput();
      }
      if (!spaceFits) {
        return wrongSpace(line, number);
      }
      if (!moreGiven) {
        return Judgement.ACCEPTED;
      }
      number = given.line() == line ? number + 1 : 1;
      line = given.line();
      if (!passToken() && !withinTolerance()) {
        return wrongToken(number);
      }
    }
  }

  private Judgement missingOutput(int line, long number) throws IOException {
    Span lacking = expected.nextToken();
    String next = "; expected " + lacking.quoted(0);
    Judgement judgement =
        line == 0
            ? Judgement.wrong(Reason.EMPTY, "the output is empty" + next)
            : Judgement.wrong(
                Reason.MISSING_OUTPUT,
                "the output ends after token " + number + " of line " + line + next + " next");
    return showing(judgement, given.nextToken(), lacking);
  }

  private Judgement extraOutput() throws IOException {
    Span surplus = given.nextToken();
    String message = "expected the end of the output, found " + surplus.quoted(0);
    return showing(
        Judgement.wrong(Reason.EXTRA_OUTPUT, given.line(), message), surplus, expected.nextToken());
  }

  private Judgement wrongSpace(int line, long number) {
    String message =
        "expected "
            + expected.span().named()
            + (line == 0 ? " at the start" : " after token " + number)
            + ", found "
            + given.span().named();
    return showing(
        Judgement.wrong(Reason.WRONG_SPACE, Math.max(1, line), message),
        given.span(),
        expected.span());
  }

  private Judgement wrongToken(long number) {
    Span found = given.span();
    Span wanted = expected.span();
    boolean numeric = tolerance.isStated() && !Double.isNaN(Text.decimal(expected.numeral()));
    long differsAt = numeric ? 0 : sameBytes;
    Judgement judgement =
        Judgement.wrong(
            Reason.WRONG_TOKEN,
            given.line(),
            "token "
                + number
                + " is "
                + found.quoted(differsAt)
                + ", expected "
                + wanted.quoted(differsAt)
                + (numeric ? " within the tolerance" : ""));
    return numeric || Math.max(found.length(), wanted.length()) <= SHORT_TOKEN_BYTES
        ? showing(judgement, found, wanted)
        : showing(judgement, found.characterAt(differsAt), wanted.characterAt(differsAt));
  }

  private static Judgement showing(Judgement judgement, Span inOutput, Span inAnswer) {
    return judgement.withDifference(Difference.of(inOutput, inAnswer));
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
    sameBytes = given.passed();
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
