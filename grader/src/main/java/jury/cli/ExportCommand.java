package jury.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Set;
import jury.builtin.ExportedPackage;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.Terminal;
import jury.contest.load.BuiltIns;
import jury.text.FileNames;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Write a built-in problem as a self-contained package for other judges.")
final class ExportCommand implements Subcommand {
  @Parameters(paramLabel = "ID", description = "pots or ttwo.")
  private String id;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE.zip",
      description = "The zip to write.")
  private Path out;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Default: a random one. It is stored in the package.")
  private @Nullable Long seed;

  @Override
  public int run(Terminal terminal) {
    if (!Set.of("zip", "kpp").contains(FileNames.fold(FileNames.extension(FileNames.last(out))))) {
      throw new UsageException("--out must end in .zip or .kpp");
    }
    byte[] zip =
        ExportedPackage.of(BuiltIns.named(id), seed != null ? seed : GenerateCommand.randomSeed())
            .zipped();
    try {
      if (!Files.exists(out)) {
        Files.write(out, zip, StandardOpenOption.CREATE_NEW);
      } else if (!Files.isRegularFile(out)
          || Files.size(out) != zip.length
          || !Arrays.equals(Files.readAllBytes(out), zip)) {
        throw new UsageException(
            FileNames.of(out)
                + " exists, and may be the only copy of its cases; remove it, or choose another --out");
      }
    } catch (IOException e) {
      throw UsageException.cannot("write", out, e);
    }
    terminal.say("Wrote " + FileNames.of(out));
    return ExitCode.DONE;
  }
}
