package jury.similarity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jury.similarity.ComparedProgram.Origin;
import jury.similarity.Person.Attempt;

/**
 * Compares programs by the unusual code that they share. Give it all problems' programs at once:
 * the other problems show what is a template.
 */
public final class Similarity {
  private record Owner(Origin origin, String name) {}

  private final List<Person> people;
  private final Map<String, Weights> weightsByProblem = new HashMap<>();

  public Similarity(List<ComparedProgram> programs) {
    Map<Owner, List<Attempt>> attempts = new LinkedHashMap<>();
    for (Attempt attempt : programs.parallelStream().map(Attempt::of).toList()) {
      Owner owner = new Owner(attempt.program().origin(), attempt.program().owner());
      attempts.computeIfAbsent(owner, unused -> new ArrayList<>()).add(attempt);
    }
    people =
        attempts.entrySet().stream()
            .map(entry -> new Person(entry.getKey().origin(), entry.getValue()))
            .toList();
  }

  /** One problem's pairs. The result holds an index of its programs, so keep one at a time. */
  public ProblemPairs pairs(String problem) {
    return new ProblemPairs(people, problem, weights(problem));
  }

  /** The parts that match, in the order of the first program. */
  public List<MatchingPart> matchingParts(SimilarPair pair) {
    return Tiling.parts(
        NormalForm.of(pair.first()), NormalForm.of(pair.second()), weights(pair.first().problem()));
  }

  synchronized Weights weights(String problem) {
    return weightsByProblem.computeIfAbsent(problem, unused -> new Weights(people, problem));
  }
}
