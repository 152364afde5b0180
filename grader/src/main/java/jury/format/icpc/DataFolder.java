package jury.format.icpc;

import static java.util.Comparator.comparing;

import java.util.List;
import java.util.stream.Stream;
import jury.problem.Case;
import jury.settings.Settings;
import org.jspecify.annotations.Nullable;

/**
 * A folder at or below a package's {@code data/}.
 *
 * @param id its path below {@code data/}; empty for that folder itself
 * @param own its group file; null if it has none
 * @param settings its group file's keys over those of the folders above it
 */
record DataFolder(
    String id,
    @Nullable Settings own,
    Settings settings,
    List<Case> cases,
    List<DataFolder> folders) {
  Stream<DataFolder> tree() {
    return Stream.concat(Stream.of(this), folders.stream().flatMap(DataFolder::tree));
  }

  List<Case> allCases() {
    return tree().flatMap(folder -> folder.cases().stream()).sorted(comparing(Case::id)).toList();
  }

  Settings ownOrEmpty() {
    return own == null ? Settings.empty() : own;
  }
}
