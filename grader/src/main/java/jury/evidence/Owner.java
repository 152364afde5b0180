package jury.evidence;

import java.util.List;
import java.util.Map;
import jury.intake.handin.ContestantInfo;
import jury.result.ColumnRecord;
import org.jspecify.annotations.Nullable;

/**
 * Whose a program is.
 *
 * @param people one name, or those of a team that handed in one file. A path stands in where the
 *     author is not known
 */
public record Owner(
    List<String> people, @Nullable String fullName, @Nullable String room, @Nullable String seat) {

  static Owner named(List<String> people) {
    return new Owner(people, null, null, null);
  }

  /** What the round knows of somebody goes before what the whole does, since rooms change. */
  public static Owner of(ContestantInfo inRound, ContestantInfo inWhole) {
    List<ContestantInfo> known = List.of(inRound, inWhole);
    return new Owner(
        List.of(inWhole.name()),
        column(known, ColumnRecord.NAME),
        column(known, "room"),
        column(known, "seat"));
  }

  private static @Nullable String column(List<ContestantInfo> known, String heading) {
    return known.stream()
        .flatMap(info -> info.columns().entrySet().stream())
        .filter(cell -> cell.getKey().equalsIgnoreCase(heading) && !cell.getValue().isBlank())
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(null);
  }

  public String name() {
    return String.join(" & ", people);
  }
}
