package jury.report;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import jury.result.ContestantResult;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.result.SubtaskResult;
import jury.standings.Standings;
import jury.text.FileNames;
import jury.verdict.Verdict;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** What changed between two reports. Contestants, problems and cases are paired by name. */
public final class ReportDiff {
  private final StoredReport before;
  private final StoredReport after;
  private final List<Subject> subjects;
  private final ValueDiff values;

  /** For each subject of the new report, its place among those of the old one; -1 if it is new. */
  private final int[] oldPlaces;

  /**
   * A contestant's place in one report. The disqualified have no rank.
   *
   * @param penalty in minutes; null unless the ranking is {@code icpc}
   */
  public record Place(
      @Nullable Integer rank,
      double score,
      @JsonInclude(NON_NULL) @Nullable Long penalty,
      @JsonInclude(NON_NULL) @Nullable Integer divisionRank,
      @JsonInclude(NON_NULL) @Nullable String award) {

    private boolean hasSameTotalAs(Place other) {
      return score == other.score && Objects.equals(penalty, other.penalty);
    }
  }

  /**
   * A score that changed: a subtask's, or without a subtask, that which counts for the problem.
   *
   * @param needs the subtask whose failure now costs this one its points, if that is the cause
   * @param onlyByBest whether the contestant's own values are the same, and only a best changed
   */
  public record ScoreChange(
      String problem,
      @Nullable String subtask,
      double before,
      double after,
      @Nullable String needs,
      @JsonInclude(NON_DEFAULT) boolean onlyByBest) {}

  /** A verdict that changed: a case's, or without a case, the problem's. */
  public record VerdictChange(
      String problem, @Nullable String caseId, Verdict before, Verdict after) {}

  /** Other work counts at a problem. The paths are equal if the files were changed in place. */
  public record AttemptChange(String problem, String before, String after) {}

  /** A problem loses another share of its score for lateness. */
  public record PenaltyChange(String problem, double before, double after) {}

  /** A contestant's changes. A place is null in a report that lacks the contestant. */
  public record Change(
      String name,
      @Nullable Place before,
      @Nullable Place after,
      List<VerdictChange> verdicts,
      List<ScoreChange> scores,
      List<AttemptChange> attempts,
      List<PenaltyChange> penalties,
      @JsonInclude(NON_EMPTY) List<ValueDiff.ValueChange> values) {
    private static Change inOneReport(String name, @Nullable Place before, @Nullable Place after) {
      return new Change(name, before, after, List.of(), List.of(), List.of(), List.of(), List.of());
    }

    /** Somebody who is not in a report has no award there. */
    public boolean awardChanged() {
      return !Objects.equals(
          before == null ? null : before.award(), after == null ? null : after.award());
    }

    /** Whether a verdict, a score or a penalty time changed, and not only a rank or an award. */
    public boolean rejudged() {
      return !verdicts.isEmpty()
          || !scores.isEmpty()
          || (before != null && after != null && !before.hasSameTotalAs(after));
    }
  }

  /** What is kept of a contestant of the old report, beside their row. */
  private record Earlier(
      List<Verdict> verdicts,
      Map<String, CountedAttempt> attempts,
      Map<String, ValueDiff.Work> work) {}

  /** What a verdict is given for: a case, or without a case, the problem. */
  private record Subject(String problem, @Nullable String caseId) {}

  public ReportDiff(StoredReport before, StoredReport after) {
    this.before = before;
    this.after = after;
    values = new ValueDiff(before.metadata().problems(), after.metadata().problems());
    List<Subject> old = subjects(before);
    Map<Subject, Integer> places = new HashMap<>();
    IntStream.range(0, old.size()).forEach(place -> places.put(old.get(place), place));
    subjects = subjects(after);
    oldPlaces = subjects.stream().mapToInt(each -> places.getOrDefault(each, -1)).toArray();
  }

  /** A sentence for each problem whose cases are not the same in both reports, and for a shard. */
  public List<String> caseSetDifferences() {
    Map<String, ProblemRecord> earlier = new LinkedHashMap<>();
    before.metadata().problems().forEach(problem -> earlier.put(problem.id(), problem));
    List<String> differences = new ArrayList<>();
    for (StoredReport report : List.of(before, after)) {
      if (report.metadata().shard() != null) {
        differences.add(
            FileNames.of(report.file())
                + " is only shard "
                + report.metadata().shard().name()
                + ", so its ranks are not the contest's");
      }
    }
    for (ProblemRecord problem : after.metadata().problems()) {
      ProblemRecord old = earlier.remove(problem.id());
      if (old == null) {
        differences.add(problem.id() + " is only in the new report");
      } else if (!old.fingerprint().equals(problem.fingerprint())) {
        differences.add(
            "the case sets of "
                + problem.id()
                + " differ ("
                + (old.cases().size() == problem.cases().size()
                    ? "in content, not in number"
                    : old.cases().size() + " cases, then " + problem.cases().size())
                + "), so cases of one id may not be the same case");
      }
    }
    earlier.keySet().forEach(id -> differences.add(id + " is only in the old report"));
    return differences;
  }

  /** The best values that changed. */
  public List<ValueDiff.ValueChange> bestChanges() {
    return values.bests();
  }

  /** Hands on each contestant for whom anything changed. */
  public void forEachChange(IOConsumer<Change> action) throws IOException {
    Map<String, Earlier> earlier = new HashMap<>();
    Map<String, Standings.Row> oldRows =
        rows(
            before,
            contestant ->
                earlier.put(
                    contestant.name(),
                    new Earlier(
                        verdicts(contestant),
                        CountedAttempt.allOf(contestant),
                        values.workOf(contestant))));
    Map<String, Standings.Row> newRows = rows(after, contestant -> {});
    after.forEach(
        contestant -> {
          Earlier old = earlier.get(contestant.name());
          Standings.Row was = oldRows.remove(contestant.name());
          Standings.Row is = requireNonNull(newRows.get(contestant.name()));
          Map<String, ValueDiff.Work> work = values.workOf(contestant);
          Change change =
              old == null || was == null
                  ? Change.inOneReport(contestant.name(), null, place(is, after))
                  : new Change(
                      contestant.name(),
                      place(was, before),
                      place(is, after),
                      verdictChanges(old.verdicts(), verdicts(contestant)),
                      scoreChanges(was, is, id -> values.onlyBestsChanged(id, old.work(), work)),
                      attemptChanges(old.attempts(), contestant),
                      penaltyChanges(was, is),
                      values.changes(old.work(), work));
          if (change.rejudged()
              || !change.values().isEmpty()
              || !Objects.equals(change.before(), change.after())) {
            action.accept(change);
          }
        });
    for (Standings.Row gone : oldRows.values()) {
      action.accept(Change.inOneReport(gone.name(), place(gone, before), null));
    }
  }

  private static Place place(Standings.Row row, StoredReport report) {
    Long penalty = row.placing(report.metadata().ranking()).penalty();
    return new Place(row.rank(), row.score(), penalty, row.divisionRank(), row.award());
  }

  private static List<AttemptChange> attemptChanges(
      Map<String, CountedAttempt> earlier, ContestantResult contestant) {
    Map<String, CountedAttempt> counted = CountedAttempt.allOf(contestant);
    List<AttemptChange> changes = new ArrayList<>();
    for (ProblemResult problem : contestant.problems()) {
      CountedAttempt old = earlier.get(problem.problem());
      CountedAttempt now = counted.get(problem.problem());
      if (old != null && now != null && !old.digests().equals(now.digests())) {
        changes.add(new AttemptChange(problem.problem(), old.path(), now.path()));
      }
    }
    return changes;
  }

  private static List<PenaltyChange> penaltyChanges(Standings.Row was, Standings.Row is) {
    Map<String, Standings.Cell> oldCells = cellsByProblem(was);
    List<PenaltyChange> changes = new ArrayList<>();
    for (Standings.Cell now : is.cells()) {
      Standings.Cell old = oldCells.getOrDefault(now.problem(), now);
      if (old.latePenalty() != now.latePenalty()) {
        changes.add(new PenaltyChange(now.problem(), old.latePenalty(), now.latePenalty()));
      }
    }
    return changes;
  }

  private static Map<String, Standings.Cell> cellsByProblem(Standings.Row row) {
    return row.cells().stream()
        .collect(toMap(Standings.Cell::problem, cell -> cell, (first, twin) -> first));
  }

  private static List<ScoreChange> scoreChanges(
      Standings.Row was, Standings.Row is, Predicate<String> onlyByBest) {
    Map<String, Standings.Cell> oldCells = cellsByProblem(was);
    List<ScoreChange> changes = new ArrayList<>();
    for (Standings.Cell now : is.cells()) {
      Standings.Cell old = oldCells.getOrDefault(now.problem(), now);
      boolean byBest = onlyByBest.test(now.problem());
      changes.add(new ScoreChange(now.problem(), null, old.score(), now.score(), null, byBest));
      Map<String, Double> oldScores =
          old.subtasks().stream()
              .collect(toMap(SubtaskResult::id, SubtaskResult::score, (first, twin) -> first));
      for (SubtaskResult subtask : now.subtasks()) {
        double before = oldScores.getOrDefault(subtask.id(), subtask.score());
        changes.add(
            new ScoreChange(
                now.problem(), subtask.id(), before, subtask.score(), subtask.needs(), byBest));
      }
    }
    changes.removeIf(change -> change.before() == change.after());
    return changes;
  }

  private List<VerdictChange> verdictChanges(List<Verdict> old, List<Verdict> now) {
    List<VerdictChange> changes = new ArrayList<>();
    for (int place = 0; place < subjects.size(); place++) {
      Verdict is = now.get(place);
      Verdict was = oldPlaces[place] < 0 ? is : old.get(oldPlaces[place]);
      if (was != is) {
        Subject subject = subjects.get(place);
        changes.add(new VerdictChange(subject.problem(), subject.caseId(), was, is));
      }
    }
    return changes;
  }

  private static List<Subject> subjects(StoredReport report) {
    List<Subject> subjects = new ArrayList<>();
    for (ProblemRecord problem : report.metadata().problems()) {
      subjects.add(new Subject(problem.id(), null));
      problem.cases().forEach(each -> subjects.add(new Subject(problem.id(), each.id())));
    }
    return subjects;
  }

  /** In the order of the report's {@link #subjects(StoredReport)}. */
  private static List<Verdict> verdicts(ContestantResult contestant) {
    List<Verdict> verdicts = new ArrayList<>();
    for (ProblemResult problem : contestant.problems()) {
      verdicts.add(problem.verdict());
      problem.results().forEach(result -> verdicts.add(result.verdict()));
    }
    return List.copyOf(verdicts);
  }

  private static Map<String, Standings.Row> rows(
      StoredReport report, Consumer<ContestantResult> also) throws IOException {
    Standings standings = new Standings(report.metadata().ranking(), report.metadata().problems());
    report.forEach(contestant -> also.andThen(standings::add).accept(contestant));
    Map<String, Standings.Row> rows = new TreeMap<>();
    standings.ranked().forEach(row -> rows.put(row.name(), row));
    return rows;
  }
}
