package jury.format.polygon;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static jury.problem.ScoreNode.CheckerScorePolicy.OPTIONAL_SIGNED;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.format.Dependencies;
import jury.problem.CaseGroup;
import jury.problem.Checker;
import jury.problem.PointsUnit;
import jury.problem.ScoreNode;

/** Reads the points of a testset's tests, and the policies and dependencies of its groups. */
final class TestGroups {
  private static final Pattern GIVES_POINTS = Pattern.compile("\\bquitp\\s*\\(");
  private static final Pattern ACCEPTS = Pattern.compile("\\b_ok\\b");

  private TestGroups() {}

  /**
   * Where no test has points, a checker that gives some decides the score, with no upper bound.
   * Otherwise such a problem is worth 100 if all tests pass.
   */
  static CaseGroup scoring(Testset testset, Consumer<String> warnings) {
    Xml xml = testset.xml();
    Map<String, List<ScoreNode.Leaf>> byGroup = new LinkedHashMap<>();
    Map<String, Xml> stated = new HashMap<>();
    for (Xml group : xml.all("groups/group")) {
      group.allowAttributes(Set.of("name", "points", "points-policy", "feedback-policy"));
      if (stated.put(group.attribute("name"), group) != null) {
        throw group.fault(group.attribute("name") + " is declared twice; keep one");
      }
    }
    boolean unbounded = isScoredByChecker(testset);
    if (unbounded && checkerMentions(testset, ACCEPTS)) {
      warnings.accept(
          xml.about(
              "gives its tests no points, so the checker's _ok earns 0, and only its quitp earns any"));
    }
    List<ScoreNode> all = new ArrayList<>();
    for (Xml test : testset.tests()) {
      ScoreNode.Leaf leaf =
          unbounded
              ? new ScoreNode.Leaf(all.size(), BigDecimal.ZERO, BigDecimal.ZERO, OPTIONAL_SIGNED)
              : ScoreNode.Leaf.worth(all.size(), points(test));
      all.add(leaf);
      byGroup.computeIfAbsent(test.attribute("group"), unused -> new ArrayList<>()).add(leaf);
    }
    if (!unbounded && !hasPoints(testset)) {
      return CaseGroup.allOrNothing("", all, CaseGroup.POINTS);
    }
    List<ScoreNode> parts =
        new ArrayList<>(requireNonNullElse(byGroup.remove(""), List.<ScoreNode.Leaf>of()));
    requireSameGroups(xml, byGroup.keySet(), stated);
    List<Dependencies.Unlinked> groups = new ArrayList<>();
    byGroup.forEach(
        (name, leaves) -> {
          Xml declared = requireNonNull(stated.get(name));
          groups.add(new Dependencies.Unlinked(group(name, leaves, declared), requires(declared)));
        });
    parts.addAll(Dependencies.inOrder(groups, xml.file()));
    return CaseGroup.total(parts, null);
  }

  /** An undeclared group's policy would be a guess, and an empty group's points would vanish. */
  private static void requireSameGroups(Xml testset, Set<String> ofTests, Map<String, Xml> stated) {
    for (String name : ofTests) {
      if (!stated.containsKey(name)) {
        throw testset.fault(
            "has a test in the group "
                + name
                + ", which <groups> does not declare; declare it with its points-policy, or state subtasks: in the contest file");
      }
    }
    stated.forEach(
        (name, group) -> {
          if (!ofTests.contains(name) && points(group).signum() > 0) {
            throw group.fault(name + " has points, but no test; give it one, or remove it");
          }
        });
  }

  static boolean isScoredByChecker(Testset testset) {
    return !hasPoints(testset)
        && testset.pointsUnit() == PointsUnit.POINTS
        && checkerMentions(testset, GIVES_POINTS);
  }

  private static boolean checkerMentions(Testset testset, Pattern pattern) {
    return testset.cases().get(0).checker() instanceof Checker.External checker
        && checker.programs().get(0).sources().mentions(pattern);
  }

  private static boolean hasPoints(Testset testset) {
    return Stream.concat(testset.tests().stream(), testset.xml().all("groups/group").stream())
        .anyMatch(each -> points(each).signum() != 0);
  }

  private static List<String> requires(Xml stated) {
    return stated.all("dependencies/dependency").stream()
        .map(each -> each.attribute("group"))
        .toList();
  }

  /** A subtask whose tests keep their own points. */
  private static CaseGroup ofLeaves(
      String name, List<ScoreNode.Leaf> leaves, CaseGroup.Aggregation aggregation) {
    return new CaseGroup(
        name, CaseGroup.Role.SUBTASK, List.copyOf(leaves), CaseGroup.Rule.of(aggregation));
  }

  /** A complete group earns its points in the share of its worst test. */
  private static CaseGroup group(String name, List<ScoreNode.Leaf> leaves, Xml stated) {
    if (stated.attribute("points-policy").matches("(each-test)?")) {
      return ofLeaves(name, leaves, CaseGroup.Aggregation.SUM);
    }
    if (!stated.attribute("points-policy").equals("complete-group")) {
      throw stated.fault(name + " must have each-test or complete-group as its points-policy");
    }
    if (leaves.get(0).scorePolicy().unbounded()) {
      return ofLeaves(name, leaves, CaseGroup.Aggregation.MIN);
    }
    BigDecimal ofTests =
        leaves.stream().map(ScoreNode.Leaf::accepted).reduce(BigDecimal.ZERO, BigDecimal::add);
    return CaseGroup.subtask(
        name,
        leaves.stream().map(ScoreNode.Leaf::index).toList(),
        CaseGroup.Aggregation.MIN,
        stated.attribute("points").isEmpty() ? ofTests : points(stated),
        List.of());
  }

  private static BigDecimal points(Xml holder) {
    String text = holder.attribute("points");
    if (!text.matches("(\\d{1,9}(\\.\\d{1,20})?)?")) {
      throw holder.fault("must have a number such as 2.5 as its points, not \"" + text + "\"");
    }
    return text.isEmpty() ? BigDecimal.ZERO : new BigDecimal(text);
  }
}
