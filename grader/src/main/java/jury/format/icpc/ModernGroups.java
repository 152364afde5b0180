package jury.format.icpc;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jury.problem.CaseGroup;
import jury.problem.CaseGroup.Aggregation;
import jury.problem.ScoreNode;
import jury.problem.ScoreNode.CheckerScorePolicy;
import jury.settings.Settings;
import org.jspecify.annotations.Nullable;

/**
 * The scoring tree of a 2025-09 package: samples, and secret cases that are grouped once or not at
 * all.
 */
final class ModernGroups {
  private final Map<String, Integer> indices;
  private final Map<String, CaseGroup> earlier = new HashMap<>();

  ModernGroups(Map<String, Integer> indices) {
    this.indices = indices;
  }

  CaseGroup passFail(DataFolder data) {
    data.tree().forEach(folder -> refuseScoringKeys(folder, "needs type: scoring in problem.yaml"));
    List<ScoreNode> parts = new ArrayList<>();
    for (DataFolder part : data.folders()) {
      List<ScoreNode> leaves = leaves(part, BigDecimal.ZERO, CheckerScorePolicy.FORBIDDEN);
      parts.add(CaseGroup.allOrNothing(part.id(), leaves, CaseGroup.POINTS));
    }
    return CaseGroup.allOrNothing("", parts, CaseGroup.POINTS);
  }

  CaseGroup scoring(DataFolder data) {
    refuseScoringKeys(data, "belongs in secret/ or one of its groups");
    List<ScoreNode> parts = new ArrayList<>();
    BigDecimal most = null;
    for (DataFolder part : data.folders()) {
      if (part.id().equals("sample")) {
        part.tree().forEach(folder -> refuseScoringKeys(folder, "is not allowed for samples"));
        CaseGroup samples = CaseGroup.samples(indicesOf(part));
        parts.add(samples);
        earlier.put(part.id(), samples);
      } else {
        CaseGroup secret = secret(part);
        parts.add(secret);
        most = secret.highest();
      }
    }
    return CaseGroup.total(parts, most);
  }

  private CaseGroup secret(DataFolder secret) {
    BigDecimal most = maxScore(secret, CaseGroup.POINTS);
    Aggregation aggregation = aggregation(secret, "sum");
    List<DataFolder> groups =
        secret.folders().stream().filter(folder -> folder.own() != null).toList();
    if (groups.isEmpty()) {
      return ofCases(secret, aggregation, most);
    }
    if (groups.stream().mapToInt(group -> group.allCases().size()).sum()
        < secret.allCases().size()) {
      Settings first = groups.get(0).ownOrEmpty();
      throw first.fault(
          "this file", "makes a group, so every case in secret/ must be in a group; some are not");
    }
    List<CaseGroup> requires = requires(secret);
    List<ScoreNode> members = new ArrayList<>();
    for (DataFolder folder : groups) {
      BigDecimal groupMost =
          maxScore(folder, aggregation == Aggregation.ALL ? BigDecimal.ZERO : null);
      if (groupMost == null && most != null) {
        throw folder
            .ownOrEmpty()
            .fault("max_score", "must be a number, since the score of secret/ is bounded");
      }
      CaseGroup member = ofCases(folder, aggregation(folder, "pass-fail"), groupMost);
      members.add(member);
      earlier.put(folder.id(), member);
    }
    return group(secret, members, aggregation, requires, most);
  }

  private CaseGroup ofCases(DataFolder folder, Aggregation aggregation, @Nullable BigDecimal most) {
    for (DataFolder below : folder.tree().skip(1).toList()) {
      refuseScoringKeys(below, "is too deep: only folders directly in secret/ are groups");
    }
    int count = folder.allCases().size();
    if (count == 0 && folder.own() != null) {
      throw folder.own().fault("this group", "has no cases");
    }
    CheckerScorePolicy policy = CheckerScorePolicy.FORBIDDEN;
    if (aggregation != Aggregation.ALL) {
      policy = most == null ? CheckerScorePolicy.REQUIRED : CheckerScorePolicy.OPTIONAL;
    }
    BigDecimal each = most == null ? BigDecimal.ZERO : most;
    if (most != null && aggregation == Aggregation.SUM) {
      each = most.divide(BigDecimal.valueOf(Math.max(1, count)), ScoreNode.PRECISION);
    }
    return group(folder, leaves(folder, each, policy), aggregation, requires(folder), most);
  }

  private static CaseGroup group(
      DataFolder folder,
      List<ScoreNode> members,
      Aggregation aggregation,
      List<CaseGroup> requires,
      @Nullable BigDecimal most) {
    if (aggregation == Aggregation.ALL && most == null) {
      throw folder.ownOrEmpty().fault("max_score", "must be a number in a pass-fail group");
    }
    CaseGroup.Role role =
        folder.id().equals("secret") ? CaseGroup.Role.PART : CaseGroup.Role.SUBTASK;
    return new CaseGroup(
        folder.id(), role, members, CaseGroup.Rule.of(aggregation), requires, null, most);
  }

  private List<ScoreNode> leaves(
      DataFolder folder, BigDecimal accepted, CheckerScorePolicy scorePolicy) {
    return indicesOf(folder).stream()
        .<ScoreNode>map(index -> new ScoreNode.Leaf(index, accepted, BigDecimal.ZERO, scorePolicy))
        .toList();
  }

  private List<Integer> indicesOf(DataFolder folder) {
    return folder.allCases().stream().map(each -> requireNonNull(indices.get(each.id()))).toList();
  }

  private List<CaseGroup> requires(DataFolder folder) {
    Settings own = folder.ownOrEmpty();
    List<String> required =
        (own.has("require_pass") ? own : draftSection(folder)).words("require_pass");
    for (String id : required) {
      if (!earlier.containsKey(id) && !id.equals("sample")) {
        throw own.fault(
            "require_pass",
            "names \""
                + id
                + "\", which is neither sample nor an earlier group such as secret/group1");
      }
    }
    // A package need not have samples.
    return required.stream().filter(earlier::containsKey).map(earlier::get).toList();
  }

  private static @Nullable BigDecimal maxScore(DataFolder folder, @Nullable BigDecimal absent) {
    boolean draft = !folder.ownOrEmpty().has("max_score");
    Settings settings = draft ? draftSection(folder) : folder.ownOrEmpty();
    String key = draft ? "score" : "max_score";
    if (!settings.has(key)) {
      return absent;
    }
    return settings.text(key, "").equals("unbounded")
        ? null
        : BigDecimal.valueOf(settings.number(key, 0, 0, 1e18));
  }

  private static Aggregation aggregation(DataFolder folder, String absent) {
    return switch (folder
        .ownOrEmpty()
        .text("score_aggregation", draftSection(folder).text("aggregation", absent))) {
      case "sum" -> Aggregation.SUM;
      case "min" -> Aggregation.MIN;
      case "pass-fail" -> Aggregation.ALL;
      default ->
          throw folder.ownOrEmpty().fault("score_aggregation", "must be pass-fail, sum or min");
    };
  }

  /** The draft kept these keys in a map, as the specification's own examples still do. */
  private static Settings draftSection(DataFolder folder) {
    Settings scoring = folder.ownOrEmpty().section("scoring");
    scoring.allowOnly(Set.of("score", "aggregation", "require_pass"));
    return scoring;
  }

  private static void refuseScoringKeys(DataFolder folder, String why) {
    for (String key : DataReader.MODERN_GROUP_KEYS) {
      if (folder.ownOrEmpty().has(key)) {
        throw folder.ownOrEmpty().fault(key, why);
      }
    }
  }
}
