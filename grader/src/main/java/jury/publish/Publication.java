package jury.publish;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jury.report.ReportMetadata;
import jury.report.ReportWriter;
import jury.report.Standings;
import jury.report.StoredReport;
import jury.result.Contestant;
import jury.result.Result;
import jury.text.Names;
import jury.text.Text;
import jury.text.UsageException;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** The published form of one report. It reads the report twice: to survey it, and to write. */
public final class Publication {
  private static final String PAGE = "index.html";
  private static final String JUNIT = "junit.xml";
  private static final String SUMMARY = "summary.md";
  private static final String SCORES = "scores.csv";
  private static final String REPORT = "public-report.json";
  public static final List<String> FILES = List.of(PAGE, JUNIT, SUMMARY, SCORES, REPORT);

  private final StoredReport report;
  private final String title;
  private final boolean reveal;
  private final @Nullable String only;

  /**
   * With a contestant's name, nobody else is published, and only the cases they failed are
   * revealed.
   */
  public Publication(StoredReport report, String title, boolean reveal, @Nullable String only) {
    if (reveal && report.metadata().redacted()) {
      throw new UsageException(
          Names.of(report.file())
              + " is redacted, so it has nothing to reveal; use the report that jury grade wrote");
    }
    if (report.metadata().shard() != null) {
      throw new UsageException(
          Names.of(report.file())
              + " is only one shard, so its ranks would be wrong; join the shards with jury merge first");
    }
    this.report = report;
    this.title = title;
    this.reveal = reveal;
    this.only = only;
  }

  /** Writes the files aside, then moves them into the folder. Nothing else in it is touched. */
  public void writeTo(Path folder) {
    for (String name : FILES) {
      Path file = folder.resolve(name);
      if (Files.isDirectory(file)
          || (Files.exists(file, NOFOLLOW_LINKS) && !Files.exists(folder.resolve(REPORT)))) {
        throw new UsageException(
            Names.of(file) + " was not written by jury publish; move it, or choose another --out");
      }
    }
    try {
      if (!report.metadata().redacted()
          && Files.exists(folder.resolve(REPORT))
          && Files.isSameFile(report.file(), folder.resolve(REPORT))) {
        throw new UsageException(
            Names.of(report.file())
                + " is a full report, and would be replaced; choose another --out");
      }
      Survey survey = survey();
      Path staging = Files.createTempDirectory(Files.createDirectories(folder), ".publishing-");
      try {
        write(survey, staging);
        // The public report goes first, since it is what marks the others as publish's own.
        for (String name : List.of(REPORT, PAGE, JUNIT, SUMMARY, SCORES)) {
          Files.move(staging.resolve(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        }
      } finally {
        PathUtils.deleteDirectory(staging);
      }
    } catch (IOException e) {
      throw UsageException.cannot("write to", folder, e);
    }
  }

  private record Survey(
      ReportMetadata metadata, List<Standings.Row> rows, int contestants, JUnitXml.Plan junit) {}

  private Survey survey() throws IOException {
    Standings standings = new Standings();
    JUnitXml.Planner planner = new JUnitXml.Planner();
    Set<List<String>> opened = new HashSet<>();
    report.forEach(
        contestant -> {
          standings.add(contestant);
          if (isPublished(contestant.name())) {
            planner.add(disclosed(contestant));
          }
          if (reveal && contestant.name().equals(only)) {
            contestant
                .problems()
                .forEach(
                    problem ->
                        problem.results().stream()
                            .filter(Result::failed)
                            .forEach(
                                result -> opened.add(List.of(problem.problem(), result.caseId()))));
          }
        });
    List<Standings.Row> all = standings.ranked();
    List<Standings.Row> rows = all.stream().filter(row -> isPublished(row.name())).toList();
    if (only != null && rows.isEmpty()) {
      throw new UsageException(
          "the report has no contestant \""
              + only
              + "\"; it has "
              + Text.some(all.stream().map(Standings.Row::name).toList()));
    }
    ReportMetadata metadata =
        reveal && only == null
            ? report.metadata()
            : Redaction.of(
                report.metadata(), (problem, id) -> opened.contains(List.of(problem, id)));
    return new Survey(metadata, rows, all.size(), planner.plan());
  }

  private void write(Survey survey, Path folder) throws IOException {
    try (OutputStream pageFile = open(folder.resolve(PAGE));
        OutputStream junitFile = open(folder.resolve(JUNIT));
        OutputStream reportFile = open(folder.resolve(REPORT))) {
      Page page = new Page(pageFile);
      JUnitXml junit = new JUnitXml(junitFile, survey.junit());
      ReportWriter json = new ReportWriter(reportFile, survey.metadata());
      report.forEach(
          contestant -> {
            if (isPublished(contestant.name())) {
              Contestant disclosed = disclosed(contestant);
              page.add(disclosed);
              junit.add(disclosed);
              json.add(disclosed);
            }
          });
      page.finish(title, reveal, survey.metadata(), survey.rows(), survey.contestants());
      junit.finish();
      json.finish(survey.metadata());
    }
    Files.writeString(folder.resolve(SUMMARY), Summary.of(title, survey.metadata(), survey.rows()));
    Files.writeString(folder.resolve(SCORES), ScoresCsv.of(survey.metadata(), survey.rows()));
  }

  private boolean isPublished(String name) {
    return only == null || only.equals(name);
  }

  private Contestant disclosed(Contestant contestant) {
    return reveal ? contestant : Redaction.of(contestant, report.metadata());
  }

  private static OutputStream open(Path file) throws IOException {
    return new BufferedOutputStream(Files.newOutputStream(file), 1 << 16);
  }
}
