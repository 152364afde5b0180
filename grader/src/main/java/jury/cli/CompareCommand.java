package jury.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import jury.benchmark.JmhJson;
import jury.benchmark.RunComparison;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.Terminal;
import jury.report.Regressions;
import jury.report.ReportDiff;
import jury.report.StoredReport;
import jury.report.ValueDiff;
import jury.text.Text;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "List what changed between two reports, or between two benchmark runs in JMH's JSON.")
final class CompareCommand implements Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "OLD",
      description = "The earlier report, such as report.previous.json, or the earlier run.")
  private Path before;

  @Parameters(index = "1", paramLabel = "NEW", description = "The later report or run.")
  private Path after;

  @Option(names = "--json", description = "Print JSON instead of text.")
  private boolean json;

  @Option(
      names = "--fail-on-worse",
      description = "Exit with 1 only if something got worse, or new work is wrong.")
  private boolean failOnWorse;

  @Option(
      names = "--threshold",
      paramLabel = "PERCENT",
      description = "For benchmarks: the slowdown that still passes. Default: 5.")
  private @Nullable Double threshold;

  @Option(
      names = "--chart",
      paramLabel = "FILE.svg",
      description = "For benchmarks: also draw the changes, with their error bars.")
  private @Nullable Path chart;

  private int changed;
  private boolean rejudged;
  private final List<String> awardsChanged = new ArrayList<>();

  @Override
  public int run(Terminal terminal) throws IOException {
    boolean benchmarks = JmhJson.recognises(before) || JmhJson.recognises(after);
    return benchmarks ? compareBenchmarks(terminal) : compareReports(terminal);
  }

  private int compareBenchmarks(Terminal terminal) {
    RunComparison comparison =
        new RunComparison(
            before, after, Objects.requireNonNullElse(threshold, RunComparison.DEFAULT_PERCENT));
    if (json) {
      throw GivenOptions.idle("--json", "with benchmarks");
    }
    if (chart != null) {
      comparison.writeChart(chart);
    }
    comparison.lines().forEach(terminal::say);
    return comparison.anySlower() ? ExitCode.REJECTED : ExitCode.DONE;
  }

  private int compareReports(Terminal terminal) throws IOException {
    StoredReport earlier = new StoredReport(before);
    StoredReport later = new StoredReport(after);
    ReportDiff comparison = new ReportDiff(earlier, later);
    if (threshold != null || chart != null) {
      throw GivenOptions.idle(threshold != null ? "--threshold" : "--chart", "with reports");
    }
    Regressions regressions = failOnWorse ? Regressions.between(earlier, later) : null;
    if (json) {
      printJson(terminal, comparison, regressions);
    } else {
      comparison
          .caseSetDifferences()
          .forEach(difference -> terminal.say("Note: " + difference + "."));
      for (ValueDiff.ValueChange best : comparison.bestChanges()) {
        terminal.say(
            "The best of "
                + best.problem()
                + " "
                + best.caseId()
                + ": "
                + moved(best.before(), best.after()));
      }
      forEachChange(comparison, change -> print(terminal, change));
      terminal.say(
          changed == 0
              ? "No verdict, score or rank changed."
              : "Changes for " + Text.count(changed, "contestant") + ".");
      if (!awardsChanged.isEmpty()) {
        terminal.say("The award changed for " + String.join(", ", awardsChanged) + ".");
      }
      if (regressions != null) {
        print(terminal, regressions);
      }
    }
    if (regressions == null) {
      return rejudged ? ExitCode.REJECTED : ExitCode.DONE;
    }
    if (!regressions.unjudged().isEmpty()) {
      return ExitCode.JUDGE_FAILED;
    }
    return regressions.worse().isEmpty() ? ExitCode.DONE : ExitCode.REJECTED;
  }

  private static void print(Terminal terminal, Regressions regressions) {
    regressions.worse().forEach(fault -> terminal.say("Worse: " + fault.describe()));
    regressions.unjudged().forEach(fault -> terminal.say("Unknown: " + fault.describe()));
    if (regressions.worse().isEmpty() && regressions.unjudged().isEmpty()) {
      terminal.say("Nothing is worse.");
    }
  }

  private void forEachChange(ReportDiff comparison, IOConsumer<ReportDiff.Change> action)
      throws IOException {
    comparison.forEachChange(
        change -> {
          changed++;
          rejudged |= change.rejudged();
          if (change.awardChanged()) {
            awardsChanged.add(change.name());
          }
          action.accept(change);
        });
  }

  private static void print(Terminal terminal, ReportDiff.Change change) {
    ReportDiff.Place was = change.before();
    ReportDiff.Place is = change.after();
    if (was == null || is == null) {
      terminal.say(change.name() + ": only in the " + (was == null ? "new" : "old") + " report");
      return;
    }
    terminal.say(
        change.name()
            + ": score "
            + moved(Text.number(was.score()), Text.number(is.score()))
            + ifAny("penalty", was.penalty(), is.penalty())
            + ", rank "
            + moved(was.rank(), is.rank())
            + ifAny("division rank", was.divisionRank(), is.divisionRank())
            + ifAny("award", was.award(), is.award()));
    for (ReportDiff.AttemptChange attempt : change.attempts()) {
      String what =
          attempt.before().equals(attempt.after())
              ? "what was handed in has changed"
              : "another attempt counts: " + moved(attempt.before(), attempt.after());
      terminal.say("  " + attempt.problem() + ": " + what);
    }
    for (ReportDiff.PenaltyChange penalty : change.penalties()) {
      terminal.say(
          "  "
              + penalty.problem()
              + ": late penalty "
              + moved(Text.percent(penalty.before()), Text.percent(penalty.after())));
    }
    for (ValueDiff.ValueChange value : change.values()) {
      terminal.say(
          "  "
              + value.problem()
              + " "
              + value.caseId()
              + ": value "
              + moved(value.before(), value.after()));
    }
    for (ReportDiff.ScoreChange score : change.scores()) {
      terminal.say(
          "  "
              + score.problem()
              + (score.subtask() == null ? "" : " subtask " + score.subtask())
              + ": "
              + moved(Text.number(score.before()), Text.number(score.after()))
              + " points"
              + (score.onlyByBest() ? ", only because the best changed" : "")
              + (score.needs() == null ? "" : ", since it needs subtask " + score.needs()));
    }
    for (ReportDiff.VerdictChange verdict : change.verdicts()) {
      terminal.say(
          "  "
              + verdict.problem()
              + (verdict.caseId() == null ? "" : " " + verdict.caseId())
              + ": "
              + moved(verdict.before(), verdict.after()));
    }
  }

  /** Such as ", award Silver -> Gold"; empty if neither report has one. */
  private static String ifAny(String label, @Nullable Object was, @Nullable Object is) {
    return was == null && is == null ? "" : ", " + label + " " + moved(was, is);
  }

  private static String moved(@Nullable Object was, @Nullable Object is) {
    String old = Objects.toString(was, "none");
    return Objects.equals(was, is) ? old : old + " -> " + Objects.toString(is, "none");
  }

  private void printJson(
      Terminal terminal, ReportDiff comparison, @Nullable Regressions regressions)
      throws IOException {
    JsonGenerator out =
        new ObjectMapper().createGenerator(terminal.out()).useDefaultPrettyPrinter();
    out.writeStartObject();
    out.writeObjectField("caseSetDifferences", comparison.caseSetDifferences());
    if (!comparison.bestChanges().isEmpty()) {
      out.writeObjectField("bests", comparison.bestChanges());
    }
    out.writeArrayFieldStart("changes");
    forEachChange(comparison, out::writeObject);
    out.writeEndArray();
    if (regressions != null) {
      out.writeObjectField("worse", regressions.worse());
      out.writeObjectField("unjudged", regressions.unjudged());
    }
    out.writeEndObject();
    out.writeRaw('\n');
    out.flush();
  }
}
