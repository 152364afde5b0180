package jury.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import jury.publish.Publication;
import jury.report.StoredReport;
import jury.text.Names;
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
      description = "Include secret inputs, messages and outputs. For after the contest.")
  private boolean reveal;

  @Option(
      names = "--contestant",
      paramLabel = "NAME",
      description = "Publish only this contestant, as for an appeal.")
  private @Nullable String contestant;

  @Option(
      names = "--title",
      paramLabel = "TEXT",
      description = "The heading. Default: the contest's title, or Contest results.")
  private @Nullable String title;

  @Override
  public int run(Terminal terminal) {
    StoredReport stored = new StoredReport(report);
    String heading =
        requireNonNullElse(title, requireNonNullElse(stored.metadata().title(), "Contest results"));
    new Publication(stored, heading, reveal, contestant).writeTo(out);
    terminal.say("Wrote " + String.join(", ", Publication.FILES) + " to " + Names.of(out));
    if (reveal) {
      terminal.note("These files reveal secret cases.");
    }
    if (report.toAbsolutePath().normalize().startsWith(out.toAbsolutePath().normalize())) {
      terminal.note("The full report lies in that folder too. Do not upload it with the others.");
    }
    return Exit.DONE;
  }
}
