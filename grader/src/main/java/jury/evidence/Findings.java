package jury.evidence;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jury.similarity.MatchingPart;
import jury.similarity.ProblemPairs;
import jury.similarity.SimilarPair;
import jury.similarity.Similarity;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/** A contest's groups of similar programs, and what else speaks for each pair in them. */
public final class Findings {
  private final ContestPrograms contest;
  private final Similarity similarity;
  private final Map<String, long[]> histograms = new LinkedHashMap<>();

  /** For each owner, the groups that they are in, and their weakest pair in each. */
  private final Map<String, Map<Integer, Match>> memberships = new HashMap<>();

  private final List<Finding> ranked;

  /** A group, and the suspicion of its best pair once the other problems count too. */
  public record Finding(Group group, double suspicion) {
    public boolean standsOut() {
      return suspicion >= Match.STRONG;
    }
  }

  /**
   * Compares the programs, one problem at a time.
   *
   * @param wrongOutputs by problem; empty if there is no report
   * @param everyPair is shown each pair, by problem and owner. They are not kept
   */
  public Findings(
      ContestPrograms contest,
      Map<String, WrongOutputs> wrongOutputs,
      Consumer<SimilarPair> everyPair) {
    this.contest = contest;
    similarity = new Similarity(List.copyOf(contest.programs().keySet()));
    List<Group> groups = new ArrayList<>();
    for (String problem : contest.problems()) {
      ProblemPairs pairs = similarity.pairs(problem);
      WrongOutputs outputs = wrongOutputs.getOrDefault(problem, WrongOutputs.NONE);
      long[] histogram = new long[101];
      histograms.put(problem, histogram);
      Consumer<Match> reader =
          match -> {
            everyPair.accept(match.pair());
            histogram[percent(match)]++;
          };
      groups.addAll(Grouping.of(() -> pairs.all().map(pair -> Match.of(pair, outputs)), reader));
    }
    for (int index = 0; index < groups.size(); index++) {
      for (Match match : groups.get(index).matches()) {
        for (String owner : List.of(match.first(), match.second())) {
          memberships.computeIfAbsent(owner, key -> new LinkedHashMap<>()).put(index, match);
        }
      }
    }
    ranked =
        groups.stream()
            .map(this::weighed)
            .sorted(comparingDouble(Finding::suspicion).reversed())
            .toList();
  }

  /** Orders a group's pairs anew, now that the other problems are known. */
  private Finding weighed(Group group) {
    List<Match> matches =
        group.matches().stream()
            .sorted(comparingDouble(this::overallSuspicion).reversed())
            .toList();
    return new Finding(new Group(matches), overallSuspicion(matches.get(0)));
  }

  private double overallSuspicion(Match match) {
    double suspicion = match.suspicion();
    if (suspicion >= Match.FAINT) {
      for (double elsewhere : suspicionElsewhere(match).values()) {
        suspicion = Match.together(suspicion, elsewhere / 2);
      }
    }
    return suspicion;
  }

  /** By problem, for the others on which the same two are in one group. */
  private Map<String, Double> suspicionElsewhere(Match match) {
    Map<String, Double> byProblem = new LinkedHashMap<>();
    Map<Integer, Match> ofSecond = memberships.getOrDefault(match.second(), Map.of());
    memberships
        .getOrDefault(match.first(), Map.of())
        .forEach(
            (group, own) -> {
              Match other = ofSecond.get(group);
              double suspicion = other == null ? 0 : Math.min(own.suspicion(), other.suspicion());
              if (suspicion >= Match.FAINT) {
                byProblem.put(own.pair().first().problem(), suspicion);
              }
            });
    byProblem.remove(match.pair().first().problem());
    return byProblem;
  }

  public ContestPrograms contest() {
    return contest;
  }

  /** The most suspect first. */
  public List<Finding> ranked() {
    return ranked;
  }

  /** For each problem, how many of all its pairs have each similarity, in whole percent. */
  public Map<String, long[]> histograms() {
    return Collections.unmodifiableMap(histograms);
  }

  /** The other problems on which the same two are in one group. */
  public List<String> otherProblems(Match match) {
    return List.copyOf(suspicionElsewhere(match).keySet());
  }

  /** Null unless both are known to have sat in one room. */
  public @Nullable String sharedRoom(Match match) {
    String first = contest.provenanceOf(match.pair().first()).owner().room();
    String second = contest.provenanceOf(match.pair().second()).owner().room();
    if (first == null || second == null) {
      return null;
    }
    return FileNames.fold(first).equals(FileNames.fold(second)) ? first : null;
  }

  /** What is known of a pair beside its similarity, in a few words each. */
  public List<String> grounds(Match match) {
    List<String> grounds = new ArrayList<>();
    if (!match.wrongOutputs().isEmpty()) {
      grounds.add("same wrong output on " + match.wrongOutputs().size() + " cases");
    }
    List<String> others = otherProblems(match);
    if (!others.isEmpty()) {
      grounds.add("also " + String.join(", ", others));
    }
    String room = sharedRoom(match);
    if (room != null) {
      grounds.add("both in room " + room);
    }
    List<String> ungraded =
        Stream.of(match.pair().first(), match.pair().second())
            .map(contest::provenanceOf)
            .filter(ContestPrograms.Provenance::ungraded)
            .map(from -> FileNames.fileName(from.paths().get(0)))
            .distinct()
            .toList();
    if (!ungraded.isEmpty()) {
      grounds.add("not graded: " + String.join(", ", ungraded));
    }
    return grounds;
  }

  public List<MatchingPart> matchingParts(SimilarPair pair) {
    return similarity.matchingParts(pair);
  }

  /** Rounded down, so that only equal programs have 100. */
  public static int percent(Match match) {
    return (int) (match.pair().similarity() * 100);
  }
}
