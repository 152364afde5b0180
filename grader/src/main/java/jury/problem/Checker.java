package jury.problem;

import static java.util.stream.Collectors.joining;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import jury.text.Content;
import jury.text.Text;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** How the outputs for a case are judged. */
public sealed interface Checker {
  /** In a few words, such as "lines, in any letter case". */
  String describe();

  /**
   * All that decides a verdict, but for the sources of programs. Two of a problem's checkers judge
   * alike if theirs are equal. Fingerprints are made of it.
   */
  List<String> identity();

  /**
   * Judges an output. Thread-safe.
   *
   * @param ask runs the organizer's programs, for a checker that has them
   */
  Judgement judge(Content answer, Content output, Function<External, Judgement> ask);

  /**
   * By comparison with the answer. With a tolerance, a token of the answer that is a number is met
   * by any number that is near enough in either way.
   */
  record Comparison(
      WhitespaceMode spacing,
      boolean ignoreCase,
      @Nullable Double absoluteTolerance,
      @Nullable Double relativeTolerance,
      Arithmetic arithmetic)
      implements Checker {
    public static final Comparison TOKENS = of(WhitespaceMode.TOKENS);

    public static Comparison of(WhitespaceMode spacing) {
      return new Comparison(spacing, false, null, null, Arithmetic.DECIMAL);
    }

    /** The tolerance of so many decimal places. */
    public static double toDecimals(int places) {
      return BigDecimal.ONE.movePointLeft(places).doubleValue();
    }

    public Comparison inAnyLetterCase() {
      return new Comparison(spacing, true, absoluteTolerance, relativeTolerance, arithmetic);
    }

    public Comparison within(@Nullable Double absolute, @Nullable Double relative, Arithmetic how) {
      return new Comparison(spacing, ignoreCase, absolute, relative, how);
    }

    @Override
    public String describe() {
      String tolerances =
          Objects.equals(absoluteTolerance, relativeTolerance)
              ? tolerance("", absoluteTolerance)
              : tolerance("absolute ", absoluteTolerance)
                  + tolerance("relative ", relativeTolerance);
      return spacing + (ignoreCase ? ", in any letter case" : "") + tolerances;
    }

    @Override
    public List<String> identity() {
      List<String> parts = new ArrayList<>(List.of(spacing.toString()));
      if (ignoreCase || absoluteTolerance != null || relativeTolerance != null) {
        parts.add(
            ignoreCase + " " + absoluteTolerance + " " + relativeTolerance + " " + arithmetic);
      }
      return parts;
    }

    @Override
    public Judgement judge(Content answer, Content output, Function<External, Judgement> ask) {
      return Comparer.compare(this, answer, output);
    }

    private static String tolerance(String kind, @Nullable Double value) {
      return value == null ? "" : ", " + kind + "tolerance " + Text.exact(value);
    }
  }

  /**
   * How an error is held against a tolerance. Judges disagree only where the two are about equal.
   */
  enum Arithmetic {
    /** On the numbers as they are written, so an error of exactly the tolerance is within it. */
    DECIMAL,
    /** In doubles, as the package format's default validator does. */
    ICPC,
    /** In doubles, with 1e-15 added to the tolerance. */
    TESTLIB,
    /** In doubles, with DMOJ's own formulas for a relative error. */
    DMOJ
  }

  /** Which differences in whitespace a comparison overlooks. */
  enum WhitespaceMode {
    /** All of them. */
    TOKENS,
    /** All within a line, and empty lines anywhere. */
    TOKENS_BY_FILLED_LINE,
    /** All within a line, and empty lines at the end. */
    TOKENS_BY_LINE,
    /** Blanks at the end of a line, and empty lines at the end. */
    LINES,
    /** Only that between CRLF and LF. */
    EXACT,
    /** None. */
    BYTES;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** By code of Jury's own that knows the case, and so needs no answer. */
  record BuiltInChecker(Solver solver, ProblemInstance instance) implements Checker {
    @Override
    public String describe() {
      return "the built-in " + solver.id() + " checker";
    }

    @Override
    public List<String> identity() {
      return List.of(solver.id());
    }

    @Override
    public Judgement judge(Content answer, Content output, Function<External, Judgement> ask) {
      // Its own answer is right, and most outputs are that to the byte.
      return output.hasSameBytesAs(answer) ? Judgement.ACCEPTED : instance.check(output.bytes());
    }
  }

  /**
   * By a rule of another judge's that no {@link Comparison} states.
   *
   * @param rule names the rule, with all that decides a verdict
   * @param compare takes the answer and the output; thread-safe
   */
  record EmulatedChecker(String rule, BiFunction<Content, Content, Judgement> compare)
      implements Checker {
    @Override
    public String describe() {
      return rule;
    }

    @Override
    public List<String> identity() {
      return List.of(rule);
    }

    @Override
    public Judgement judge(Content answer, Content output, Function<External, Judgement> ask) {
      return compare.apply(answer, output);
    }
  }

  /**
   * By something that a handout lacks. Nothing may judge in its place.
   *
   * @param runs whether a program can still be run on the case as the judge runs it
   */
  record Withheld(String why, boolean runs) implements Checker {
    @Override
    public String describe() {
      return "nothing, since " + why;
    }

    @Override
    public List<String> identity() {
      return List.of("withheld", why);
    }

    @Override
    public Judgement judge(Content answer, Content output, Function<External, Judgement> ask) {
      return Judgement.rejected(Verdict.JE, Reason.VALIDATOR_FAILED, why);
    }
  }

  /**
   * By the organizer's programs, which must all accept.
   *
   * @param needsSanityCheck whether it must first reject an output that is plainly wrong
   * @param arguments what follows those of the protocol
   * @param verdictFromMessage whether a testlib checker that exits with 0 has the verdict that it
   *     prints
   */
  @RecordBuilder
  record External(
      List<JuryProgram> programs,
      Protocol protocol,
      boolean needsSanityCheck,
      Limits limits,
      List<String> arguments,
      boolean verdictFromMessage)
      implements Checker, CheckerExternalBuilder.With {
    /** For those whose format states none. */
    public static final Limits USUAL_LIMITS = new Limits(10_000, 2048, 8);

    public External(
        List<JuryProgram> programs,
        Protocol protocol,
        boolean needsSanityCheck,
        Limits limits,
        List<String> arguments) {
      this(programs, protocol, needsSanityCheck, limits, arguments, false);
    }

    /** One program of a package, which states its protocol. */
    public static External of(JuryProgram program, Protocol protocol) {
      return new External(List.of(program), protocol, false, USUAL_LIMITS, List.of());
    }

    @Override
    public String describe() {
      return programs.stream().map(JuryProgram::name).collect(joining(" and "))
          + " ("
          + protocol
          + " protocol)";
    }

    @Override
    public List<String> identity() {
      List<String> parts = new ArrayList<>(List.of(protocol + " " + verdictFromMessage));
      programs.forEach(program -> parts.add(program.name()));
      parts.addAll(arguments);
      return parts;
    }

    @Override
    public Judgement judge(Content answer, Content output, Function<External, Judgement> ask) {
      return ask.apply(this);
    }
  }

  /** How an organizer's program is called, and how it gives its verdict. */
  enum Protocol {
    TESTLIB,
    ICPC,
    CMS,
    LEMON;

    public static final List<Protocol> OF_INTERACTORS = List.of(TESTLIB, ICPC, CMS);

    /** Whether an interactor can write a file that a checker then judges. */
    public boolean canLeaveOutput() {
      return this == TESTLIB;
    }

    /** Whether an interactor can talk with a program that keeps its standard streams. */
    public boolean canUseNamedPipes() {
      return this == CMS;
    }

    public boolean canAskForPasses() {
      return this == ICPC;
    }

    public boolean canGiveUnboundedScores() {
      return this == ICPC;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
