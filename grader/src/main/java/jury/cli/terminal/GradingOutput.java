package jury.cli.terminal;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import jury.report.Field;
import jury.report.FieldWithBests;
import jury.report.Gate;
import jury.report.ReportMetadata;
import jury.report.ReportOutputFile;
import jury.report.ReportWriter;
import jury.report.TemporaryReport;
import jury.result.AttemptRecord;
import jury.result.CaseResult;
import jury.result.ContestantResult;
import jury.result.IgnoredFile;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.standings.Standings;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Takes graded contestants to the report and the scoreboard, and remembers what to tell at the end.
 */
public final class GradingOutput {
  private static final int MAX_CAUSES = 5;
  private static final int MAX_FAULTS = 20;

  private final Path path;
  private final ReportOutputFile file;
  private final ReportWriter writer;
  private final Standings standings;
  private final Set<String> judgeFailures = new LinkedHashSet<>();
  private @Nullable IgnoredFile firstIgnored;
  private int ignored;
  private boolean anythingJudged;
  private final UngradableSubmissions unusable = new UngradableSubmissions();

  private final List<Gate.Fault> firstFaults = new ArrayList<>();
  private int faults;
  private final CloseCalls closeCalls;

  /**
   * What makes the exit code 1.
   *
   * @param reject anything short of full marks for everybody
   * @param wrong a fault that the {@link Gate} finds
   */
  public record FailOn(boolean reject, boolean wrong) {}

  /**
   * The last steps of {@code grade} and {@code merge}: writes the report and prints the scoreboard.
   *
   * @param ifNothingJudged the refusal of a field in which no file stood for any case; null if such
   *     a field may be right
   * @return the exit code
   */
  public static int write(
      Terminal terminal,
      Field field,
      Path path,
      ReportOutputFile file,
      @Nullable String ifNothingJudged,
      FailOn failOn)
      throws IOException {
    ReportMetadata metadata = field.metadata();
    boolean hasObjective = metadata.problems().stream().anyMatch(each -> each.objective() != null);
    if (hasObjective && metadata.shard() == null) {
      try (TemporaryReport judged = TemporaryReport.of(field)) {
        Field scored = new FieldWithBests(judged);
        return new GradingOutput(path, file, scored.metadata())
            .write(terminal, scored, ifNothingJudged, failOn);
      }
    }
    if (metadata.problems().stream().anyMatch(ProblemRecord::isRelative)) {
      terminal.note(
          "A shard knows no best values, so each valid answer has full marks until jury merge.");
    }
    return new GradingOutput(path, file, metadata).write(terminal, field, ifNothingJudged, failOn);
  }

  private int write(Terminal terminal, Field field, @Nullable String ifNothingJudged, FailOn failOn)
      throws IOException {
    field.forEach(this::add);
    if (ifNothingJudged != null) {
      requireAnythingJudged(ifNothingJudged);
    }
    return finish(terminal, field.metadata(), failOn);
  }

  private GradingOutput(Path path, ReportOutputFile file, ReportMetadata metadata)
      throws IOException {
    this.closeCalls = new CloseCalls(metadata.problems());
    this.standings = new Standings(metadata.ranking(), metadata.problems());
    this.path = path;
    this.file = file;
    this.writer = new ReportWriter(file.stream(), metadata);
    count(metadata.ignored());
    Gate.straysOf(metadata).forEach(this::addFault);
  }

  private void addFault(Gate.Fault fault) {
    if (++faults <= MAX_FAULTS) {
      firstFaults.add(fault);
    }
  }

  private void add(ContestantResult contestant) throws IOException {
    writer.add(contestant);
    standings.add(contestant);
    count(contestant.ignored());
    Gate.faultsOf(contestant).forEach(this::addFault);
    unusable.add(
        contestant.name(),
        requireNonNullElse(contestant.unusable(), List.of()),
        contestant.ignored());
    for (ProblemResult problem : contestant.problems()) {
      unusable.addTooLate(contestant.name(), problem);
      closeCalls.add(contestant.name(), problem);
      anythingJudged = anythingJudged || problem.wasAttempted();
      CaseResult failure = ProblemResult.decisive(problem.results());
      if (failure != null && failure.verdict() == Verdict.JE && judgeFailures.size() < MAX_CAUSES) {
        judgeFailures.add(String.valueOf(failure.message()).lines().findFirst().orElse(""));
      }
      for (AttemptRecord attempt : problem.unjudgedAttempts()) {
        if (judgeFailures.size() < MAX_CAUSES) {
          judgeFailures.add(
              "the judge failed on "
                  + attempt.path()
                  + ", which costs no penalty time; jury check shows why");
        }
      }
    }
  }

  /**
   * Refuses a contest in which no file stood for any case: the organizer has mixed something up.
   */
  private void requireAnythingJudged(String complaint) {
    if (!anythingJudged) {
      throw new UsageException(
          complaint
              + (firstIgnored == null
                  ? ""
                  : " (" + firstIgnored.path() + " " + firstIgnored.why() + ")"));
    }
  }

  /** Puts the report in place, prints the scoreboard, and returns the exit code. */
  private int finish(Terminal terminal, ReportMetadata metadata, FailOn failOn) throws IOException {
    List<Standings.Row> rows = standings.ranked();
    writer.finish(metadata, metadata.shard() == null ? rows : null);
    boolean keptPrevious = file.commit();
    Scoreboard.print(terminal, metadata, rows);
    unusable.print(terminal::note);
    closeCalls.print(terminal::note);
    terminal.note(
        "Wrote "
            + FileNames.of(path)
            + (keptPrevious
                ? "; the earlier one is now " + FileNames.of(ReportOutputFile.previous(path))
                : "")
            + "."
            + (ignored == 0
                ? ""
                : " It lists " + Text.count(ignored, "unused file") + " under \"ignored\"."));
    judgeFailures.forEach(cause -> terminal.note("jury: JE: " + cause));
    if (!judgeFailures.isEmpty()) {
      return ExitCode.JUDGE_FAILED;
    }
    if (failOn.wrong() && faults > 0) {
      terminal.note("Wrong or unusable:");
      firstFaults.forEach(fault -> terminal.note("  " + fault.describe()));
      if (faults > firstFaults.size()) {
        terminal.note("  and " + (faults - firstFaults.size()) + " more");
      }
      return ExitCode.REJECTED;
    }
    return failOn.reject() && standings.anyRejection() ? ExitCode.REJECTED : ExitCode.DONE;
  }

  private void count(List<IgnoredFile> files) {
    ignored += files.size();
    if (firstIgnored == null && !files.isEmpty()) {
      firstIgnored = files.get(0);
    }
  }
}
