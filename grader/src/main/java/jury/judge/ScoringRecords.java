package jury.judge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Group;
import jury.problem.Materials;
import jury.problem.Problem;
import jury.problem.Scored;
import jury.result.ProblemRecord;
import jury.result.ScoringRecord;
import jury.text.Content;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** Puts a problem's scoring into the report, and takes it out again. */
public final class ScoringRecords {
  private ScoringRecords() {}

  static ScoringRecord of(Problem problem) {
    return new ScoringRecord(number(problem.points()), problem.decimals(), part(problem.scoring()));
  }

  /**
   * A problem that scores as a recorded one did, and has nothing else; null if its scoring is not
   * recorded.
   *
   * @throws UsageException if the scoring names cases that the problem does not have
   */
  public static @Nullable Problem problemOf(ProblemRecord record) {
    ScoringRecord scoring = record.scoring();
    if (scoring == null) {
      return null;
    }
    List<Case> cases =
        record.cases().stream()
            .map(
                each -> Case.of(each.id(), Content.EMPTY, Content.EMPTY, Checker.Comparison.TOKENS))
            .toList();
    Problem.Builder problem = Problem.builder(record.id(), Path.of(""), cases, Materials.NONE);
    if (!(members(scoring.whole(), record).findFirst().orElse(null) instanceof Group whole)) {
      throw damaged(record);
    }
    Optional.ofNullable(exact(scoring.scaledTo())).ifPresent(problem::points);
    Optional.ofNullable(scoring.decimals()).ifPresent(problem::decimals);
    return problem.scoring(whole).build();
  }

  private static ScoringRecord.Part part(Group group) {
    List<ScoringRecord.Part> members = new ArrayList<>();
    for (Scored member : group.members()) {
      if (member instanceof Scored.Leaf leaf) {
        add(leaf, members);
      } else {
        members.add(part((Group) member));
      }
    }
    return new ScoringRecord.Part(
        new ScoringRecord.GroupRules(
            group.id(),
            group.role(),
            group.rule(),
            group.requires().isEmpty() ? null : group.requires(),
            number(group.lowest()),
            number(group.highest())),
        members,
        null);
  }

  /** A case that goes on where the last member ends is counted into that. */
  private static void add(Scored.Leaf leaf, List<ScoringRecord.Part> members) {
    ScoringRecord.Cases last = members.isEmpty() ? null : members.get(members.size() - 1).cases();
    int earlier =
        last != null && last.equals(run(leaf, last.count(), last.count())) ? last.count() : 0;
    if (earlier > 0) {
      members.remove(members.size() - 1);
    }
    members.add(new ScoringRecord.Part(null, null, run(leaf, earlier, earlier + 1)));
  }

  /** So many cases that are worth what this one is, and begin so many places before it. */
  private static ScoringRecord.Cases run(Scored.Leaf leaf, int before, int count) {
    return new ScoringRecord.Cases(
        leaf.index() - before,
        count,
        leaf.accepted().doubleValue(),
        leaf.rejected().doubleValue(),
        leaf.scoreFile());
  }

  private static Stream<Scored> members(ScoringRecord.Part part, ProblemRecord record) {
    ScoringRecord.Cases cases = part.cases();
    if (cases == null) {
      ScoringRecord.GroupRules rules = requireNonNull(part.group());
      List<Scored> members =
          requireNonNull(part.members()).stream()
              .flatMap(member -> members(member, record))
              .toList();
      return Stream.of(
          new Group(
              rules.id(),
              rules.role(),
              members,
              rules.rule(),
              requireNonNullElse(rules.requires(), List.of()),
              exact(rules.lowest()),
              exact(rules.highest())));
    }
    if (cases.first() < 0 || cases.count() > record.cases().size() - cases.first()) {
      throw damaged(record);
    }
    BigDecimal accepted = BigDecimal.valueOf(cases.accepted());
    BigDecimal rejected = BigDecimal.valueOf(cases.rejected());
    return IntStream.range(cases.first(), cases.first() + cases.count())
        .mapToObj(index -> new Scored.Leaf(index, accepted, rejected, cases.scoreFile()));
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
