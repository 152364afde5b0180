package jury.similarity;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jury.similarity.ComparedProgram.Origin;
import jury.similarity.MatchingPart.Range;

/** Compares programs by the lines that they share. Give it all problems' programs at once. */
public final class Similarity {
  private final List<ComparedProgram> programs;

  public Similarity(List<ComparedProgram> programs) {
    this.programs = List.copyOf(programs);
  }

  /** Scores one problem's pairs. The result is large, so keep only one at a time. */
  public ProblemPairs pairs(String problem) {
    List<ComparedProgram> field =
        programs.stream()
            .filter(each -> each.problem().equals(problem) && each.origin() != Origin.GIVEN)
            .toList();
    List<Set<String>> lines = field.stream().map(Similarity::lines).toList();
    List<SimilarPair> pairs = new ArrayList<>();
    for (int a = 0; a < field.size(); a++) {
      for (int b = a + 1; b < field.size(); b++) {
        ComparedProgram first = field.get(a);
        ComparedProgram second = field.get(b);
        if (!first.owner().equals(second.owner())
            && (first.origin() == Origin.CONTESTANT || second.origin() == Origin.CONTESTANT)) {
          double shared = (double) lines.get(a).stream().filter(lines.get(b)::contains).count();
          int size = Math.max(1, Math.max(lines.get(a).size(), lines.get(b).size()));
          pairs.add(new SimilarPair(first, second, shared / size, shared * 10));
        }
      }
    }
    return new ProblemPairs(pairs);
  }

  /** The parts that match, in the order of the first program. */
  public List<MatchingPart> matchingParts(SimilarPair pair) {
    List<MatchingPart> parts = new ArrayList<>();
    for (int file = 0; file < pair.first().texts().size(); file++) {
      String text = pair.first().texts().get(file);
      int other = pair.second().texts().indexOf(text);
      if (other >= 0) {
        parts.add(
            new MatchingPart(
                new Range(file, 0, text.length()), new Range(other, 0, text.length()), false));
      }
    }
    return parts;
  }

  private static Set<String> lines(ComparedProgram program) {
    return new HashSet<>(String.join("\n", program.texts()).lines().map(String::strip).toList());
  }
}
