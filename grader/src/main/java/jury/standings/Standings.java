package jury.standings;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import jury.result.Adjustments;
import jury.result.CaseResult;
import jury.result.ContestantResult;
import jury.result.Placing;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.result.RankingRules;
import jury.result.RosterStatus;
import jury.result.RoundIds;
import jury.result.SubtaskResult;
import jury.result.Tries;
import jury.text.FileNames;
import jury.text.Text;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Ranks the whole field. It keeps one row for each contestant and none of their cases' results, so
 * its size does not grow with the number of outputs.
 */
public final class Standings {
  /** A sum of doubles is right to this many digits, so that thirds add up to a whole. */
  private static final MathContext PRECISION_OF_SUMS = new MathContext(15);

  private final RankingRules rules;
  private final ExactScores exactScores;
  private final List<Row> rows = new ArrayList<>();

  /**
   * A contestant's line.
   *
   * @param rank shared by equals, after which the next is skipped; null for the disqualified
   * @param division null if the contest has none, or if theirs is not given
   * @param divisionRank null if they lack a rank or a division
   * @param score the total; under {@code icpc}, how many problems they solved
   * @param exactScores see {@link ExactScores#of}
   */
  @RecordBuilder
  public record Row(
      @Nullable Integer rank,
      @Nullable String division,
      @Nullable Integer divisionRank,
      @Nullable String award,
      String name,
      Map<String, String> columns,
      @Nullable RosterStatus roster,
      List<String> missedRounds,
      Adjustments adjustments,
      double score,
      Map<String, BigDecimal> exactScores,
      List<Cell> cells)
      implements StandingsRowBuilder.With {

    /** The total with all its digits, by which they are ranked. */
    public BigDecimal exactScore() {
      return exactScores.getOrDefault(ExactScores.TOTAL, BigDecimal.valueOf(score));
    }

    public BigDecimal exactScoreOn(String roundOrProblem) {
      BigDecimal exact = exactScores.get(roundOrProblem);
      return exact == null ? BigDecimal.valueOf(scoreOn(roundOrProblem)) : exact;
    }

    /** The total before late penalties and adjustments; the very same, if there are none. */
    public double judgedScore() {
      if (adjustments.ofScores().isEmpty() && cells.stream().noneMatch(Cell::isPenalized)) {
        return score;
      }
      return sum(cells.stream().map(Cell::judgedScore));
    }

    /** The final score for a problem, or the subtotal of a round with its own adjustments. */
    public double scoreOn(String roundOrProblem) {
      BigDecimal sum = BigDecimal.ZERO;
      for (Cell cell : cells) {
        if (cell.problem().equals(roundOrProblem)) {
          return cell.score();
        }
        if (RoundIds.roundOf(cell.problem()).equals(roundOrProblem)) {
          sum = sum.add(BigDecimal.valueOf(cell.score()));
        }
      }
      return adjustments.subtotal(roundOrProblem, sum).round(PRECISION_OF_SUMS).doubleValue();
    }

    /** The penalty time in minutes, which is 0 unless the ranking is {@code icpc}. */
    public long penalty() {
      return cells.stream().mapToLong(cell -> cell.tries().penalty()).sum();
    }

    public long penaltyOn(List<String> problems) {
      return cellsOf(problems).mapToLong(cell -> cell.tries().penalty()).sum();
    }

    private Stream<Cell> cellsOf(List<String> problems) {
      return cells.stream().filter(cell -> problems.contains(cell.problem()));
    }

    private static double sum(Stream<Double> scores) {
      BigDecimal sum = scores.map(BigDecimal::valueOf).reduce(BigDecimal.ZERO, BigDecimal::add);
      return sum.round(PRECISION_OF_SUMS).doubleValue();
    }

    /** What the report keeps of it. */
    public Placing placing(RankingRules rules) {
      List<Double> subtotals = rules.rounds().stream().map(round -> scoreOn(round.id())).toList();
      return new Placing(
          rank,
          name,
          score,
          rules.isIcpc() ? Long.valueOf(penalty()) : null,
          subtotals.isEmpty() ? null : subtotals,
          division,
          divisionRank,
          award);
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
      if (roster != RosterStatus.ABSENT) {
        missedRounds.forEach(round -> marks.add("missed " + round));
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
   * @param tries none, unless the ranking is {@code icpc}
   * @param firstToSolve whether nobody who has a rank solved it earlier
   * @param judgeFailed whether the outcome may change once the judge is mended
   * @param attempted whether anything was handed in for any case
   */
  @RecordBuilder
  public record Cell(
      String problem,
      Verdict verdict,
      double score,
      double judgedScore,
      double latePenalty,
      List<SubtaskResult> subtasks,
      @Nullable String caseId,
      @Nullable Reason reason,
      Tries tries,
      boolean firstToSolve,
      boolean judgeFailed,
      boolean attempted)
      implements StandingsCellBuilder.With {

    public boolean isPenalized() {
      return latePenalty > 0;
    }

    /** Such as "WA", or with a late penalty "AC, 10% off". */
    public String verdictText() {
      return verdict.name() + (isPenalized() ? ", " + Text.percent(latePenalty) + " off" : "");
    }

    /** Under icpc: "2/47" for the second try in minute 47, with a star if first; or "3/-". */
    public String triesText() {
      if (!attempted && tries.count() == 0) {
        return "";
      }
      String text = tries.count() + "/" + (tries.solved() ? String.valueOf(tries.minute()) : "-");
      return text + (firstToSolve ? "*" : "") + (judgeFailed ? " JE" : "");
    }

    /** Such as "subtasks small: 30, large: 0"; empty unless they earned some but not all. */
    public String subtasksText() {
      if (verdict == Verdict.AC || subtasks.stream().allMatch(each -> each.score() == 0)) {
        return "";
      }
      return subtasks.stream()
          .map(each -> each.id() + ": " + Text.number(each.score()))
          .collect(joining(", ", "subtasks ", ""));
    }

    /** Such as "secret/pots-012 not_shortest"; empty if nothing failed. */
    public String failure() {
      if (caseId == null) {
        return "";
      }
      return reason == null ? caseId : caseId + " " + reason;
    }
  }

  public Standings(RankingRules rules, List<ProblemRecord> problems) {
    this.rules = rules;
    this.exactScores = new ExactScores(problems);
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
              decisive == null ? null : decisive.reason(),
              requireNonNullElse(problem.tries(), Tries.NONE),
              false,
              problem.verdict() == Verdict.JE || !problem.unjudgedAttempts().isEmpty(),
              problem.results().stream().anyMatch(CaseResult::wasAttempted)));
    }
    rows.add(
        new Row(
            null,
            null,
            null,
            null,
            contestant.name(),
            requireNonNullElse(contestant.columns(), Map.of()),
            contestant.roster(),
            requireNonNullElse(contestant.missedRounds(), List.of()),
            adjustments,
            contestant.score(),
            exactScores.of(contestant),
            cells));
  }

  /** Best first, with equals by name, and the disqualified last. */
  public List<Row> ranked() {
    rows.sort(Comparator.comparing(Row::name));
    List<Row> everybody = withDivisions(rows);
    Comparator<Row> order = Ranking.order(rules);
    List<Row> field = everybody.stream().filter(row -> !row.disqualified()).sorted(order).toList();
    Map<String, Integer> ranks = ranks(field, order);
    Map<String, Row> placed = new HashMap<>();
    for (List<Row> rivals : rivals(field)) {
      Map<String, Integer> ranksAmongRivals = ranks(rivals, order);
      Awards awards = new Awards(rules.awards(), rivals);
      for (Row row : rivals) {
        int rank = requireNonNull(ranksAmongRivals.get(row.name()));
        Row awarded = row.withAward(awards.of(row, rank));
        placed.put(row.name(), row.division() == null ? awarded : awarded.withDivisionRank(rank));
      }
    }
    List<Row> ranked = new ArrayList<>();
    for (Row row : field) {
      ranked.add(placed.getOrDefault(row.name(), row).withRank(ranks.get(row.name())));
    }
    markFirstToSolve(ranked);
    everybody.stream().filter(Row::disqualified).forEach(ranked::add);
    return ranked;
  }

  /** Spellings that differ only in letter case are one division, which gets the first of them. */
  private List<Row> withDivisions(List<Row> byName) {
    if (rules.divisions() == null) {
      return byName;
    }
    Map<String, String> spellings = new HashMap<>();
    List<Row> divided = new ArrayList<>();
    for (Row row : byName) {
      String written = row.columns().getOrDefault(rules.divisions(), "").strip();
      String division = spellings.computeIfAbsent(FileNames.fold(written), unused -> written);
      divided.add(division.isEmpty() ? row : row.withDivision(division));
    }
    return divided;
  }

  /** The groups that compete for awards: the divisions, or else the whole field. */
  private Collection<List<Row>> rivals(List<Row> field) {
    if (rules.divisions() == null) {
      return List.of(field);
    }
    return field.stream()
        .filter(row -> row.division() != null)
        .collect(groupingBy(row -> requireNonNull(row.division())))
        .values();
  }

  /** By name, for rows that are in this order. */
  private static Map<String, Integer> ranks(List<Row> ordered, Comparator<Row> order) {
    Map<String, Integer> ranks = new HashMap<>();
    int rank = 1;
    for (int place = 0; place < ordered.size(); place++) {
      if (place > 0 && order.compare(ordered.get(place - 1), ordered.get(place)) != 0) {
        rank = place + 1;
      }
      ranks.put(ordered.get(place).name(), rank);
    }
    return ranks;
  }

  private static void markFirstToSolve(List<Row> field) {
    Map<String, Long> earliest = new HashMap<>();
    for (Row row : field) {
      for (Cell cell : row.cells()) {
        if (cell.tries().solvedAtSecond() != null) {
          earliest.merge(cell.problem(), cell.tries().solvedAtSecond(), Math::min);
        }
      }
    }
    UnaryOperator<Cell> marked =
        cell -> {
          Long second = cell.tries().solvedAtSecond();
          boolean first = second != null && second.equals(earliest.get(cell.problem()));
          return first ? cell.withFirstToSolve(true) : cell;
        };
    field.replaceAll(row -> row.withCells(row.cells().stream().map(marked).toList()));
  }

  /** Whether some contestant failed a case, or was judged to have less than full marks. */
  public boolean anyRejection() {
    return rows.stream()
        .flatMap(row -> row.cells().stream())
        .anyMatch(cell -> cell.verdict() != Verdict.AC || cell.caseId() != null);
  }
}
