package jury.intake;

import java.util.List;
import java.util.Map;
import jury.result.Account;
import jury.result.Adjustments;
import jury.result.Contestant;
import jury.result.RosterMark;
import org.jspecify.annotations.Nullable;

/**
 * Who a contestant is, and what the organizer has decided about them. See {@link Contestant}.
 *
 * @param columns what else is known of them, such as their room
 */
public record Identity(
    String name,
    Map<String, String> columns,
    @Nullable RosterMark roster,
    @Nullable Account account,
    Adjustments adjustments) {

  public static Identity of(
      String name,
      Map<String, String> columns,
      @Nullable RosterMark roster,
      @Nullable Account account) {
    return new Identity(name, columns, roster, account, new Adjustments(List.of()));
  }

  public Identity with(Adjustments others) {
    return new Identity(name, columns, roster, account, others);
  }
}
