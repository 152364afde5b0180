package jury.report;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import jury.result.Contestant;
import jury.result.ProblemResult;
import jury.result.Result;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** The ranking: the little about each contestant that must be kept while their results pass by. */
public final class Standings {
  /** The order of a scoreboard. */
  private static final Comparator<Row> BEST_FIRST =
      Comparator.comparingDouble(Row::score).reversed().thenComparing(Row::name);

  private final List<Row> rows = new ArrayList<>();

  /** A contestant's line. Equal scores share a rank, and the next rank is then skipped. */
  public record Row(
      int rank, String name, Map<String, String> columns, double score, List<Cell> cells) {}

  /** A contestant's outcome on one problem, with the case and reason that gave the verdict. */
  public record Cell(
      String problem,
      Verdict verdict,
      double score,
      @Nullable String caseId,
      @Nullable Reason reason) {
    /** Such as "secret/pots-012 not_shortest"; empty if nothing failed. */
    public String failure() {
      return caseId == null ? "" : reason == null ? caseId : caseId + " " + reason;
    }
  }

  public void add(Contestant contestant) {
    List<Cell> cells = new ArrayList<>();
    for (ProblemResult problem : contestant.problems()) {
      Result decisive = ProblemResult.decisive(problem.results());
      cells.add(
          new Cell(
              problem.problem(),
              problem.verdict(),
              problem.score(),
              decisive == null ? null : decisive.caseId(),
              decisive == null ? null : decisive.reason()));
    }
    rows.add(
        new Row(
            0,
            contestant.name(),
            requireNonNullElse(contestant.columns(), Map.of()),
            contestant.score(),
            cells));
  }

  public List<Row> ranked() {
    rows.sort(BEST_FIRST);
    List<Row> ranked = new ArrayList<>();
    int rank = 0;
    for (int place = 0; place < rows.size(); place++) {
      Row row = rows.get(place);
      if (place == 0 || row.score() < rows.get(place - 1).score()) {
        rank = place + 1;
      }
      ranked.add(new Row(rank, row.name(), row.columns(), row.score(), row.cells()));
    }
    return ranked;
  }

  /** Whether some contestant failed a case, or has less than full marks. */
  public boolean anyRejection() {
    return rows.stream()
        .flatMap(row -> row.cells().stream())
        .anyMatch(cell -> cell.verdict() != Verdict.AC || cell.caseId() != null);
  }
}
