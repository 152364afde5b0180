package jury.publish;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import jury.report.ReportMetadata;
import jury.report.Standings;
import jury.text.Text;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** The scoreboard for a spreadsheet. */
final class ScoresCsv {
  /** Without it Excel does not read the file as UTF-8. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /** Where a formula could begin: in a cell, or after a semicolon, at which some locales split. */
  private static final Pattern FORMULA_START = Pattern.compile("(^|;)(?=[ \"]*[=+@＝＋－＠-])");

  private ScoresCsv() {}

  static String of(ReportMetadata metadata, List<Standings.Row> rows) throws IOException {
    StringBuilder text = new StringBuilder(BYTE_ORDER_MARK);
    try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.EXCEL)) {
      List<String> heading = new ArrayList<>(List.of("Rank", "Contestant", "Score"));
      metadata
          .problems()
          .forEach(
              problem ->
                  Collections.addAll(
                      heading, inert(problem.id()), inert(problem.id() + " verdict")));
      csv.printRecord(heading);
      for (Standings.Row row : rows) {
        List<String> cells =
            new ArrayList<>(
                List.of(String.valueOf(row.rank()), inert(row.name()), exact(row.score())));
        row.cells()
            .forEach(cell -> Collections.addAll(cells, exact(cell.score()), cell.verdict().name()));
        csv.printRecord(cells);
      }
    }
    return text.toString();
  }

  private static String inert(String text) {
    return FORMULA_START.matcher(Text.visible(text)).replaceAll("$1'");
  }

  private static String exact(double score) {
    return BigDecimal.valueOf(score)
        .setScale(6, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }
}
