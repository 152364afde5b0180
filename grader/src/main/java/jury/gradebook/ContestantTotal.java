package jury.gradebook;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.result.Account;
import jury.result.ColumnRecord;
import jury.result.ContestantResult;
import jury.result.ProblemResult;
import jury.result.RosterStatus;
import jury.text.FileNames;
import jury.text.Text;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A contestant's total score, and the names by which an export may know them.
 *
 * @param otherNames their name and email addresses on the roster
 * @param group the one that the roster puts them in, folded; empty if none
 * @param latePenalties such as "10% off sum", which the score is after
 */
record ContestantTotal(
    String name,
    List<String> otherNames,
    String group,
    @Nullable Account account,
    double score,
    List<String> latePenalties,
    boolean judgeFailed,
    boolean absent) {

  /** Canvas's export of a group set has the heading group_name. */
  private static final Pattern GROUP = Pattern.compile("(?i)group([ _]?name)?");

  static ContestantTotal of(ContestantResult contestant) {
    Map<String, String> columns = requireNonNullElse(contestant.columns(), Map.of());
    String group =
        columns.entrySet().stream()
            .filter(column -> GROUP.matcher(column.getKey()).matches())
            .map(column -> FileNames.fold(column.getValue()))
            .findFirst()
            .orElse("");
    List<String> others =
        columns.entrySet().stream()
            .filter(
                column ->
                    column.getKey().equals(ColumnRecord.NAME) || column.getValue().contains("@"))
            .map(Map.Entry::getValue)
            .toList();
    boolean unsettled =
        !contestant.adjustmentsOrNone().disqualify()
            && contestant.problems().stream().anyMatch(problem -> problem.verdict() == Verdict.JE);
    return new ContestantTotal(
        contestant.name(),
        others,
        group,
        contestant.account(),
        contestant.score(),
        latePenalties(contestant),
        unsettled,
        contestant.roster() == RosterStatus.ABSENT
            && contestant.adjustmentsOrNone().ofScores().isEmpty());
  }

  private static List<String> latePenalties(ContestantResult contestant) {
    List<String> penalties = new ArrayList<>();
    for (ProblemResult problem : contestant.problems()) {
      double share = contestant.adjustmentsOrNone().latePenaltyOn(problem);
      if (share > 0) {
        penalties.add(Text.percent(share) + " off " + problem.problem());
      }
    }
    return penalties;
  }

  /** What the download calls them, if there was one. */
  String handInName() {
    return account == null ? name : account.name();
  }

  /** Their account, if their hand-in came from this system. */
  Stream<Account> accountIn(String system) {
    return Stream.ofNullable(account).filter(own -> own.system().equals(system));
  }
}
