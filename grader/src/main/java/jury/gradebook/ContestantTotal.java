package jury.gradebook;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.result.Account;
import jury.result.ColumnRecord;
import jury.result.ContestantResult;
import jury.result.RosterStatus;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A contestant's total score, and the names by which an export may know them.
 *
 * @param otherNames their name and email addresses on the roster
 */
record ContestantTotal(
    String name,
    List<String> otherNames,
    @Nullable Account account,
    double score,
    boolean judgeFailed,
    boolean absent) {

  static ContestantTotal of(ContestantResult contestant) {
    List<String> others =
        requireNonNullElse(contestant.columns(), Map.<String, String>of()).entrySet().stream()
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
        contestant.account(),
        contestant.score(),
        unsettled,
        contestant.roster() == RosterStatus.ABSENT
            && contestant.adjustmentsOrNone().all().isEmpty());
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
