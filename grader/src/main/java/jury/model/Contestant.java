package jury.model;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** A graded contestant, with a result for every problem, in the problems' order. */
public record Contestant(
    String name, double score, List<ProblemResult> problems, List<Ignored> ignored) {
  public Contestant {
    requireNonNull(name, "a contestant lacks a name");
    requireNonNull(problems, "a contestant lacks problems");
    requireNonNull(ignored, "a contestant lacks the list of ignored files");
  }
}
