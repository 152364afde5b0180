package jury.builtin.ttwo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import jury.problem.ProblemInstance;
import jury.solver.Grid;
import jury.solver.Orbit;
import jury.solver.TtwoSolver;
import jury.solver.Walker;
import jury.text.Tokens;
import jury.verdict.Judgement;
import jury.verdict.Reason;

/** One grid of The Tamworth Two. */
final class TtwoPuzzle implements ProblemInstance {
  private static final ThreadLocal<TtwoSolver> SOLVER = ThreadLocal.withInitial(TtwoSolver::new);

  private final Grid grid;
  private final long meeting;

  TtwoPuzzle(Grid grid) {
    this.grid = grid;
    this.meeting = SOLVER.get().firstMeeting(grid);
  }

  @Override
  public String input() {
    return String.join("\n", grid.rows()) + "\n";
  }

  @Override
  public String answer() {
    return meeting + "\n";
  }

  @Override
  public Judgement check(byte[] output) {
    Tokens tokens = new Tokens(output);
    if (!tokens.next()) {
      return Judgement.wrong(
          Reason.EMPTY, "the output is empty; expected the minute of the meeting, or 0");
    }
    if (!tokens.isNumber()) {
      return Judgement.wrong(
          Reason.MALFORMED,
          tokens.line(),
          "expected the minute of the meeting, or 0, found " + tokens.quoted());
    }
    long claimed = tokens.number();
    if (tokens.next()) {
      return Judgement.wrong(
          Reason.EXTRA_OUTPUT,
          tokens.line(),
          "nothing may follow the number, found " + tokens.quoted());
    }
    return claimed == meeting ? Judgement.ACCEPTED : wrongValue(output);
  }

  private Judgement wrongValue(byte[] output) {
    Tokens claim = new Tokens(output);
    claim.next();
    String message =
        "says "
            + claim.shown()
            + ", but "
            + (meeting == TtwoSolver.NEVER
                ? "they never meet, so the answer is 0"
                : "they first meet at minute " + meeting);
    if (claim.number() != 0) {
      Walker farmer = at(grid.farmer(), claim);
      Walker cows = at(grid.cows(), claim);
      message +=
          "; at minute "
              + claim.shown()
              + (farmer.sharesCellWith(cows)
                  ? " they meet again, at " + place(farmer)
                  : " the farmer is at " + place(farmer) + " and the cows are at " + place(cows));
    }
    return Judgement.wrong(Reason.WRONG_VALUE, claim.line(), message);
  }

  /** This grid without some of its obstacles: all of them, a half, a quarter, down to each one. */
  @Override
  public List<ProblemInstance> simpler() {
    String cells = String.join("", grid.rows());
    int[] obstacles =
        IntStream.range(0, cells.length()).filter(cell -> cells.charAt(cell) == '*').toArray();
    List<ProblemInstance> candidates = new ArrayList<>();
    for (int size = obstacles.length; size > 0; size /= 2) {
      for (int first = 0; first < obstacles.length; first += size) {
        char[] cleared = cells.toCharArray();
        Arrays.stream(obstacles, first, Math.min(first + size, obstacles.length))
            .forEach(cell -> cleared[cell] = '.');
        candidates.add(new TtwoPuzzle(new Field(new String(cleared)).grid()));
      }
    }
    return candidates;
  }

  @Override
  public String replay(byte[] output) {
    Orbit farmer = grid.farmer();
    Orbit cows = grid.cows();
    Map<String, List<String>> frames = new LinkedHashMap<>();
    frames.put("start", grid.rows());
    Tokens claim = new Tokens(output);
    if (claim.next() && claim.isNumber() && claim.number() != 0 && claim.number() != meeting) {
      frames.put("claimed: " + claim.shown(), frame(at(farmer, claim), at(cows, claim)));
    }
    if (meeting != TtwoSolver.NEVER) {
      frames.put("meeting (X): " + meeting, frame(farmer.at(meeting), cows.at(meeting)));
    }
    StringBuilder replay = new StringBuilder();
    for (int row = -1; row < Ttwo.SIDE; row++) {
      StringBuilder line = new StringBuilder();
      for (Map.Entry<String, List<String>> frame : frames.entrySet()) {
        String cell = row < 0 ? frame.getKey() : frame.getValue().get(row);
        line.append(cell)
            .append(" ".repeat(Math.max(Ttwo.SIDE, frame.getKey().length()) + 4 - cell.length()));
      }
      replay.append(line.toString().stripTrailing()).append('\n');
    }
    return replay
        + "The farmer's walk "
        + cycle(farmer)
        + "; the cows' walk "
        + cycle(cows)
        + ".\n";
  }

  private List<String> frame(Walker farmer, Walker cows) {
    List<String> rows = new ArrayList<>();
    for (String start : grid.rows()) {
      char[] row = start.replace('F', '.').replace('C', '.').toCharArray();
      if (farmer.row() == rows.size()) {
        row[farmer.column()] = 'F';
      }
      if (cows.row() == rows.size()) {
        row[cows.column()] = farmer.sharesCellWith(cows) ? 'X' : 'C';
      }
      rows.add(new String(row));
    }
    return rows;
  }

  /** The walker at a minute of any number of digits. */
  private static Walker at(Orbit orbit, Tokens minute) {
    if (minute.number() >= 0) {
      return orbit.at(minute.number());
    }
    int rest =
        minute.text().chars().reduce(0, (sum, digit) -> (10 * sum + digit - '0') % orbit.period());
    return orbit.at((long) orbit.tail() * orbit.period() + rest);
  }

  private static String place(Walker walker) {
    return "row " + (walker.row() + 1) + ", column " + (walker.column() + 1);
  }

  private static String cycle(Orbit orbit) {
    return "repeats every " + orbit.period() + " minutes from minute " + orbit.tail();
  }
}
