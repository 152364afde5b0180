package jury.solver;

/** Where a walker stands, counted from 0 at the top left, and the way it faces. */
public record Walker(int row, int column, Heading heading) {
  public boolean sharesCellWith(Walker other) {
    return row == other.row && column == other.column;
  }
}
