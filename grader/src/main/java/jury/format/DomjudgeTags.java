package jury.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import jury.problem.Expectation;
import jury.problem.JurySolution;
import jury.problem.Sources;
import jury.text.Text;
import jury.text.UsageException;
import jury.verdict.Verdict;

/**
 * What DOMjudge's {@code @EXPECTED_RESULTS@} and {@code @EXPECTED_SCORE@}, in a program's comments,
 * expect of it.
 */
public final class DomjudgeTags {
  private static final Pattern TAG =
      Pattern.compile("(?i)@EXPECTED_(RESULTS|SCORE)@:[ \\t]*([\\w.,+ \\t-]*[\\w])");

  /** In these, the folder decides the verdict. */
  private static final Pattern FOLDERS_OF_THE_FORMAT =
      Pattern.compile("(accepted|wrong_answer|time_limit_exceeded|run_time_error)/.*");

  /** Scores are written with two decimals. */
  private static final double SLACK = 0.01;

  private DomjudgeTags() {}

  /** The name is such as {@code partial/slow.py}. */
  static List<Expectation> expectations(String name, Sources sources) {
    List<Expectation> expectations = new ArrayList<>();
    for (String value : values(sources)) {
      double score = Text.decimal(value);
      if (!Double.isNaN(score)) {
        expectations.add(
            new Expectation(
                null,
                EnumSet.allOf(Verdict.class),
                EnumSet.allOf(Verdict.class),
                new Expectation.Score.Between(score, score, SLACK),
                null,
                Expectation.Bound.NONE));
      } else if (!FOLDERS_OF_THE_FORMAT.matcher(name).matches()) {
        expectations.add(
            oneOf(
                Text.split(value, ',').stream()
                    .map(word -> verdict(name, word.strip()))
                    .collect(toSet())));
      }
    }
    return expectations;
  }

  /** Whether a program states the score that DOMjudge gives it. */
  public static boolean statesScore(JurySolution program) {
    return values(program.sources()).stream().anyMatch(value -> !Double.isNaN(Text.decimal(value)));
  }

  private static List<String> values(Sources sources) {
    return sources.own().values().stream()
        .flatMap(file -> TAG.matcher(new String(file, ISO_8859_1)).results())
        .map(tag -> tag.group(2))
        .toList();
  }

  /**
   * The tag is about the verdict of the whole, so with a rejection among them, other cases may fail
   * in any way.
   */
  private static Expectation oneOf(Set<Verdict> verdicts) {
    return verdicts.contains(Verdict.AC)
        ? new Expectation(null, verdicts, verdicts, null, null, Expectation.Bound.NONE)
        : new Expectation(
            null,
            EnumSet.allOf(Verdict.class),
            verdicts,
            null,
            null,
            verdicts.equals(Set.of(Verdict.TLE))
                ? Expectation.Bound.UPPER
                : Expectation.Bound.NONE);
  }

  private static Verdict verdict(String name, String word) {
    return switch (word.toUpperCase(Locale.ROOT).replace('_', '-')) {
      case "CORRECT", "ACCEPTED" -> Verdict.AC;
      case "WRONG-ANSWER", "NO-OUTPUT", "PRESENTATION-ERROR" -> Verdict.WA;
      case "TIMELIMIT", "TIME-LIMIT-EXCEEDED" -> Verdict.TLE;
      case "RUN-ERROR", "RUN-TIME-ERROR", "MEMORY-LIMIT" -> Verdict.RTE;
      case "OUTPUT-LIMIT" -> Verdict.OLE;
      case "COMPILER-ERROR" -> Verdict.CE;
      default ->
          throw new UsageException(
              "submissions/"
                  + name
                  + " expects \""
                  + word
                  + "\", which is none of DOMjudge's results, such as CORRECT, WRONG-ANSWER and TIMELIMIT");
    };
  }
}
