package jury.contest.roster;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import jury.config.Keys;
import jury.config.Values;
import jury.contest.roster.RosterSettings.ContestantList;
import jury.intake.handin.ContestantInfo;
import jury.intake.scan.Submitter;
import jury.problem.Problem;
import jury.result.Adjustment;
import jury.result.Adjustments;
import jury.result.ColumnRecord;
import jury.result.RosterStatus;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** Finds who is who in a contest's rounds, by their ids in any letter case. */
public final class RoundJoiner {
  /** Those who are enrolled in a round. */
  public record RoundList(String round, boolean hasRoster, ContestantList list) {}

  /**
   * The contestants of the whole.
   *
   * @param whole by name, with no files, and with the columns and adjustments of all the rounds
   * @param byRound for each round the same people in the same order, as that round knows them.
   *     Those who missed it are marked as absent
   */
  public record Joined(ContestantList whole, List<List<Submitter>> byRound) {}

  private final Values values;
  private final List<RoundList> rounds;
  private final List<String> roundsLeftOut;

  /** The roster of the whole, and then the rounds. */
  private final List<RoundList> sources = new ArrayList<>();

  /** What each source has of somebody, by its index. */
  private final SortedMap<String, Map<Integer, Submitter>> people = new TreeMap<>();

  /** The values are those of the file that lists the rounds. */
  public RoundJoiner(Values values, List<RoundList> rounds, List<String> roundsLeftOut) {
    this.roundsLeftOut = roundsLeftOut;
    this.values = values;
    this.rounds = rounds;
    ContestantList roster =
        new RosterSettings(values.only(List.of(Keys.ROSTER, Keys.ROSTER_ENCODING)))
            .enrol(List.of(), List.of(), List.of(), warning -> {});
    sources.add(new RoundList("the roster", true, roster));
    sources.addAll(rounds);
    match();
  }

  /**
   * Joins the people, and gives them the adjustments of the whole.
   *
   * @param problems those of all the rounds, with their ids in the whole; and the others likewise
   * @throws UsageException if somebody is in two divisions, or a key names nothing
   */
  public Joined join(
      List<Problem> problems, List<String> otherProblems, Consumer<String> warnings) {
    List<ColumnRecord> columns = columns(warnings);
    List<Submitter> whole =
        UsageException.collect(
            List.copyOf(people.keySet()), name -> Submitter.withNoFiles(person(name, columns)));
    List<List<Submitter>> byRound = new ArrayList<>();
    for (int source = 1; source < sources.size(); source++) {
      byRound.add(everybodyIn(source));
    }
    List<Submitter> adjusted =
        new AdjustmentParser(whole, problems, otherProblems)
            .applyOverRounds(
                values, name -> mayBeInOtherRound("the adjustment for " + name, warnings));
    return new Joined(new ContestantList(adjusted, columns), byRound);
  }

  /** Whether a round that is not read may know a name that these do not. If so, it warns. */
  private boolean mayBeInOtherRound(String what, Consumer<String> warnings) {
    if (roundsLeftOut.isEmpty()) {
      return false;
    }
    warnings.accept(
        what + " is passed over; only " + Text.alternatives(roundsLeftOut) + " can have that name");
    return true;
  }

  /** Somebody's id is spelled as the first source spells it, unless letter case tells two apart. */
  private void match() {
    Set<String> toldApartByCase = new HashSet<>();
    for (RoundList source : sources) {
      Set<String> seen = new HashSet<>();
      for (Submitter each : source.list().submitters()) {
        if (!seen.add(FileNames.fold(each.name()))) {
          toldApartByCase.add(FileNames.fold(each.name()));
        }
      }
    }
    Map<String, String> spellings = new HashMap<>();
    for (int source = 0; source < sources.size(); source++) {
      for (Submitter each : sources.get(source).list().submitters()) {
        String folded = FileNames.fold(each.name());
        String name =
            toldApartByCase.contains(folded)
                ? each.name()
                : spellings.computeIfAbsent(folded, unused -> each.name());
        people.computeIfAbsent(name, unused -> new TreeMap<>()).put(source, each);
      }
    }
  }

  private List<Submitter> everybodyIn(int source) {
    List<Submitter> everybody = new ArrayList<>();
    people.forEach(
        (name, found) -> {
          Submitter own = found.get(source);
          everybody.add(
              own == null
                  ? Submitter.withNoFiles(
                      ContestantInfo.of(name, Map.of(), RosterStatus.ABSENT, null))
                  : own);
        });
    return everybody;
  }

  private ContestantInfo person(String name, List<ColumnRecord> columns) {
    Map<Integer, Submitter> found = requireNonNull(people.get(name));
    List<ContestantInfo> infos = found.values().stream().map(Submitter::info).toList();
    List<Adjustment> adjustments = new ArrayList<>();
    found.forEach(
        (source, own) -> {
          for (Adjustment each : own.info().adjustments().all()) {
            adjustments.add(each.inRound(sources.get(source).round()));
          }
        });
    Map<String, String> cells = new LinkedHashMap<>();
    for (ColumnRecord column : columns) {
      String cell = cell(name, found, column.name());
      if (!cell.isEmpty()) {
        cells.put(column.name(), cell);
      }
    }
    return new ContestantInfo(
        name,
        cells,
        status(found),
        infos.stream()
            .map(ContestantInfo::account)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null),
        new Adjustments(adjustments));
  }

  /** Absent, for somebody who came to no round; unlisted, for somebody who is on no roster. */
  private @Nullable RosterStatus status(Map<Integer, Submitter> found) {
    boolean came = false;
    boolean listed = false;
    for (Map.Entry<Integer, Submitter> each : found.entrySet()) {
      RosterStatus status = each.getValue().info().roster();
      came |= status != RosterStatus.ABSENT;
      listed |= sources.get(each.getKey()).hasRoster() && status != RosterStatus.UNLISTED;
    }
    if (!came) {
      return RosterStatus.ABSENT;
    }
    return listed || rounds.stream().noneMatch(RoundList::hasRoster) ? null : RosterStatus.UNLISTED;
  }

  /** Where the sources differ, it lists each value, as for somebody who changed rooms. */
  private String cell(String name, Map<Integer, Submitter> found, String heading) {
    Map<String, String> byFolded = new LinkedHashMap<>();
    List<String> placed = new ArrayList<>();
    for (Map.Entry<Integer, Submitter> own : found.entrySet()) {
      for (Map.Entry<String, String> cell : own.getValue().info().columns().entrySet()) {
        if (cell.getKey().equalsIgnoreCase(heading)
            && byFolded.putIfAbsent(FileNames.fold(cell.getValue()), cell.getValue()) == null) {
          placed.add(cell.getValue() + " in " + sources.get(own.getKey()).round());
        }
      }
    }
    if (placed.size() > 1 && heading.equalsIgnoreCase(values.get(Keys.DIVISIONS))) {
      throw values.fault(
          Keys.DIVISIONS,
          "needs one " + heading + " for " + name + ", who has " + String.join(" but ", placed));
    }
    return String.join(", ", byFolded.values());
  }

  private List<ColumnRecord> columns(Consumer<String> warnings) {
    Map<String, ColumnRecord> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    List<ColumnRecord> first = new ArrayList<>();
    for (RoundList source : sources) {
      for (ColumnRecord column : source.list().columns()) {
        if (byName.putIfAbsent(column.name(), column) == null) {
          first.add(column);
        }
      }
    }
    List<String> stated = values.get(Keys.PUBLIC_COLUMNS, List.of());
    List<String> known = first.stream().map(ColumnRecord::name).toList();
    for (String name : stated) {
      if (!byName.containsKey(name) && !mayBeInOtherRound("the public column " + name, warnings)) {
        RosterSettings.requireKnown(List.of(name), known);
      }
    }
    List<ColumnRecord> columns = new ArrayList<>();
    for (ColumnRecord column : first) {
      String name = column.name();
      boolean published =
          name.equals(ColumnRecord.NAME)
              || stated.stream().anyMatch(name::equalsIgnoreCase)
              || isPublicInRounds(name, warnings);
      columns.add(new ColumnRecord(name, column.fromRoster(), published));
    }
    return columns;
  }

  /** A cell holds what every round says, so each that has the column must have made it public. */
  private boolean isPublicInRounds(String name, Consumer<String> warnings) {
    List<String> showing = new ArrayList<>();
    List<String> hiding = new ArrayList<>();
    for (RoundList round : rounds) {
      for (ColumnRecord column : round.list().columns()) {
        if (column.name().equalsIgnoreCase(name)) {
          (column.published() ? showing : hiding).add(round.round());
        }
      }
    }
    if (!showing.isEmpty() && !hiding.isEmpty()) {
      warnings.accept(
          "the column "
              + name
              + " stays private, since it is public in "
              + Text.abbreviatedList(showing)
              + " but not in "
              + Text.abbreviatedList(hiding)
              + "; to publish it, add it to public_columns in the file that lists the rounds");
    }
    return !showing.isEmpty() && hiding.isEmpty();
  }
}
