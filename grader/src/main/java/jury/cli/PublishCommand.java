package jury.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.Terminal;
import jury.gradebook.Gradebook;
import jury.publish.Annotations;
import jury.publish.PrivatePages;
import jury.publish.Publication;
import jury.publish.Sheets;
import jury.publish.Site;
import jury.report.ReportMetadata;
import jury.report.StoredReport;
import jury.result.ColumnRecord;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Write a page, JUnit XML, a Markdown summary, CSV and a public report, all from a report.")
final class PublishCommand implements Subcommand {
  @Parameters(paramLabel = "REPORT", description = "What jury grade wrote.")
  private Path report;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder to write to.")
  private Path out;

  @Option(
      names = "--reveal",
      description =
          "Include secret inputs, messages and outputs, and compiler messages. For after the contest.")
  private boolean reveal;

  @Option(
      names = "--messages",
      description =
          "Put compiler messages and samples' errors in junit.xml and the summary, with no secret case.")
  private boolean messages;

  @Option(
      names = "--annotate",
      paramLabel = "DIR",
      description =
          "With --messages: also print them as GitHub's annotations. DIR is the submissions' path in the repository.")
  private @Nullable Path annotated;

  @Option(
      names = "--since",
      paramLabel = "OLD",
      description = "With --annotate: mark only what is worse than in this report.")
  private @Nullable Path since;

  @Option(
      names = "--each",
      description =
          "Also write a private page for every contestant, and their index beside the report.")
  private boolean each;

  @Option(
      names = "--reveal-privately",
      description = "With --each: include secret cases on the private pages alone.")
  private boolean revealPrivately;

  @Option(
      names = "--private-only",
      description = "With --each: write no scoreboard, and leave ranks off the private pages.")
  private boolean privateOnly;

  @Option(
      names = "--base-url",
      paramLabel = "URL",
      description =
          "With --each: the address that the folder will have, for links in the index and in Moodle.")
  private @Nullable String baseUrl;

  @Option(
      names = "--sheets",
      description =
          "Also write a file to print beside the report, with a sheet for each contestant.")
  private boolean sheets;

  @Option(
      names = "--sort-sheets",
      paramLabel = "COLUMN",
      split = ",",
      description = "The columns that the sheets are sorted by, such as room. Default: the name.")
  private List<String> sheetsBy = new ArrayList<>();

  @Option(
      names = "--contestant",
      paramLabel = "NAME",
      description = "Publish only this contestant, as for an appeal.")
  private @Nullable String contestant;

  @Option(
      names = "--gradebook",
      paramLabel = "FILE.csv",
      description = "Also write this export of Moodle or Canvas with the grades filled in.")
  private @Nullable Path export;

  @Option(
      names = "--assignment",
      paramLabel = "TITLE",
      description = "The column of Canvas's export to fill, if it has several.")
  private @Nullable String assignment;

  @Option(
      names = "--title",
      paramLabel = "TEXT",
      description = "The heading. Default: the contest's title, or Contest results.")
  private @Nullable String title;

  @Override
  public int run(Terminal terminal) throws IOException {
    requireOptionsToFit();
    StoredReport stored = new StoredReport(report);
    String heading =
        requireNonNullElse(title, requireNonNullElse(stored.metadata().title(), "Contest results"));
    Gradebook gradebook = export == null ? null : gradebook(export, stored);
    Publication.Options options =
        new Publication.Options(
            heading,
            reveal,
            messages,
            contestant,
            each,
            reveal || revealPrivately,
            privateOnly,
            baseUrl == null ? null : folderAddress(baseUrl),
            sheets ? sheetsBy : null,
            gradebook == null ? null : gradebook.text());
    StoredReport earlier = since == null ? null : new StoredReport(since);
    Publication.Outcome outcome = new Publication(stored, options).writeTo(out);
    if (annotated != null) {
      String folder = FileNames.withoutSlash(FileNames.of(annotated.normalize()));
      // These lines alone are meant to be obeyed, so they do not go through Terminal.say.
      Annotations.write(
          stored,
          folder.isEmpty() ? "" : folder + "/",
          earlier,
          command -> terminal.out().print(command + "\n"));
    }
    if (!privateOnly) {
      terminal.say("Wrote " + String.join(", ", outcome.files()) + " to " + FileNames.of(out));
    }
    if (each) {
      terminal.say(
          "Wrote a private page for each contestant to "
              + FileNames.of(out.resolve(Site.PRIVATE_FOLDER))
              + ". "
              + FileNames.of(PrivatePages.indexOf(report))
              + " says whose each is; keep that to yourself.");
    }
    if (sheets) {
      terminal.say(
          "Wrote "
              + FileNames.of(Sheets.fileOf(report))
              + ". Print it from a browser, and keep the file to yourself.");
    }
    if (gradebook != null) {
      describe(terminal, gradebook);
    }
    if (!outcome.removed().isEmpty()) {
      terminal.note(
          "Removed what an earlier publish left there: "
              + String.join(outcome.removed().size() > 2 ? ", " : " and ", outcome.removed())
              + ".");
    }
    remind(terminal, stored.metadata());
    return ExitCode.DONE;
  }

  private static String folderAddress(String given) {
    String refusal =
        "--base-url needs the folder's address, such as https://example.org/results, and not \""
            + given
            + "\"";
    try {
      URI address = new URI(given);
      if (!given.matches("(?i)https?://[^/?#][^?#]*") || given.endsWith(".html")) {
        throw new UsageException(refusal);
      }
      return address.toASCIIString() + (given.endsWith("/") ? "" : "/");
    } catch (URISyntaxException e) {
      throw new UsageException(refusal + ": " + e.getReason());
    }
  }

  private Path gradebookFile() {
    return Publication.keepsGradebookOut(privateOnly, baseUrl)
        ? Publication.gradebookBeside(report)
        : out.resolve(Site.GRADEBOOK);
  }

  private void requireOptionsToFit() {
    if (messages && privateOnly) {
      throw GivenOptions.idle("--messages", "with --private-only, which writes no public file");
    }
    if (annotated != null && (!messages || contestant != null)) {
      throw new UsageException(
          "--annotate prints everybody's messages: give it with --messages, and without --contestant");
    }
    if (since != null && annotated == null) {
      throw new UsageException("--since chooses the annotations: give it with --annotate");
    }
    if (!each && (privateOnly || baseUrl != null)) {
      throw new UsageException(
          (privateOnly ? "--private-only" : "--base-url")
              + " is for the private pages: give it with --each");
    }
    if (!sheets && !sheetsBy.isEmpty()) {
      throw new UsageException("--sort-sheets orders the sheets: give it with --sheets");
    }
    if (contestant != null && (each || sheets || export != null)) {
      throw new UsageException(
          "--contestant publishes one contestant alone, so it cannot go with --each, --sheets or --gradebook");
    }
    if (revealPrivately && (!each || reveal)) {
      throw new UsageException(
          "--reveal-privately is for the private pages: give it with --each, and without --reveal");
    }
    if (assignment != null && export == null) {
      throw new UsageException(
          "--assignment chooses a column of Canvas's export: give that with --gradebook");
    }
  }

  private Gradebook gradebook(Path given, StoredReport stored) throws IOException {
    Path target = gradebookFile();
    if (Files.exists(given) && Files.exists(target) && Files.isSameFile(given, target)) {
      throw new UsageException(
          FileNames.of(given) + " would be replaced; move it, or choose another --out");
    }
    if (stored.metadata().redacted()) {
      throw new UsageException(
          FileNames.of(report)
              + " is redacted, so it does not say who is who; use the report that jury grade wrote");
    }
    return Gradebook.of(given, assignment, stored);
  }

  private void describe(Terminal terminal, Gradebook gradebook) {
    terminal.say(
        "Wrote "
            + FileNames.of(gradebookFile())
            + " with "
            + Text.count(gradebook.filled(), "grade")
            + ". It has your students' data: import it, and do not publish it.");
    terminal.note(gradebook.advice());
    if (!gradebook.latePenalties().isEmpty()) {
      terminal.note(
          "These grades include a late penalty, so see that the course system takes none of its own:");
      gradebook.latePenalties().forEach(line -> terminal.note("  " + line));
    }
    gradebook.remarks().forEach(terminal::warn);
  }

  private void remind(Terminal terminal, ReportMetadata metadata) {
    List<String> withheld =
        metadata.columns().stream()
            .filter(column -> !column.published())
            .map(ColumnRecord::name)
            .toList();
    if (!withheld.isEmpty()) {
      terminal.note(
          "Columns that are not published: "
              + String.join(", ", withheld)
              + ". To publish one, list it under public_columns in the contest file, and grade again.");
    }
    if (reveal) {
      terminal.note("These files reveal secret cases, and compiler messages, which quote sources.");
    }
    if (revealPrivately) {
      terminal.note("The private pages reveal secret cases.");
    }
    if (export == null && Files.exists(out.resolve(Site.GRADEBOOK))) {
      terminal.note(
          "A " + Site.GRADEBOOK + " lies in that folder. Do not upload it with the others.");
    }
  }
}
