package jury.format.icpc;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.CaseGroup.Acceptance;
import jury.problem.CaseGroup.Aggregation;
import jury.problem.Checker;
import jury.problem.ScoreNode;
import jury.problem.ScoreNode.CheckerScorePolicy;
import jury.settings.Settings;
import org.jspecify.annotations.Nullable;

/**
 * The scoring tree of a legacy package, in which every folder is a group under the default grader.
 */
record LegacyGroups(Metadata metadata, Map<String, Integer> indices) {
  CaseGroup of(DataFolder data) {
    return group(data, CaseGroup.Role.PART);
  }

  private CaseGroup group(DataFolder folder, CaseGroup.Role role) {
    Settings settings = folder.settings();
    SortedMap<String, ScoreNode> members = new TreeMap<>();
    folder.cases().forEach(each -> members.put(each.id(), leaf(each, settings)));
    for (DataFolder child : folder.folders()) {
      if (!child.allCases().isEmpty()) {
        members.put(child.id() + "\0", group(child, role(child, folder)));
      }
    }
    List<ScoreNode> ordered = List.copyOf(members.values());
    CaseGroup.Rule rule = rule(settings);
    if (metadata.scoring()) {
      return new CaseGroup(
          folder.id(), role, ordered, rule, List.of(), bound(settings, 0), bound(settings, 1));
    }
    CaseGroup.Rule passFail =
        new CaseGroup.Rule(Aggregation.ALL, rule.acceptance(), rule.stopsOnReject());
    return new CaseGroup(folder.id(), role, ordered, passFail, List.of(), null, CaseGroup.POINTS);
  }

  private CaseGroup.Role role(DataFolder child, DataFolder parent) {
    if (child.id().equals("sample")
        && parent.settings().words("grader_flags").contains("ignore_sample")) {
      return CaseGroup.Role.UNCOUNTED;
    }
    return metadata.scoring() && parent.id().equals("secret")
        ? CaseGroup.Role.SUBTASK
        : CaseGroup.Role.PART;
  }

  private ScoreNode leaf(Case each, Settings settings) {
    int index = requireNonNull(indices.get(each.id()));
    boolean scoresItself = metadata.validationHas("score");
    if (!metadata.scoring()) {
      CheckerScorePolicy policy =
          scoresItself ? CheckerScorePolicy.IGNORED : CheckerScorePolicy.FORBIDDEN;
      return new ScoreNode.Leaf(index, BigDecimal.ZERO, BigDecimal.ZERO, policy);
    }
    CheckerScorePolicy policy = CheckerScorePolicy.FORBIDDEN;
    if (scoresItself) {
      policy = CheckerScorePolicy.REQUIRED_SIGNED;
    } else if (metadata.version() == Version.DRAFT && each.checker() instanceof Checker.External) {
      policy = CheckerScorePolicy.OPTIONAL_SIGNED;
    }
    return new ScoreNode.Leaf(
        index,
        BigDecimal.valueOf(settings.number("accept_score", 1, -1e18, 1e18)),
        BigDecimal.valueOf(settings.number("reject_score", 0, -1e18, 1e18)),
        policy);
  }

  private static CaseGroup.Rule rule(Settings settings) {
    Aggregation aggregation = Aggregation.SUM;
    boolean always = false;
    boolean any = false;
    for (String flag : settings.words("grader_flags")) {
      switch (flag) {
        case "sum", "avg", "min", "max" ->
            aggregation = Aggregation.valueOf(flag.toUpperCase(Locale.ROOT));
        // problemtools reads no_errors, of older packages, as worst_error.
        case "worst_error", "no_errors", "first_error", "always_accept" ->
            always = flag.equals("always_accept");
        case "accept_if_any_accepted" -> any = true;
        case "ignore_sample" -> {}
        default -> throw settings.fault("grader_flags", "has the unknown flag \"" + flag + "\"");
      }
    }
    String onReject = settings.text("on_reject", "break");
    if (!onReject.equals("break") && !onReject.equals("continue")) {
      throw settings.fault("on_reject", "must be break or continue");
    }
    Acceptance acceptance = any ? Acceptance.ANY : Acceptance.ALL;
    return new CaseGroup.Rule(
        aggregation, always ? Acceptance.ALWAYS : acceptance, onReject.equals("break"));
  }

  private static @Nullable BigDecimal bound(Settings settings, int end) {
    List<String> range = settings.has("range") ? settings.words("range") : List.of("-inf", "inf");
    try {
      if (range.size() == 2) {
        return range.get(end).endsWith("inf") ? null : new BigDecimal(range.get(end));
      }
    } catch (NumberFormatException e) {
      throw settings.fault("range", "has \"" + range.get(end) + "\", which is not a number");
    }
    throw settings.fault("range", "must be two numbers");
  }
}
