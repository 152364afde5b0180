package jury.evidence;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jury.similarity.ComparedProgram;
import org.jspecify.annotations.Nullable;

/**
 * All the programs of a contest that are to be compared.
 *
 * @param problems their ids, in order
 * @param programs in the order of their owners. Equal attempts are one
 * @param notCompared why some files cannot be, in a sentence each
 */
public record ContestPrograms(
    @Nullable String title,
    List<String> problems,
    Map<ComparedProgram, Provenance> programs,
    List<String> notCompared) {

  /**
   * Where a program comes from.
   *
   * @param paths one for each of its texts, the main file first
   * @param knownAs the path and the SHA-256 of the main file, in each attempt that has these texts
   * @param ungraded whether it was handed in, but is no part of an attempt
   */
  public record Provenance(
      Owner owner, List<String> paths, Set<String> knownAs, boolean ungraded) {}

  public static ContestPrograms of(@Nullable String title, List<ContestSources> rounds) {
    Map<ComparedProgram, Provenance> programs = new LinkedHashMap<>();
    for (FoundProgram found : rounds.stream().flatMap(each -> each.programs().stream()).toList()) {
      ComparedProgram program =
          new ComparedProgram(
              found.owner().name(),
              requireNonNull(found.problem()),
              found.language(),
              found.origin(),
              found.texts());
      List<String> paths = found.files().stream().map(SourceText::path).toList();
      programs
          .computeIfAbsent(
              program,
              unused -> new Provenance(found.owner(), paths, new HashSet<>(), found.ungraded()))
          .knownAs()
          .addAll(List.of(found.mainFile().path(), found.mainFile().sha256()));
    }
    return new ContestPrograms(
        title,
        rounds.stream().flatMap(each -> each.problems().stream()).toList(),
        programs,
        rounds.stream().flatMap(each -> each.notCompared().stream()).distinct().toList());
  }

  public Provenance provenanceOf(ComparedProgram program) {
    return requireNonNull(programs.get(program));
  }

  /** The names of the owners who handed in a program. */
  public List<String> contestants() {
    return programs.keySet().stream()
        .filter(each -> each.origin() == ComparedProgram.Origin.CONTESTANT)
        .map(ComparedProgram::owner)
        .distinct()
        .toList();
  }

  public long count(ComparedProgram.Origin origin) {
    return programs.keySet().stream().filter(each -> each.origin() == origin).count();
  }
}
