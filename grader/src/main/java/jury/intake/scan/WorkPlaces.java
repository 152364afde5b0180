package jury.intake.scan;

import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jury.intake.handin.SubmittedFile;
import jury.language.ProgramFinder;
import jury.problem.Sources;

/**
 * Where the work lies among files that were handed in together. A place is a list of folders,
 * without those named for a problem.
 */
final class WorkPlaces {
  private final PathIndex cases;

  /** For each problem, the cases that each folder has an output for. */
  private final Map<Integer, Map<List<String>, BitSet>> outputs = new HashMap<>();

  private final Map<String, List<Source>> sourcesByProblem = new HashMap<>();
  private int unknown;

  private record Source(SubmittedFile file, List<String> folders, String label) {
    String path() {
      return String.join("/", folders) + "/" + label;
    }
  }

  WorkPlaces(PathIndex cases) {
    this.cases = cases;
  }

  void addOutput(List<String> folders, PathIndex.CaseRef target) {
    outputs
        .computeIfAbsent(target.problem(), unused -> new HashMap<>())
        .computeIfAbsent(folders, unused -> new BitSet())
        .set(target.index());
  }

  void addSource(SubmittedFile file, List<String> folders, String label, String problem) {
    sourcesByProblem
        .computeIfAbsent(problem, unused -> new ArrayList<>())
        .add(new Source(file, folders, label));
  }

  /** Something that may be work, such as an archive that cannot be opened. */
  void addUnknown() {
    unknown++;
  }

  /** Reads the sources of a problem that has several, so their zips must still be open. */
  WorkMeasure measure() {
    WorkMeasure total = new WorkMeasure(unknown, 0, 0, 0);
    for (Map<List<String>, BitSet> byFolder : outputs.values()) {
      total = total.plus(ofCopies(byFolder));
    }
    for (List<Source> sources : sourcesByProblem.values()) {
      total = total.plus(ofPrograms(sources));
    }
    return total;
  }

  /** A source that starts no program is graded as part of one. */
  private WorkMeasure ofPrograms(List<Source> sources) {
    List<Source> programs = programsAmong(sources);
    Map<List<String>, BitSet> places = new HashMap<>();
    int sideBySide = 0;
    for (List<Source> together :
        programs.stream().collect(groupingBy(source -> placeOf(source.folders()))).values()) {
      places.put(together.get(0).folders(), BitSet.valueOf(new long[] {1}));
      if (together.stream().noneMatch(source -> cases.isProgramName(source.label()))) {
        sideBySide += together.size() - 1;
      }
    }
    return ofCopies(places)
        .plus(new WorkMeasure(sources.size() - programs.size(), sideBySide, 0, 0));
  }

  private List<Source> programsAmong(List<Source> sources) {
    if (sources.size() == 1
        || sources.stream().mapToDouble(source -> Math.abs(source.file().size())).sum()
            > Sources.MAX_BYTES) {
      return sources;
    }
    Map<String, byte[]> contents = new HashMap<>();
    try {
      for (Source source : sources) {
        contents.put(source.path(), source.file().bytes());
      }
    } catch (IOException unreadable) {
      // Its contestant's results will give the cause.
      return sources;
    }
    Set<String> entries =
        Set.copyOf(new ProgramFinder(cases.languages(), Sources.of(contents)).entries());
    return sources.stream().filter(source -> entries.contains(source.path())).toList();
  }

  /**
   * Of the copies of one thing, one is graded. Those in {@code a} and {@code a/old} or {@code
   * old/a} are one line of work, in which the deeper gives way; every further line is lost.
   */
  private WorkMeasure ofCopies(Map<List<String>, BitSet> byFolder) {
    Map<List<String>, BitSet> byPlace = new HashMap<>();
    Map<List<String>, BitSet> furtherDown = new HashMap<>();
    BitSet all = new BitSet();
    byFolder.forEach(
        (folders, held) -> {
          List<String> place = placeOf(folders);
          all.or(held);
          addTo(byPlace, place, held);
          for (int cut = 0; cut < place.size(); cut++) {
            addTo(furtherDown, place.subList(0, cut), held);
            addTo(furtherDown, place.subList(cut + 1, place.size()), held);
          }
        });
    byPlace.forEach((place, held) -> held.andNot(furtherDown.getOrDefault(place, new BitSet())));
    int lines = byPlace.values().stream().mapToInt(BitSet::cardinality).sum();
    return new WorkMeasure(all.cardinality(), 0, lines - all.cardinality(), 0);
  }

  private static void addTo(Map<List<String>, BitSet> sets, List<String> place, BitSet more) {
    sets.computeIfAbsent(place, unused -> new BitSet()).or(more);
  }

  private List<String> placeOf(List<String> folders) {
    return folders.stream().filter(folder -> cases.problemOfFolder(folder) == null).toList();
  }
}
