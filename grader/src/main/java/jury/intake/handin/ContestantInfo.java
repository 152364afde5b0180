package jury.intake.handin;

import java.util.List;
import java.util.Map;
import jury.result.Account;
import jury.result.Adjustments;
import jury.result.ContestantResult;
import jury.result.RosterStatus;
import org.jspecify.annotations.Nullable;

/**
 * Who a contestant is, and what the organizer has decided about them. See {@link ContestantResult}.
 *
 * @param columns what else is known of them, such as their room
 */
public record ContestantInfo(
    String name,
    Map<String, String> columns,
    @Nullable RosterStatus roster,
    @Nullable Account account,
    Adjustments adjustments) {

  public static ContestantInfo of(
      String name,
      Map<String, String> columns,
      @Nullable RosterStatus roster,
      @Nullable Account account) {
    return new ContestantInfo(name, columns, roster, account, new Adjustments(List.of()));
  }

  public boolean isFromCanvas() {
    return account != null && account.system().equals(Account.CANVAS);
  }

  public ContestantInfo with(Adjustments others) {
    return new ContestantInfo(name, columns, roster, account, others);
  }
}
