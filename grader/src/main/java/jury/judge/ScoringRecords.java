package jury.judge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import jury.problem.CaseGroup;
import jury.problem.ScoreNode;
import jury.problem.Scoring;
import jury.result.ProblemRecord;
import jury.result.ScoringRecord;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** Puts a problem's scoring into the report, and takes it out again. */
public final class ScoringRecords {
  /** The groups that have been written or read, each after its members. */
  private final List<CaseGroup> earlier = new ArrayList<>();

  private final Map<CaseGroup, Integer> places = new HashMap<>();
  private final Map<String, List<CaseGroup>> byId = new HashMap<>();

  private ScoringRecords() {}

  static ScoringRecord of(Scoring scoring) {
    return new ScoringRecord(
        number(scoring.scaledTo()),
        scoring.decimals(),
        scoring.objective(),
        new ScoringRecords().part(scoring.whole()));
  }

  /**
   * The scoring of a recorded problem; null if it is not recorded.
   *
   * @throws UsageException if it names cases or groups that the problem does not have
   */
  public static @Nullable Scoring scoringOf(ProblemRecord record) {
    ScoringRecord scoring = record.scoring();
    if (scoring == null) {
      return null;
    }
    if (scoring.whole().group() == null) {
      throw damaged(record);
    }
    return new Scoring(
        record.cases().stream().map(ProblemRecord.CaseRecord::id).toList(),
        new ScoringRecords().group(scoring.whole(), record),
        exact(scoring.scaledTo()),
        scoring.decimals(),
        scoring.objective());
  }

  private ScoringRecord.Part part(CaseGroup group) {
    List<String> ids = group.requiredIds();
    List<Integer> requiredPlaces =
        earlierCalled(ids).equals(group.requires())
            ? null
            : group.requires().stream().map(each -> requireNonNull(places.get(each))).toList();
    List<ScoringRecord.Part> members = new ArrayList<>();
    for (ScoreNode member : group.members()) {
      if (member instanceof ScoreNode.Leaf leaf) {
        add(leaf, members);
      } else {
        members.add(part((CaseGroup) member));
      }
    }
    remember(group);
    return new ScoringRecord.Part(
        new ScoringRecord.GroupRules(
            group.id(),
            group.role(),
            group.rule(),
            ids.isEmpty() ? null : ids,
            requiredPlaces,
            number(group.lowest()),
            number(group.highest())),
        members,
        null);
  }

  /** Extends the last range of cases if this one follows it and has the same points. */
  private static void add(ScoreNode.Leaf leaf, List<ScoringRecord.Part> members) {
    ScoringRecord.Cases last = members.isEmpty() ? null : members.get(members.size() - 1).cases();
    int before =
        last != null && last.equals(run(leaf, last.count(), last.count())) ? last.count() : 0;
    if (before > 0) {
      members.remove(members.size() - 1);
    }
    members.add(new ScoringRecord.Part(null, null, run(leaf, before, before + 1)));
  }

  /**
   * A range of {@code count} cases with this leaf's points, from {@code before} places before it.
   */
  private static ScoringRecord.Cases run(ScoreNode.Leaf leaf, int before, int count) {
    return new ScoringRecord.Cases(
        leaf.index() - before,
        count,
        leaf.accepted().doubleValue(),
        leaf.rejected().doubleValue(),
        leaf.scorePolicy());
  }

  private CaseGroup group(ScoringRecord.Part part, ProblemRecord record) {
    ScoringRecord.GroupRules rules = requireNonNull(part.group());
    List<CaseGroup> requires = required(rules, record);
    List<ScoreNode> members = new ArrayList<>();
    for (ScoringRecord.Part member : requireNonNull(part.members())) {
      ScoringRecord.Cases cases = member.cases();
      if (cases == null) {
        members.add(group(member, record));
      } else {
        members.addAll(leaves(cases, record));
      }
    }
    CaseGroup group =
        new CaseGroup(
            rules.id(),
            rules.role(),
            members,
            rules.rule(),
            requires,
            exact(rules.lowest()),
            exact(rules.highest()));
    remember(group);
    return group;
  }

  private List<CaseGroup> required(ScoringRecord.GroupRules rules, ProblemRecord record) {
    List<Integer> requiredPlaces = rules.requiredPlaces();
    if (requiredPlaces == null) {
      return earlierCalled(requireNonNullElse(rules.requires(), List.of()));
    }
    if (requiredPlaces.stream().anyMatch(at -> at == null || at < 0 || at >= earlier.size())) {
      throw damaged(record);
    }
    return requiredPlaces.stream().map(earlier::get).toList();
  }

  private List<CaseGroup> earlierCalled(List<String> ids) {
    return ids.stream().flatMap(id -> byId.getOrDefault(id, List.of()).stream()).toList();
  }

  private void remember(CaseGroup group) {
    places.put(group, earlier.size());
    earlier.add(group);
    byId.computeIfAbsent(group.id(), unused -> new ArrayList<>()).add(group);
  }

  private static List<ScoreNode.Leaf> leaves(ScoringRecord.Cases cases, ProblemRecord record) {
    if (cases.first() < 0 || cases.count() > record.cases().size() - cases.first()) {
      throw damaged(record);
    }
    BigDecimal accepted = BigDecimal.valueOf(cases.accepted());
    BigDecimal rejected = BigDecimal.valueOf(cases.rejected());
    return IntStream.range(cases.first(), cases.first() + cases.count())
        .mapToObj(index -> new ScoreNode.Leaf(index, accepted, rejected, cases.scoreFile()))
        .toList();
  }

  private static UsageException damaged(ProblemRecord record) {
    return new UsageException(
        "the report's scoring of " + record.id() + " does not fit its cases; grade again");
  }

  static @Nullable Double number(@Nullable BigDecimal exact) {
    return exact == null ? null : exact.doubleValue();
  }

  private static @Nullable BigDecimal exact(@Nullable Double number) {
    return number == null ? null : BigDecimal.valueOf(number);
  }
}
