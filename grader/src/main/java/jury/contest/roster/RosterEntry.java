package jury.contest.roster;

import java.util.List;
import java.util.Map;
import jury.result.ColumnRecord;
import jury.text.WrittenTime;
import org.jspecify.annotations.Nullable;

/**
 * One row of the roster.
 *
 * @param columns the cells that are not empty, other than the id
 * @param handIns the folded names that its {@code hand-in} cell gives
 * @param logins its user names and email addresses, folded
 * @param github its user name at GitHub, folded; empty if it has none
 * @param submitted the time of those deliveries that have none of their own
 */
record RosterEntry(
    String id,
    Map<String, String> columns,
    List<String> handIns,
    List<String> logins,
    String github,
    @Nullable WrittenTime submitted) {

  String name() {
    return columns.getOrDefault(ColumnRecord.NAME, "");
  }

  String label() {
    return name().isEmpty() ? id : name() + " (" + id + ")";
  }
}
