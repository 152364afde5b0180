package jury.bench.tuning;

import static java.util.Objects.requireNonNull;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description =
        "Compare two runs. Exits with 1 on a slowdown beyond both the threshold and the error bars, or of 3 times or more.")
final class CompareRuns implements Callable<Integer> {
  private final PrintStream out;

  @Parameters(index = "0", paramLabel = "OLD", description = "JMH's JSON from before the change.")
  private Path oldFile;

  @Parameters(index = "1", paramLabel = "NEW", description = "JMH's JSON from after it.")
  private Path newFile;

  @Option(names = "--threshold", paramLabel = "PERCENT", description = "Default: 5.")
  private double percent = 5;

  @Option(
      names = "--chart",
      paramLabel = "FILE.svg",
      description = "Also draw the chart, with error bars, in a file.")
  private @Nullable Path chart;

  CompareRuns(PrintStream out) {
    this.out = out;
  }

  @Override
  public Integer call() {
    if (!(percent >= 0)) {
      throw new UsageException("--threshold is a percentage, and must be 0 or more");
    }
    Map<String, Timing> before = Timing.read(oldFile);
    Map<String, Timing> after = Timing.read(newFile);
    List<Change> changes =
        after.values().stream()
            .filter(timing -> before.containsKey(timing.name()))
            .map(
                timing ->
                    new Change(requireNonNull(before.get(timing.name())), timing, percent / 100))
            .toList();
    if (changes.isEmpty()) {
      throw new UsageException("the two runs have no benchmark in common");
    }
    row("Benchmark", "Old", "New", "New / old", "   faster ┊ slower", "");
    out.println("|---|--:|--:|--:|---|---|");
    changes.forEach(
        change ->
            row(
                change.after().name(),
                change.before().shown(),
                change.after().shown(),
                change.ratio().shown(),
                "`" + Chart.bar(change) + "`",
                change.verdict()));
    for (String name : before.keySet()) {
      if (!after.containsKey(name)) {
        row(name, "", "absent", "", "", "");
      }
    }
    for (String name : after.keySet()) {
      if (!before.containsKey(name)) {
        row(name, "absent", "", "", "", "");
      }
    }
    if (changes.stream().anyMatch(change -> change.kind() == Change.Kind.UNCLEAR)) {
      out.println(
          "\nUnclear: the change is under "
              + Change.PLAIN_FACTOR
              + " times, and the error bars overlap or are unknown. Use a longer --profile.");
    }
    if (chart != null) {
      Chart.of(changes).write(chart);
    }
    return changes.stream().anyMatch(change -> change.kind() == Change.Kind.SLOWER) ? 1 : 0;
  }

  /** A row that reads well both in a terminal and as Markdown. */
  private void row(
      String name, String before, String after, String ratio, String bar, String verdict) {
    out.printf(
        "| %-40s | %21s | %21s | %15s | %-23s | %-7s |%n",
        Text.visible(name), before, after, ratio, bar, verdict);
  }
}
