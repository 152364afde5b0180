package jury.publish;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.report.ReportMetadata;
import jury.report.ReportWriter;
import jury.report.StoredReport;
import jury.result.ColumnRecord;
import jury.result.ContestantResult;
import jury.standings.Standings;
import jury.storage.PrivateFile;
import jury.text.FileNames;
import jury.text.Spelling;
import jury.text.Text;
import jury.text.UsageException;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/**
 * The published form of one report. It reads the report once to survey and check it, and again to
 * write.
 */
public final class Publication {
  private static final Pattern EMAIL_ADDRESS = Pattern.compile("\\S@[^\\s@]+\\.\\p{L}{2}");

  private final StoredReport report;
  private final Options options;
  private final Redaction redaction;

  /**
   * What is to be published.
   *
   * @param messages whether JUnit and the summary say why work was not accepted
   * @param only the one contestant to publish, to whom only the cases that they failed are revealed
   * @param each whether everybody gets a private page too
   * @param revealToEach whether those pages show secret cases
   * @param privateOnly whether those pages are all, and compare nobody with others
   * @param baseUrl the address that the folder will have, ending in a slash
   * @param sheetsBy the columns that sheets to print are sorted by; null for no sheets
   * @param gradebook makes the text of one, from a comment for each contestant's name
   */
  public record Options(
      String title,
      boolean reveal,
      boolean messages,
      @Nullable String only,
      boolean each,
      boolean revealToEach,
      boolean privateOnly,
      @Nullable String baseUrl,
      @Nullable List<String> sheetsBy,
      @Nullable IOFunction<Map<String, String>, String> gradebook) {}

  /**
   * What a publishing did.
   *
   * @param files the public files
   * @param removed what an earlier one had left in the folder, in words
   */
  public record Outcome(List<String> files, List<String> removed) {}

  public Publication(StoredReport report, Options options) {
    if ((options.reveal()
            || options.messages()
            || options.each()
            || options.only() != null
            || options.sheetsBy() != null)
        && report.metadata().redacted()) {
      throw new UsageException(
          FileNames.of(report.file())
              + " is redacted, so it has nothing to reveal or to tell a contestant; use the report that jury grade wrote");
    }
    if (report.metadata().shard() != null) {
      throw new UsageException(
          FileNames.of(report.file())
              + " is only one shard, so its ranks would be wrong; join the shards with jury merge first");
    }
    this.report = report;
    this.options = options;
    this.redaction =
        new Redaction(report.metadata(), new Audience(options.only() != null, options.reveal()));
  }

  /** The place of a gradebook that must not lie in the published folder. */
  public static Path gradebookBeside(Path report) {
    return PrivatePages.beside(report, ".gradebook.csv");
  }

  /** Writes the files aside, then moves them into the folder, in place of any earlier ones. */
  public Outcome writeTo(Path folder) {
    try {
      Site site = new Site(folder);
      requireReportOutside(folder);
      site.requireNothingToLose(options, ValuesCsv.isNeededFor(report));
      Sheets sheets = options.sheetsBy() == null ? null : new Sheets(report, options.sheetsBy());
      Survey survey = survey();
      if (!options.privateOnly() && options.only() == null) {
        requireNoAddresses(survey.all());
      }
      PrivatePages pages =
          options.each() ? new PrivatePages(report, site, options.baseUrl()) : null;
      Path staging = site.newStaging();
      try {
        if (!options.privateOnly()) {
          write(survey, staging);
        }
        if (pages != null) {
          pages.write(
              staging.resolve(Site.PRIVATE_FOLDER),
              options.title(),
              options.revealToEach(),
              !options.privateOnly(),
              survey.all());
          pages.writeIndex(survey.all());
        }
        if (sheets != null) {
          sheets.write(options.title(), survey.all(), !options.privateOnly());
        }
        writeGradebook(pages, staging);
        return new Outcome(files(), site.install(staging));
      } finally {
        PathUtils.deleteDirectory(staging);
      }
    } catch (IOException e) {
      throw UsageException.cannot("write to", folder, e);
    }
  }

  /** One with everybody's link, or of a class with no scoreboard, stays out of the folder. */
  private void writeGradebook(@Nullable PrivatePages pages, Path staging) throws IOException {
    if (options.gradebook() == null) {
      return;
    }
    Map<String, String> comments =
        GradeComments.of(report, name -> pages == null ? null : pages.linkOf(name));
    String text = options.gradebook().apply(comments);
    if (keepsGradebookOut(options.privateOnly(), options.baseUrl())) {
      PrivateFile.write(gradebookBeside(report.file()), text);
    } else {
      Site.stageGradebook(staging, text);
    }
  }

  public static boolean keepsGradebookOut(boolean privateOnly, @Nullable String baseUrl) {
    return privateOnly || baseUrl != null;
  }

  private void requireReportOutside(Path folder) throws IOException {
    if (report.metadata().redacted() || !Files.exists(folder)) {
      return;
    }
    if (Files.exists(folder.resolve(Site.REPORT))
        && Files.isSameFile(report.file(), folder.resolve(Site.REPORT))) {
      throw new UsageException(
          FileNames.of(report.file())
              + " is a full report, and would be replaced; choose another --out");
    }
    // A link to the report would be uploaded as the report.
    Path named = report.file().toAbsolutePath().resolveSibling(".").toRealPath();
    if (named.startsWith(folder.toRealPath())
        || report.file().toRealPath().startsWith(folder.toRealPath())) {
      throw new UsageException(
          FileNames.of(report.file())
              + " holds the secret cases, and must therefore lie outside "
              + FileNames.of(folder)
              + "; choose another --out, such as "
              + FileNames.of(folder.resolve("site")));
    }
  }

  private static void requireNoAddresses(List<Standings.Row> rows) {
    List<String> addresses =
        rows.stream()
            .flatMap(
                row -> Stream.of(row.name(), row.columns().getOrDefault(ColumnRecord.NAME, "")))
            .filter(name -> EMAIL_ADDRESS.matcher(name).find())
            .distinct()
            .toList();
    if (!addresses.isEmpty()) {
      throw new UsageException(
          "the scoreboard would show email addresses: "
              + Text.abbreviatedList(addresses)
              + ". Give each an id on a roster, with the address in a column called email, and grade again."
              + " Or publish no scoreboard, with --each --private-only");
    }
  }

  /** The rows have all their columns; the metadata says which of those may be shown. */
  private record Survey(ReportMetadata metadata, List<Standings.Row> all, JUnitXml.Plan junit) {}

  private Survey survey() throws IOException {
    Standings standings = new Standings(report.metadata().ranking(), report.metadata().problems());
    JUnitXml.Planner planner = new JUnitXml.Planner();
    List<ContestantResult> readers = new ArrayList<>();
    report.forEach(
        contestant -> {
          standings.add(contestant);
          if (isPublished(contestant.name())) {
            planner.add(
                contestant.name(), redaction.of(contestant).problems(), diagnoses(contestant));
          }
          if (contestant.name().equals(options.only())) {
            readers.add(contestant);
          }
        });
    if (!strays().isEmpty()) {
      planner.add(Diagnosis.NOBODY, List.of(), strays());
    }
    List<Standings.Row> all = standings.ranked();
    if (options.only() != null && readers.isEmpty()) {
      List<String> names = all.stream().map(Standings.Row::name).toList();
      throw new UsageException(
          "the report has no contestant \""
              + options.only()
              + "\", only "
              + Text.abbreviatedList(names)
              + Spelling.hint(options.only(), names));
    }
    return new Survey(
        redaction.metadata(readers.isEmpty() ? null : readers.get(0)), all, planner.plan());
  }

  private void write(Survey survey, Path folder) throws IOException {
    List<Standings.Row> rows =
        survey.all().stream().filter(row -> isPublished(row.name())).toList();
    MarkdownMessages messages = new MarkdownMessages();
    try (OutputStream pageFile = open(folder.resolve(Site.PAGE));
        OutputStream junitFile = open(folder.resolve(Site.JUNIT));
        OutputStream reportFile = open(folder.resolve(Site.REPORT))) {
      Page page = new Page(pageFile, redaction.audience(), survey.metadata());
      JUnitXml junit = new JUnitXml(junitFile, survey.junit());
      ReportWriter json = new ReportWriter(reportFile, survey.metadata());
      report.forEach(
          contestant -> {
            if (isPublished(contestant.name())) {
              ContestantResult disclosed = redaction.of(contestant);
              page.add(disclosed);
              List<Diagnosis> diagnoses = diagnoses(contestant);
              junit.add(disclosed.name(), disclosed.problems(), diagnoses);
              messages.add(diagnoses);
              json.add(disclosed);
            }
          });
      if (!strays().isEmpty()) {
        junit.add(Diagnosis.NOBODY, List.of(), strays());
        messages.add(strays());
      }
      page.finish(options.title(), rows, Turnout.of(survey.all()));
      junit.finish();
      json.finish(survey.metadata(), options.only() == null ? rows : null);
    }
    Files.writeString(
        folder.resolve(Site.SUMMARY),
        MarkdownScoreboard.of(options.title(), survey.metadata(), rows, messages.text()));
    Files.writeString(folder.resolve(Site.SCORES), ScoresCsv.of(survey.metadata(), rows));
    if (ValuesCsv.isNeededFor(report)) {
      ValuesCsv.write(folder.resolve(Site.VALUES), report, this::isPublished);
    }
  }

  private List<Diagnosis> diagnoses(ContestantResult contestant) {
    return options.messages() ? Diagnosis.allOf(report.metadata(), contestant) : List.of();
  }

  private List<Diagnosis> strays() {
    boolean shown = options.messages() && options.only() == null;
    return shown ? Diagnosis.ofStrays(report.metadata()) : List.of();
  }

  private List<String> files() {
    if (options.privateOnly()) {
      return List.of();
    }
    List<String> files = new ArrayList<>(Site.FILES);
    if (ValuesCsv.isNeededFor(report)) {
      files.add(Site.VALUES);
    }
    return files;
  }

  private boolean isPublished(String name) {
    return !options.privateOnly() && (options.only() == null || options.only().equals(name));
  }

  static OutputStream open(Path file) throws IOException {
    return new BufferedOutputStream(Files.newOutputStream(file), 1 << 16);
  }
}
