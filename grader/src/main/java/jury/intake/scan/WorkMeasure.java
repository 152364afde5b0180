package jury.intake.scan;

/**
 * What becomes of some files of work. Those that merely give way to another are not counted.
 *
 * @param sideBySide programs that are lost to another in the same folder
 * @param apart files that are lost to one for the same problem or case in a neighbouring folder
 * @param unowned files that belong to nobody
 */
public record WorkMeasure(int graded, int sideBySide, int apart, int unowned) {
  public static final WorkMeasure NOTHING = new WorkMeasure(0, 0, 0, 0);

  public int lost() {
    return sideBySide + apart + unowned;
  }

  public WorkMeasure plus(WorkMeasure other) {
    return new WorkMeasure(
        graded + other.graded,
        sideBySide + other.sideBySide,
        apart + other.apart,
        unowned + other.unowned);
  }

  /** The same files, if they are nobody's. */
  public WorkMeasure asUnowned() {
    return new WorkMeasure(0, 0, 0, graded + lost());
  }
}
