package jury.testing;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.Map;
import java.util.stream.Stream;

/** Writes small contests for "add two numbers", whose case N has the input "N N". */
public record Sums(Workspace work) {
  public static final String RIGHT =
      "main() { long a, b; scanf(\"%ld%ld\", &a, &b); printf(\"%ld\\n\", a + b); }";
  public static final String WRONG = "main() { puts(\"-1\"); }";

  /** Writes plain cases 1 to {@code count} in a folder. */
  public Sums cases(String folder, int count) {
    for (int number = 1; number <= count; number++) {
      work.write(folder + "/" + number + ".in", number + " " + number + "\n");
      work.write(folder + "/" + number + ".ans", 2 * number + "\n");
    }
    return this;
  }

  /** Writes outputs for cases 1, 2, … in a folder: "+" is right, "-" wrong and " " absent. */
  public Sums outputs(String folder, String pattern) {
    for (int number = 1; number <= pattern.length(); number++) {
      if (pattern.charAt(number - 1) != ' ') {
        work.write(
            folder + "/" + number + ".out",
            pattern.charAt(number - 1) == '+' ? 2 * number + "\n" : "0\n");
      }
    }
    return this;
  }

  /**
   * Writes {@code jury.yaml} for {@code subs/} and {@code cases/sum/}, with more keys for the
   * problem.
   */
  public Sums contestFile(String... keys) {
    work.write(
        "jury.yaml",
        "submissions: subs\nproblems:\n  sum:\n    folder: cases/sum\n"
            + Stream.of(keys).map(key -> "    " + key + "\n").collect(joining()));
    return this;
  }

  /** Grades {@code jury.yaml} into {@code report.json}. */
  public Outcome grade(String... options) {
    return work.jury(
        Stream.concat(
                Stream.of("grade", "@jury.yaml", "--report", "@report.json"), Stream.of(options))
            .toArray(String[]::new));
  }

  /** Grades, and returns each contestant's score and verdicts, such as "50 AC WA". */
  public Map<String, String> outcomes(String... options) {
    grade(options).exited(0);
    return work.report().names().stream().collect(toMap(name -> name, new Packages(work)::outcome));
  }
}
