package jury.format.cms;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.format.Listing;
import jury.format.UnsupportedProblemException;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.ScoreNode;
import jury.settings.Settings;
import jury.settings.SettingsSizeLimiter;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;

/**
 * A task's points: from {@code task.yaml}, else the subtasks of {@code gen/GEN}, else equal shares.
 */
final class TaskScoring {
  private static final String STAND_IN = "; state the points in the contest file, with subtasks:";

  private final Listing folder;
  private final Settings yaml;
  private final List<Case> cases;
  private final List<ScoreNode> subtasks = new ArrayList<>();
  private int taken;

  TaskScoring(Listing folder, Settings yaml, List<Case> cases) {
    this.folder = folder;
    this.yaml = yaml;
    this.cases = cases;
  }

  CaseGroup read() {
    if (yaml.number("n_input", cases.size(), 0, Integer.MAX_VALUE) != cases.size()) {
      throw yaml.fault(
          "n_input",
          "is " + yaml.text("n_input") + ", but input/ holds " + Text.count(cases.size(), "case"));
    }
    // CMS, too, passes over a score type unless all three keys are there.
    if (Stream.of("score_type", "score_type_parameters", "n_input").allMatch(yaml::has)) {
      return stated();
    }
    Path gen = folder.inside("gen").file("GEN");
    if (gen != null) {
      readSubtasks(gen);
    }
    return subtasks.isEmpty()
        ? eachWorth(
            CaseGroup.share(
                BigDecimal.valueOf(yaml.number("total_value", 100, 0, Integer.MAX_VALUE)),
                cases.size()))
        : CaseGroup.total(subtasks, null);
  }

  private CaseGroup stated() {
    String type = yaml.text("score_type", "");
    if (type.equals("Sum")) {
      return eachWorth(
          BigDecimal.valueOf(yaml.number("score_type_parameters", 0, 0, Integer.MAX_VALUE)));
    }
    if (!type.equals("GroupMin")) {
      throw new UnsupportedProblemException(
          yaml.about("score_type", type + " is not supported" + STAND_IN));
    }
    for (List<Settings.Scalar> row : yaml.rows("score_type_parameters")) {
      if (row.size() != 2 || !row.get(0).text().matches("\\d+(\\.\\d+)?")) {
        throw yaml.fault(
            "score_type_parameters",
            "must be pairs of points and cases, as in [[30, 5], [70, 10]]");
      }
      add(
          new BigDecimal(row.get(0).text()),
          !row.get(1).quoted() && row.get(1).text().matches("\\d{1,9}")
              ? next(Integer.parseInt(row.get(1).text()))
              : matching(row.get(1).text()));
    }
    if (taken > cases.size()
        || subtasks.stream()
                .flatMap(each -> each.leaves().stream())
                .map(ScoreNode.Leaf::index)
                .distinct()
                .count()
            != cases.size()) {
      throw yaml.fault(
          "score_type_parameters",
          "must cover exactly the " + Text.count(cases.size(), "case") + STAND_IN);
    }
    return CaseGroup.total(subtasks, null);
  }

  /**
   * Each line with words before any {@code #}, or with {@code #COPY:}, is a case; {@code #ST:}
   * opens a subtask.
   */
  private void readSubtasks(Path gen) {
    BigDecimal points = null;
    int count = 0;
    for (Iterator<String> lines = SettingsSizeLimiter.text(gen).lines().iterator();
        lines.hasNext(); ) {
      String line = lines.next();
      String[] parts = (line + "#").split("#", 3);
      String comment = parts[1].strip();
      if (comment.startsWith("ST:")) {
        if (!comment.matches("ST:\\s*\\d{1,9}")
            || !parts[0].isBlank()
            || (points == null && count > 0)) {
          throw new UsageException(
              FileNames.of(gen)
                  + ": a line such as #ST: 30 must stand alone, and before the first case; found "
                  + Text.visible(line));
        }
        if (points != null) {
          add(points, next(count));
        }
        points = new BigDecimal(comment.substring("ST:".length()).strip());
        count = 0;
      } else if (!parts[0].isBlank() || comment.startsWith("COPY:")) {
        count++;
      }
    }
    if (taken + count != cases.size()) {
      throw new UsageException(
          FileNames.of(gen)
              + " lists "
              + Text.count(taken + count, "case")
              + ", but input/ holds "
              + cases.size()
              + "; generate them again");
    }
    if (points != null) {
      add(points, next(count));
    }
  }

  private List<Integer> next(int count) {
    taken += count;
    return IntStream.range(taken - count, Math.min(taken, cases.size())).boxed().toList();
  }

  private List<Integer> matching(String regex) {
    Pattern start = yaml.regex("score_type_parameters", regex, 0);
    return IntStream.range(0, cases.size())
        .filter(index -> start.matcher(cases.get(index).id()).lookingAt())
        .boxed()
        .toList();
  }

  private void add(BigDecimal points, List<Integer> members) {
    if (members.isEmpty()) {
      throw new UsageException(
          FileNames.of(folder.folder())
              + ": subtask "
              + (subtasks.size() + 1)
              + " has no cases"
              + STAND_IN);
    }
    subtasks.add(
        CaseGroup.subtask(
            String.valueOf(subtasks.size() + 1),
            members,
            CaseGroup.Aggregation.MIN,
            points,
            List.of()));
  }

  private CaseGroup eachWorth(BigDecimal points) {
    return CaseGroup.total(
        IntStream.range(0, cases.size())
            .<ScoreNode>mapToObj(index -> ScoreNode.Leaf.worth(index, points))
            .toList(),
        null);
  }
}
