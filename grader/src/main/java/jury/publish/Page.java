package jury.publish;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.report.ReportMetadata;
import jury.result.Adjustment;
import jury.result.AttemptRecord;
import jury.result.AttemptRulesRecord;
import jury.result.CaseResult;
import jury.result.ColumnRecord;
import jury.result.ContestantResult;
import jury.result.EnvironmentRecord;
import jury.result.IgnoredFile;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.result.RankingRules;
import jury.result.SubtaskResult;
import jury.standings.BestValues;
import jury.standings.Standings;
import jury.verdict.Difference;
import jury.verdict.Lazy;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The page: one file, whose script draws everything from JSON blocks. No text from the report is
 * ever part of the markup. Each contestant's details are a block of their own, parsed only when
 * shown, so that a page of thousands opens at once. {@code page/types.js} describes the blocks.
 */
final class Page {
  private static final List<String> SHARED_SCRIPTS =
      List.of(
          "types.js",
          "simulation.js",
          "dom.js",
          "memory.js",
          "contest.js",
          "replays.js",
          "attempts.js",
          "standing.js",
          "objective.js",
          "source.js",
          "difference.js",
          "conversation.js",
          "contestant.js",
          "frame.js");
  private static final Lazy<PageFrame> PUBLIC =
      new Lazy<>(
          () ->
              frameWith(
                  "groups.js",
                  "listing.js",
                  "columns.js",
                  "scoreboard.js",
                  "map.js",
                  "values.js",
                  "problems.js",
                  "public.js"));
  private static final Lazy<PageFrame> PRIVATE = new Lazy<>(() -> frameWith("private.js"));
  private static final Lazy<PageFrame> SHEETS = new Lazy<>(() -> frameWith("sheets.js"));

  /** A result is written as one character: this one, plus its place in the list of outcomes. */
  private static final char FIRST_CODE = '?';

  private static final String FOR_OWNER = "\"audience\":{\"owner\":true";

  private final OutputStream out;
  private final Audience audience;
  private final ReportMetadata metadata;
  private final PageFrame frame;
  private final boolean withPrograms;
  private final List<LossFinder> lossFinders;
  private final Map<Outcome, Integer> outcomes = new LinkedHashMap<>();
  private final Map<String, Written> written = new HashMap<>();

  private static PageFrame frameWith(String... ownScripts) {
    return PageFrame.of(
        "head.html",
        List.of("style.css", "print.css"),
        Stream.concat(SHARED_SCRIPTS.stream(), Stream.of(ownScripts)).toList());
  }

  record Outcome(Verdict verdict, @Nullable Reason reason, boolean failed) {}

  private record Written(int block, List<String> codes) {}

  record Contest(
      String title,
      Audience audience,
      @Nullable Integer contestants,
      List<String> columns,
      List<ProblemRecord> problems,
      RankingRules ranking,
      @Nullable AttemptRulesRecord attemptRules,
      @Nullable EnvironmentRecord execution,
      List<Outcome> outcomes,
      List<PageRow> rows) {}

  /** The message for the team is empty if the judges' own is withheld, and is otherwise null. */
  record CaseDetails(
      @Nullable String value,
      @Nullable Integer line,
      @Nullable String message,
      @Nullable String teamMessage,
      @Nullable Difference difference,
      @Nullable String output,
      @Nullable Long cpuMillis,
      @Nullable Long peakKiB,
      @Nullable String stderr,
      @Nullable String transcript,
      @Nullable Boolean judgeStopped) {
    static final CaseDetails NONE =
        new CaseDetails(null, null, null, null, null, null, null, null, null, null, null);
  }

  record AttemptDetails(AttemptRecord attempt, String reason) {}

  /** It competes if its values may be the best, as {@link BestValues} decides. */
  record ProblemDetails(
      @Nullable List<AttemptDetails> attempts,
      ProblemResult.@Nullable ProgramRecord program,
      @Nullable List<SubtaskResult> subtasks,
      boolean competes,
      Map<Integer, CaseDetails> cases) {}

  record Details(
      List<ProblemDetails> problems,
      @Nullable List<Adjustment> adjustments,
      @Nullable List<String> unusable,
      List<IgnoredFile> ignored) {}

  /** A page for one contestant shows them alone, and no figures of the contest. */
  Page(OutputStream out, Audience audience, ReportMetadata metadata) throws IOException {
    this(out, audience, metadata, (audience.owner() ? PRIVATE : PUBLIC).get(), true);
  }

  /** A page that prints each of its rows on a sheet of its own. It holds nobody's program. */
  static Page ofSheets(OutputStream out, Audience audience, ReportMetadata metadata)
      throws IOException {
    return new Page(out, audience, metadata, SHEETS.get(), false);
  }

  private Page(
      OutputStream out,
      Audience audience,
      ReportMetadata metadata,
      PageFrame frame,
      boolean withPrograms)
      throws IOException {
    this.out = out;
    this.audience = audience;
    this.metadata = metadata;
    lossFinders =
        audience.owner() ? List.of() : metadata.problems().stream().map(LossFinder::new).toList();
    this.frame = frame;
    this.withPrograms = withPrograms;
    frame.start().writeTo(out);
  }

  /** What a file turns out to be. */
  enum Kind {
    SCOREBOARD,
    ONE_CONTESTANT,
    NOT_A_PAGE
  }

  /** Tells by a file's text whether it is a page that Jury wrote, and for whom. */
  static Kind kindOf(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return Kind.NOT_A_PAGE;
    }
    try (Stream<String> lines = Files.lines(file, ISO_8859_1)) {
      return lines
          .filter(line -> line.startsWith(PageFrame.startOfBlock("contest")))
          .map(block -> block.contains(FOR_OWNER) ? Kind.ONE_CONTESTANT : Kind.SCOREBOARD)
          .findFirst()
          .orElse(Kind.NOT_A_PAGE);
    }
  }

  void add(ContestantResult contestant) throws IOException {
    List<String> codes = new ArrayList<>();
    List<ProblemDetails> problems = new ArrayList<>();
    for (ProblemResult problem : contestant.problems()) {
      StringBuilder code = new StringBuilder();
      Map<Integer, CaseDetails> cases = new LinkedHashMap<>();
      for (CaseResult result : problem.results()) {
        CaseDetails details =
            new CaseDetails(
                result.value(),
                result.line(),
                result.message(),
                result.message() == null ? result.teamMessage() : null,
                result.difference(),
                result.output(),
                result.cpuMillis(),
                result.peakKiB(),
                result.stderr(),
                result.transcript(),
                result.judgeStopped());
        // A program that does not compile is explained once, and not for each case.
        if (!details.equals(CaseDetails.NONE)
            && (result.verdict() != Verdict.CE || cases.isEmpty())) {
          cases.put(code.length(), details);
        }
        Outcome outcome = new Outcome(result.verdict(), result.reason(), result.failed());
        int place = outcomes.computeIfAbsent(outcome, unused -> outcomes.size());
        code.append((char) (FIRST_CODE + place));
      }
      codes.add(code.toString());
      boolean competes = BestValues.mayBeBest(contestant, problem);
      problems.add(
          new ProblemDetails(
              attemptsOf(problem),
              withPrograms ? problem.program() : null,
              problem.subtasks(),
              competes,
              cases));
    }
    PageFrame.writeBlock(
        out,
        "details-" + written.size(),
        new Details(
            problems, contestant.adjustments(), contestant.unusable(), contestant.ignored()));
    if (!audience.owner()) {
      PageFrame.writeBlock(
          out,
          "lost-" + written.size(),
          IntStream.range(0, lossFinders.size())
              .mapToObj(index -> lossFinders.get(index).of(contestant.problems().get(index)))
              .toList());
    }
    written.put(contestant.name(), new Written(written.size(), codes));
  }

  private static @Nullable List<AttemptDetails> attemptsOf(ProblemResult problem) {
    if (problem.attempts() == null) {
      return null;
    }
    return problem.attempts().stream()
        .map(attempt -> new AttemptDetails(attempt, attempt.why().words()))
        .toList();
  }

  /**
   * Takes the rows of those who were added.
   *
   * @param turnout null to leave out ranks, awards, the best values and the number of contestants
   */
  void finish(String title, List<Standings.Row> standings, @Nullable Turnout turnout)
      throws IOException {
    List<PageRow> rows = new ArrayList<>();
    for (Standings.Row row : standings) {
      Written own = requireNonNull(written.get(row.name()));
      rows.add(PageRow.of(row, metadata, turnout, own.block(), own.codes()));
    }
    PageFrame.writeBlock(
        out,
        "contest",
        new Contest(
            title,
            audience,
            turnout == null ? null : turnout.contestants(),
            metadata.columns().stream().map(ColumnRecord::name).toList(),
            turnout == null ? withoutBests(metadata.problems()) : metadata.problems(),
            metadata.ranking(),
            metadata.attemptRules(),
            metadata.execution(),
            List.copyOf(outcomes.keySet()),
            rows));
    frame.end().writeTo(out);
  }

  private static List<ProblemRecord> withoutBests(List<ProblemRecord> problems) {
    return problems.stream()
        .map(
            problem ->
                problem.withCases(
                    problem.cases().stream().map(each -> each.withBest(null)).toList()))
        .toList();
  }
}
