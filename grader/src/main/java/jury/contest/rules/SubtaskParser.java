package jury.contest.rules;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import jury.config.NestedKeys;
import jury.config.Setting;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.Limits;
import jury.problem.ScoreNode;
import jury.settings.Settings;
import jury.text.Text;

/** Reads the {@code subtasks} of a contest file into a problem's scoring. */
public final class SubtaskParser {

  private static final List<CaseGroup.Aggregation> SCORINGS =
      List.of(CaseGroup.Aggregation.ALL, CaseGroup.Aggregation.SUM, CaseGroup.Aggregation.MIN);

  private SubtaskParser() {}

  /**
   * The problem's settings must have the key. Samples that are in no subtask earn nothing.
   *
   * @param usual the scoring of a subtask that states none
   */
  static CaseGroup scoring(Settings problem, List<Case> cases, CaseGroup.Aggregation usual) {
    if (!problem.isSection("subtasks")) {
      throw problem.fault(
          "subtasks",
          "must be a line for each, as in small: {points: 30, cases: 1-5}, with no dash");
    }
    Settings written = problem.section("subtasks");
    CasePatterns patterns =
        new CasePatterns(
            cases,
            written.keys().stream()
                .flatMap(id -> written.section(id).items("cases").stream())
                .toList());
    Map<String, CaseGroup> subtasks = new LinkedHashMap<>();
    for (String id : written.keys()) {
      if (id.isEmpty()) {
        throw written.fault(id, "a subtask needs a name");
      }
      subtasks.put(id, subtask(written, id, patterns, subtasks, usual));
    }
    Set<Integer> covered =
        subtasks.values().stream()
            .flatMap(subtask -> subtask.leaves().stream())
            .map(ScoreNode.Leaf::index)
            .collect(toSet());
    List<Integer> rest =
        IntStream.range(0, cases.size()).filter(index -> !covered.contains(index)).boxed().toList();
    List<String> unscored =
        rest.stream().map(cases::get).filter(each -> !each.sample()).map(Case::id).toList();
    if (!unscored.isEmpty()) {
      throw problem.fault(
          "subtasks",
          "leave out "
              + Text.count(unscored.size(), "case")
              + ": "
              + Text.abbreviatedList(unscored)
              + "; add each to a subtask, if need be to one with points: 0");
    }
    List<ScoreNode> parts = new ArrayList<>();
    if (!rest.isEmpty()) {
      parts.add(CaseGroup.samples(rest));
    }
    parts.addAll(subtasks.values());
    return CaseGroup.total(parts, null);
  }

  private static CaseGroup subtask(
      Settings all,
      String id,
      CasePatterns patterns,
      Map<String, CaseGroup> earlier,
      CaseGroup.Aggregation usual) {
    Settings subtask = all.section(id);
    subtask.allowOnly(Setting.keysOf(NestedKeys.OF_SUBTASK));
    subtask.requireValues("requires");
    if (!subtask.has("points") || subtask.items("cases").isEmpty()) {
      throw all.fault(id, "needs points and cases, as in {points: 30, cases: 1-5}");
    }
    SortedSet<Integer> cases = new TreeSet<>();
    for (String pattern : subtask.items("cases")) {
      cases.addAll(subtask.reading("cases", () -> patterns.matching(pattern)));
    }
    List<String> requires = subtask.items("requires");
    for (String required : requires) {
      if (!earlier.containsKey(required)) {
        throw subtask.fault(
            "requires",
            "names \""
                + required
                + "\", which is no earlier subtask"
                + (earlier.isEmpty()
                    ? ""
                    : "; those are " + Text.abbreviatedList(List.copyOf(earlier.keySet()))));
      }
    }
    return CaseGroup.subtask(
        id,
        List.copyOf(cases),
        requireNonNullElse(subtask.choice("scoring", SCORINGS), usual),
        BigDecimal.valueOf(subtask.number("points", 0, 0, Limits.MAX_POINTS)),
        requires.stream().map(earlier::get).toList());
  }
}
