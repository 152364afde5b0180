package jury.gradebook;

import java.math.BigDecimal;
import java.math.RoundingMode;
import jury.settings.CsvFile;

/** An assignment's points, and the decimal mark that its export writes. */
record GradeScale(double points, char decimalMark) {

  /**
   * Requires points that a score can be scaled to.
   *
   * @param written as the row has them
   */
  GradeScale requireUsable(CsvFile csv, CsvFile.Row row, String written) {
    if (!(points > 0)) {
      throw csv.fault(
          row, "the assignment has \"" + written + "\" points, so scores cannot be scaled to it");
    }
    return this;
  }

  /** The points for a score out of these full marks, with two decimals, and not below 0. */
  String grade(double score, double fullMarks) {
    return BigDecimal.valueOf(Math.max(0, score))
        .multiply(BigDecimal.valueOf(points))
        .divide(BigDecimal.valueOf(fullMarks), 2, RoundingMode.HALF_UP)
        .toPlainString()
        .replace('.', decimalMark);
  }
}
