package jury.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jury.builtin.BuiltInProblem;
import jury.builtin.GeneratedPackage;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.Progress;
import jury.cli.terminal.Terminal;
import jury.contest.detect.Formats;
import jury.contest.load.BuiltIns;
import jury.format.FileSet;
import jury.format.Listing;
import jury.text.FileNames;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Write seeded cases, as one problem package for each problem.")
final class GenerateCommand implements Subcommand {
  @Parameters(paramLabel = "ID", description = "pots or ttwo. Default: both.")
  private List<String> ids = new ArrayList<>();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Where DIR/<id>/ goes.")
  private Path out;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Default: a random one. It is stored in the package.")
  private @Nullable Long seed;

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "Cases for each problem, the sample included: 2 to 100000. Default: 60.")
  private int count = BuiltInProblem.DEFAULT_COUNT;

  @Option(names = "--force", description = "Replace the cases of a package that generate wrote.")
  private boolean force;

  @Override
  public int run(Terminal terminal) {
    if (count < 2 || count > BuiltInProblem.MAX_COUNT) {
      throw new UsageException(
          "--count must be from 2 to "
              + BuiltInProblem.MAX_COUNT
              + ": the sample and at least one scored case");
    }
    if (Files.isDirectory(out) && Formats.isProblem(Listing.of(out))) {
      throw new UsageException(
          FileNames.of(out)
              + " already holds a problem's cases; give --out a folder for problems to go in");
    }
    long chosen = seed != null ? seed : randomSeed();
    Map<Path, FileSet> pending = new LinkedHashMap<>();
    for (BuiltInProblem builtIn :
        ids.isEmpty() ? BuiltIns.ALL : ids.stream().map(BuiltIns::named).distinct().toList()) {
      Path folder = out.resolve(builtIn.id());
      FileSet files = GeneratedPackage.of(builtIn, chosen, count);
      if (FileSet.isVacant(folder) || (force && GeneratedPackage.isAt(folder))) {
        pending.put(folder, files);
      } else if (files.isIn(folder)) {
        terminal.say(FileNames.of(folder) + " already holds these cases");
      } else {
        throw new UsageException(
            FileNames.of(folder)
                + (GeneratedPackage.isAt(folder)
                    ? " holds another case set; choose another --out, or replace it with --force"
                    : " holds files that generate did not write; choose another --out"));
      }
    }
    pending.forEach(
        (folder, files) -> {
          try (Progress progress = new Progress(terminal, "Writing", files.size())) {
            files.writeTo(folder, progress::step);
          }
          terminal.say("Wrote " + count + " cases to " + FileNames.of(folder));
        });
    return ExitCode.DONE;
  }

  static long randomSeed() {
    return new SecureRandom().nextLong() >>> 1;
  }
}
