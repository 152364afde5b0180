package jury.publish;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import jury.report.ReportMetadata;
import jury.report.StoredReport;
import jury.result.ColumnRecord;
import jury.result.ContestantResult;
import jury.standings.Standings;
import jury.text.FileNames;
import jury.text.NaturalOrder;
import jury.text.Spelling;
import jury.text.UsageException;

/**
 * One file to print, with a sheet for each contestant. It has everybody's results, so it lies
 * beside the report. Paper gets passed around, so it never reveals a secret case.
 */
public final class Sheets {
  private final StoredReport report;
  private final List<ColumnRecord> sortedBy;

  Sheets(StoredReport report, List<String> sortedBy) {
    this.report = report;
    this.sortedBy = sortedBy.stream().map(name -> column(report.metadata(), name)).toList();
  }

  public static Path fileOf(Path report) {
    return PrivatePages.beside(report, ".sheets.html");
  }

  /** The rows are the whole contest's. A sheet names the columns that they are sorted by. */
  void write(String title, List<Standings.Row> rows, boolean ranked) throws IOException {
    Redaction redaction = new Redaction(report.metadata(), new Audience(true, false));
    ReportMetadata shown = redaction.metadata(null);
    List<ColumnRecord> columns =
        Stream.concat(sortedBy.stream(), shown.columns().stream()).distinct().toList();
    Path file = fileOf(report.file()).toAbsolutePath();
    // Only its owner may read a temporary file.
    Path draft = Files.createTempFile(file.resolveSibling("."), ".sheets-", "");
    try {
      try (OutputStream out = Publication.open(draft)) {
        Page page = Page.ofSheets(out, redaction.audience(), shown.withColumns(columns));
        report.forEach(contestant -> page.add(withoutPrograms(redaction.of(contestant))));
        page.finish(
            title, rows.stream().sorted(order()).toList(), ranked ? Turnout.of(rows) : null);
      }
      Files.move(draft, file, ATOMIC_MOVE, REPLACE_EXISTING);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** A sheet shows no source, and everybody's would make the file huge. */
  private static ContestantResult withoutPrograms(ContestantResult contestant) {
    return contestant.withProblems(
        contestant.problems().stream().map(problem -> problem.withProgram(null)).toList());
  }

  /** By the chosen columns, and then by name and id. */
  private Comparator<Standings.Row> order() {
    return Stream.concat(sortedBy.stream().map(ColumnRecord::name), Stream.of(ColumnRecord.NAME))
        .map(Sheets::byColumn)
        .reduce(Comparator::thenComparing)
        .orElseThrow()
        .thenComparing(row -> FileNames.fold(row.name()), NaturalOrder.INSTANCE);
  }

  private static Comparator<Standings.Row> byColumn(String column) {
    return Comparator.comparing(
        row -> FileNames.fold(row.columns().getOrDefault(column, "")), NaturalOrder.INSTANCE);
  }

  private static ColumnRecord column(ReportMetadata metadata, String name) {
    for (ColumnRecord column : metadata.columns()) {
      if (column.name().equalsIgnoreCase(name.strip())) {
        return column;
      }
    }
    List<String> known = metadata.columns().stream().map(ColumnRecord::name).toList();
    throw new UsageException(
        "the sheets cannot be sorted by \""
            + name
            + "\", since the report has no such column"
            + (known.isEmpty()
                ? "; put it on the roster, and grade again"
                : Spelling.hintAndList(name, known, "columns")));
  }
}
