package jury.evidence;

import static java.util.Objects.requireNonNull;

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
 * @param leftOut the paths of the sources that are no problem's program
 */
public record ContestPrograms(
    @Nullable String title,
    List<String> problems,
    Map<ComparedProgram, Provenance> programs,
    List<String> leftOut) {

  /**
   * Where a program comes from.
   *
   * @param paths one for each of its texts, the main file first
   * @param knownAs the path and the SHA-256 of the main file, in each attempt that has these texts
   * @param fullName this, the room and the seat are its owner's, where they are known
   */
  public record Provenance(
      List<String> paths,
      Set<String> knownAs,
      @Nullable String fullName,
      @Nullable String room,
      @Nullable String seat) {}

  public Provenance provenanceOf(ComparedProgram program) {
    return requireNonNull(programs.get(program));
  }

  public long count(ComparedProgram.Origin origin) {
    return programs.keySet().stream().filter(each -> each.origin() == origin).count();
  }
}
