package jury.solver;

/**
 * Two jugs of capacities {@code a} and {@code b} that hold {@code first} and {@code second} litres.
 */
public record Jugs(int a, int b, int first, int second) {
  public static Jugs empty(int a, int b) {
    return new Jugs(a, b, 0, 0);
  }

  public Jugs after(Operation operation) {
    int total = first + second;
    return switch (operation) {
      case FILL_1 -> new Jugs(a, b, a, second);
      case FILL_2 -> new Jugs(a, b, first, b);
      case DROP_1 -> new Jugs(a, b, 0, second);
      case DROP_2 -> new Jugs(a, b, first, 0);
      case POUR_1_2 -> new Jugs(a, b, Math.max(0, total - b), Math.min(total, b));
      case POUR_2_1 -> new Jugs(a, b, Math.min(total, a), Math.max(0, total - a));
    };
  }

  /** Whether either jug holds exactly this much. */
  public boolean hold(int litres) {
    return first == litres || second == litres;
  }
}
