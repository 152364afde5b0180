package jury.contest.roster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jury.config.Keys;
import jury.config.Values;
import jury.intake.detect.RosterLookup;
import jury.intake.scan.Submitter;
import jury.problem.Problem;
import jury.result.ColumnRecord;
import jury.result.RosterStatus;
import jury.text.UsageException;
import jury.verdict.Lazy;

/** What the organizer says of the contestants. */
public record RosterSettings(Values values) {
  /** Canvas's mark is a column only if somebody was late. */
  private static final String LATE = "late";

  /** The contestants by name, and the columns that they have. */
  public record ContestantList(List<Submitter> submitters, List<ColumnRecord> columns) {}

  /**
   * Settles who takes part.
   *
   * @param otherProblems the contest's problems that are not being graded
   * @throws UsageException if the roster is wrong, or an adjustment or a public column names
   *     nothing
   */
  public ContestantList enrol(
      List<Submitter> found,
      List<Problem> problems,
      List<String> otherProblems,
      Consumer<String> warnings) {
    Path roster = values.get(Keys.ROSTER);
    Charset rosterEncoding = values.get(Keys.ROSTER_ENCODING, UTF_8);
    if (roster == null && !rosterEncoding.equals(UTF_8)) {
      throw new UsageException(
          "roster_encoding has no effect without a roster; add roster: FILE.csv, or remove it");
    }
    Roster listed = roster == null ? null : RosterFile.read(roster, rosterEncoding);
    List<Submitter> submitters = listed == null ? found : listed.enrol(found, warnings);
    return new ContestantList(
        new AdjustmentParser(submitters, problems, otherProblems).apply(values),
        columns(listed == null ? List.of() : listed.columns(), submitters));
  }

  /** The roster is read when it is first asked. */
  public RosterLookup lookup() {
    Path file = values.get(Keys.ROSTER);
    if (file == null) {
      return RosterLookup.NONE;
    }
    Lazy<Roster> roster =
        new Lazy<>(() -> RosterFile.read(file, values.get(Keys.ROSTER_ENCODING, UTF_8)));
    return found -> {
      Set<String> names = new HashSet<>(found.stream().map(Submitter::name).toList());
      roster.get().enrol(found, warning -> {}).stream()
          .filter(each -> each.info().roster() == RosterStatus.UNLISTED)
          .forEach(each -> names.remove(each.name()));
      return names;
    };
  }

  static void requireKnown(List<String> publicColumns, Collection<String> names) {
    for (String name : publicColumns) {
      if (Stream.concat(names.stream(), Stream.of(LATE, ColumnRecord.NAME))
          .noneMatch(name::equalsIgnoreCase)) {
        throw new UsageException(
            "the public column "
                + name
                + " is neither in the roster nor in the layout"
                + (names.isEmpty() ? "" : "; they have " + String.join(", ", names)));
      }
    }
  }

  private List<ColumnRecord> columns(List<String> ofRoster, List<Submitter> submitters) {
    List<String> publicColumns = values.get(Keys.PUBLIC_COLUMNS, List.of());
    Set<String> names = new LinkedHashSet<>(ofRoster);
    submitters.forEach(submitter -> names.addAll(submitter.info().columns().keySet()));
    requireKnown(publicColumns, names);
    return names.stream()
        .map(
            name ->
                new ColumnRecord(
                    name,
                    ofRoster.contains(name),
                    name.equals(ColumnRecord.NAME)
                        || publicColumns.stream().anyMatch(name::equalsIgnoreCase)))
        .toList();
  }
}
