package jury.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import jury.cli.terminal.GradingOutput;
import jury.cli.terminal.Terminal;
import jury.report.ReportOutputFile;
import jury.report.ShardMerger;
import jury.report.StoredReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Join the reports of grade --shard into the report of the whole contest.")
final class MergeCommand implements Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "REPORT",
      description = "Every shard's report, in any order.")
  private List<Path> shards;

  @Option(names = "--report", paramLabel = "FILE", description = "Default: report.json.")
  private Path report = Path.of("report.json");

  @Mixin private GateOptions gate;

  @Override
  public int run(Terminal terminal) throws IOException {
    ShardMerger merger = new ShardMerger(shards.stream().map(StoredReport::new).toList());
    try (ReportOutputFile file = ReportOutputFile.create(report)) {
      String nothing = "nothing in any shard matches a case; check the submissions and --cases";
      return GradingOutput.write(terminal, merger, report, file, nothing, gate.failOn());
    }
  }
}
