package jury.solver;

/** One move with two jugs. Ties between shortest sequences are broken in this order. */
public enum Operation {
  FILL_1("FILL(1)"),
  FILL_2("FILL(2)"),
  DROP_1("DROP(1)"),
  DROP_2("DROP(2)"),
  POUR_1_2("POUR(1,2)"),
  POUR_2_1("POUR(2,1)");

  private final String text;

  Operation(String text) {
    this.text = text;
  }

  /** The operation as the statement spells it. */
  @Override
  public String toString() {
    return text;
  }
}
