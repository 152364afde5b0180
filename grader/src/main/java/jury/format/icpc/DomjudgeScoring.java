package jury.format.icpc;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import jury.format.DomjudgeTags;
import jury.problem.Problem;
import jury.settings.Settings;
import jury.text.Text;

/**
 * DOMjudge gives a legacy group its {@code accept_score} once, if all its cases pass. The format
 * gives it for each case. Jury follows the format, and says so where a package was written for
 * DOMjudge.
 */
final class DomjudgeScoring {
  private DomjudgeScoring() {}

  /** Some folders whose cases must all pass for these points. */
  private record Subtask(String id, double points, List<String> folders) {
    String line() {
      return "    "
          + Settings.quoted(id)
          + ": {points: "
          + Text.exact(points)
          + ", cases: ["
          + folders.stream().map(Settings::quoted).collect(joining(", "))
          + "]}";
    }
  }

  /**
   * The warning; empty unless the package's programs state DOMjudge's scores, and its groups have
   * an {@code accept_score}.
   */
  static Optional<String> difference(Problem problem, DataFolder data) {
    if (data.tree().noneMatch(folder -> folder.ownOrEmpty().has("accept_score"))
        || problem.materials().jurySolutions().stream().noneMatch(DomjudgeTags::statesScore)) {
      return Optional.empty();
    }
    String cause =
        problem.id()
            + ": its programs state the scores that DOMjudge gives, which counts a group's accept_score once."
            + " Jury follows the package format, which counts it for each case, samples too.";
    return Optional.of(
        cause
            + subtasks(data)
                .map(
                    all ->
                        " For DOMjudge's scores, write this under the problem in the contest file:\n  subtasks:\n"
                            + all.stream()
                                .filter(each -> each.points() > 0 || !each.id().equals("sample"))
                                .map(Subtask::line)
                                .collect(joining("\n")))
                .orElse(
                    " No subtasks of the contest file give DOMjudge's scores for these groups."));
  }

  /** Empty if the folder's score is no sum of subtasks. */
  private static Optional<List<Subtask>> subtasks(DataFolder folder) {
    String id = folder.id().replaceFirst("^secret/", "");
    List<DataFolder> groups =
        folder.folders().stream().filter(child -> !child.allCases().isEmpty()).toList();
    if (groups.isEmpty()) {
      double points = folder.ownOrEmpty().number("accept_score", 0, -1e18, 1e18);
      return Optional.of(List.of(new Subtask(id, points, List.of(folder.id()))));
    }
    List<Optional<List<Subtask>>> ofGroups =
        groups.stream().map(DomjudgeScoring::subtasks).toList();
    List<String> flags = folder.ownOrEmpty().words("grader_flags");
    if (ofGroups.stream().anyMatch(Optional::isEmpty)
        || flags.contains("max")
        || !folder.cases().isEmpty()) {
      return Optional.empty();
    }
    List<Subtask> all = ofGroups.stream().flatMap(each -> each.orElseThrow().stream()).toList();
    if (flags.contains("min")) {
      double least = all.stream().mapToDouble(Subtask::points).min().orElseThrow();
      Subtask merged = new Subtask(id, least, List.of(folder.id()));
      return all.size() == groups.size() ? Optional.of(List.of(merged)) : Optional.empty();
    }
    int divisor = flags.contains("avg") ? groups.size() : 1;
    return Optional.of(
        all.stream()
            .map(each -> new Subtask(each.id(), each.points() / divisor, each.folders()))
            .toList());
  }
}
