package jury.evidence;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.similarity.ComparedProgram;
import jury.similarity.ComparedProgram.Origin;
import jury.similarity.SimilarPair;
import jury.similarity.Similarity;
import org.jspecify.annotations.Nullable;

/**
 * Puts each program whose path names no problem where its closest match by another owner is. Were
 * it compared in every problem, its code would pass for a template, and a copy for several.
 */
final class ProblemGuesser {
  private ProblemGuesser() {}

  /** The same programs in the same order, each with a problem. */
  static List<FoundProgram> settle(List<FoundProgram> programs, List<String> problems) {
    List<FoundProgram> unnamed = programs.stream().filter(each -> each.problem() == null).toList();
    List<FoundProgram> all =
        Stream.concat(unnamed.stream(), programs.stream().filter(each -> each.problem() != null))
            .toList();
    @Nullable SimilarPair[] closest = new SimilarPair[unnamed.size()];
    if (!unnamed.isEmpty() && problems.size() > 1) {
      findClosestLater(all, closest);
    }
    // From the last to the first, so that a program can follow another that has no name either.
    Map<FoundProgram, FoundProgram> settled = new HashMap<>();
    for (int at = unnamed.size() - 1; at >= 0; at--) {
      String problem = null;
      if (closest[at] != null) {
        FoundProgram match = all.get(placeOf(closest[at].second()));
        problem = settled.getOrDefault(match, match).problem();
      }
      settled.put(all.get(at), all.get(at).forProblem(problem == null ? problems.get(0) : problem));
    }
    return programs.stream().map(each -> settled.getOrDefault(each, each)).toList();
  }

  /** Fills in, for each of the first programs, its most suspect pair with one that follows it. */
  private static void findClosestLater(List<FoundProgram> all, @Nullable SimilarPair[] closest) {
    List<ComparedProgram> compared = new ArrayList<>();
    for (FoundProgram program : all) {
      String place = String.valueOf(compared.size());
      Origin origin = program.origin() == Origin.GIVEN ? Origin.GIVEN : Origin.CONTESTANT;
      compared.add(new ComparedProgram(place, "", program.language(), origin, program.texts()));
    }
    new Similarity(compared)
        .pairs("")
        .all()
        .takeWhile(pair -> placeOf(pair.first()) < closest.length)
        .forEach(
            pair -> {
              int at = placeOf(pair.first());
              boolean isOwn = all.get(at).owner().equals(all.get(placeOf(pair.second())).owner());
              if (!isOwn && (closest[at] == null || pair.suspicion() > closest[at].suspicion())) {
                closest[at] = pair;
              }
            });
  }

  private static int placeOf(ComparedProgram program) {
    return Integer.parseInt(program.owner());
  }
}
