package jury.standings;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import jury.result.Adjustments;
import jury.result.CaseResult;
import jury.result.ContestantResult;
import jury.result.ProblemResult;
import jury.result.RosterStatus;
import jury.result.SubtaskResult;
import jury.text.Text;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Ranks the whole field. It keeps one row for each contestant and none of their cases' results, so
 * its size does not grow with the number of outputs.
 */
public final class Standings {
  private final Ranking ranking;
  private final List<Row> rows = new ArrayList<>();

  /**
   * A contestant's line.
   *
   * @param rank shared by equals, after which the next is skipped; null for the disqualified
   */
  public record Row(
      @Nullable Integer rank,
      String name,
      Map<String, String> columns,
      @Nullable RosterStatus roster,
      Adjustments adjustments,
      double score,
      List<Cell> cells) {

    private Row withRank(int given) {
      return new Row(given, name, columns, roster, adjustments, score, cells);
    }

    public boolean disqualified() {
      return adjustments.disqualify();
    }

    public String rankText() {
      return rank == null ? "-" : rank.toString();
    }

    /** Such as "ann", or "bob (absent)". */
    public String markedName() {
      return marks().isEmpty() ? name : name + " (" + String.join(", ", marks()) + ")";
    }

    /** The words for what sets it apart, such as "absent". */
    public List<String> marks() {
      List<String> marks = new ArrayList<>();
      if (roster != null) {
        marks.add(roster == RosterStatus.ABSENT ? "absent" : "not on the roster");
      }
      if (cells.stream().anyMatch(Cell::isPenalized)) {
        marks.add("late");
      }
      if (!adjustments.ofScores().isEmpty()) {
        marks.add(disqualified() ? "disqualified" : "adjusted");
      }
      return marks;
    }
  }

  /**
   * A contestant's outcome on one problem, with the case and reason that gave the verdict.
   *
   * @param score after any late penalty and adjustments
   * @param latePenalty the share of the judged score that is lost; 0 if none is
   */
  public record Cell(
      String problem,
      Verdict verdict,
      double score,
      double judgedScore,
      double latePenalty,
      List<SubtaskResult> subtasks,
      @Nullable String caseId,
      @Nullable Reason reason) {

    public boolean isPenalized() {
      return latePenalty > 0;
    }

    /** Such as "WA", or with a late penalty "AC, 10% off". */
    public String verdictText() {
      return verdict.name() + (isPenalized() ? ", " + Text.percent(latePenalty) + " off" : "");
    }

    /** Such as "secret/pots-012 not_shortest"; empty if nothing failed. */
    public String failure() {
      if (caseId == null) {
        return "";
      }
      return reason == null ? caseId : caseId + " " + reason;
    }
  }

  public Standings(Ranking ranking) {
    this.ranking = ranking;
  }

  public void add(ContestantResult contestant) {
    List<Cell> cells = new ArrayList<>();
    Adjustments adjustments = contestant.adjustmentsOrNone();
    for (ProblemResult problem : contestant.problems()) {
      CaseResult decisive = ProblemResult.decisive(problem.results());
      cells.add(
          new Cell(
              problem.problem(),
              problem.verdict(),
              adjustments.scoreOn(problem),
              problem.score(),
              adjustments.latePenaltyOn(problem),
              requireNonNullElse(problem.subtasks(), List.of()),
              decisive == null ? null : decisive.caseId(),
              decisive == null ? null : decisive.reason()));
    }
    rows.add(
        new Row(
            null,
            contestant.name(),
            requireNonNullElse(contestant.columns(), Map.of()),
            contestant.roster(),
            adjustments,
            contestant.score(),
            cells));
  }

  /** Best first, with equals by name, and the disqualified last. */
  public List<Row> ranked() {
    rows.sort(Comparator.comparing(Row::name));
    List<Row> field = rows.stream().filter(row -> !row.disqualified()).toList();
    Comparator<Row> bestFirst = ranking.bestFirst(field);
    List<Row> ordered = field.stream().sorted(bestFirst).toList();
    List<Row> ranked = new ArrayList<>();
    int rank = 1;
    for (int place = 0; place < ordered.size(); place++) {
      if (place > 0 && bestFirst.compare(ordered.get(place - 1), ordered.get(place)) != 0) {
        rank = place + 1;
      }
      ranked.add(ordered.get(place).withRank(rank));
    }
    rows.stream().filter(Row::disqualified).forEach(ranked::add);
    return ranked;
  }

  /** Whether some contestant failed a case, or was judged to have less than full marks. */
  public boolean anyRejection() {
    return rows.stream()
        .flatMap(row -> row.cells().stream())
        .anyMatch(cell -> cell.verdict() != Verdict.AC || cell.caseId() != null);
  }
}
