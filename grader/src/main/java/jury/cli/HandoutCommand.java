package jury.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jury.judge.ProblemJudge;
import jury.model.Names;
import jury.model.Text;
import jury.model.UsageException;
import jury.problem.FileSet;
import jury.problem.Handout;
import jury.problem.ProblemReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Write what contestants may see: inputs, the samples' answers and a note.")
final class HandoutCommand implements Subcommand {
  @Parameters(paramLabel = "CASES", description = "A problem's folder, or a folder of them.")
  private Path cases;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "A new or empty folder.")
  private Path out;

  @Option(
      names = "--problem",
      paramLabel = "ID",
      description = "Select a problem, or say what a plain folder holds.")
  private @Nullable String problem;

  @Override
  public int run(Terminal terminal) {
    try (ProblemReader reader = ProblemOptions.reader(terminal)) {
      Handout handout = new Handout();
      List<String> faults = new ArrayList<>();
      reader
          .read(cases, ProblemReader.Request.of(problem))
          .problems()
          .forEach(each -> handout.add(each, ProblemJudge.data(each, faults)));
      if (!faults.isEmpty()) {
        throw new UsageException(faults);
      }
      return write(terminal, handout.files());
    }
  }

  private int write(Terminal terminal, FileSet files) {
    if (!FileSet.isVacant(out)) {
      throw new UsageException(
          Names.of(out)
              + " is not empty, and contestants would get all of it; give --out a new folder");
    }
    try (Progress progress = new Progress(terminal, "Writing", files.size())) {
      files.writeTo(out, progress::step);
    }
    terminal.say("Wrote " + Text.count(files.size(), "file") + " to " + Names.of(out));
    return Exit.DONE;
  }
}
