package jury.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jury.report.ReportOutputFile;

/**
 * Runs the commands whose start-up matters, in one JVM, so that the launcher can record which
 * classes to share between later runs.
 */
public final class StartupTraining {
  private StartupTraining() {}

  /** Arguments: the checkout, and a report file to write and delete. */
  public static void main(String[] args) throws IOException {
    Jury jury = new Jury(Main.terminal());
    String example = args[0] + "/examples/contest";
    jury.run("grade", example + "/outputs", "--cases", example + "/cases", "--report", args[1]);
    jury.run(
        "grade", args[0] + "/cases/pots/data", "--cases", args[0] + "/cases", "--report", args[1]);
    jury.run(
        "check",
        "pots",
        example + "/cases/pots/pots-001.in",
        example + "/outputs/long-way/pots/pots-001.out");
    jury.run(
        "check",
        "ttwo",
        example + "/cases/ttwo/ttwo-002.in",
        example + "/outputs/loop-bound/ttwo/ttwo-002.out");
    jury.run("solve", "pots", example + "/cases/pots/pots-001.in");
    Files.deleteIfExists(Path.of(args[1]));
    Files.deleteIfExists(ReportOutputFile.previous(Path.of(args[1])));
  }
}
