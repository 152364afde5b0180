package jury.testing;

import static java.util.stream.Collectors.joining;

import jury.text.FileNames;
import jury.text.Text;

/** Writes small packages for "double the number", whose case N has input N and answer 2N. */
public record Packages(Workspace work) {
  public static final String MODERN = "problem_format_version: 2025-09\nname: Double\n";
  public static final String RIGHT = "main() { int n; scanf(\"%d\", &n); printf(\"%d\", 2 * n); }";

  /** Writes {@code cases/} as a package. A case's id ends with its number. */
  public Packages create(String problemYaml, String... caseIds) {
    file("problem.yaml", problemYaml);
    for (String id : caseIds) {
      file("data/" + id + ".in", number(id) + "\n");
      file("data/" + id + ".ans", 2 * number(id) + "\n");
    }
    return this;
  }

  public Packages file(String path, String text) {
    work.write("cases/" + path, text);
    return this;
  }

  /** Hands in outputs for cases 1, 2, …: "+" is right, "-" wrong and " " absent. */
  public Packages handIn(String team, String pattern) {
    for (int number = 1; number <= pattern.length(); number++) {
      if (pattern.charAt(number - 1) != ' ') {
        work.write(
            "subs/" + team + "/" + number + ".out",
            pattern.charAt(number - 1) == '+' ? String.valueOf(2 * number) : "0");
      }
    }
    return this;
  }

  /** A contestant's score and verdicts, such as "50 AC WA SKIPPED". */
  public String outcome(String team) {
    Report report = work.report();
    return Text.number(report.score(team))
        + report.results(team).stream()
            .map(result -> " " + result.get("verdict").asText())
            .collect(joining());
  }

  private static int number(String id) {
    return Integer.parseInt(FileNames.fileName(id));
  }
}
