package jury.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jury.report.ReportMetadata;
import jury.report.Standings;
import jury.result.Contestant;
import jury.result.Ignored;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.result.Result;
import jury.result.RunRecord;
import jury.text.Digest;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * The page: one file, whose script draws everything from JSON blocks. No text from the report is
 * ever part of the markup. Each contestant's details are a block of their own, parsed only when
 * shown, so that a page of thousands opens at once. {@code page/types.js} describes the blocks.
 */
final class Page {
  private static final List<String> SCRIPTS =
      List.of(
          "types.js",
          "simulation.js",
          "dom.js",
          "contest.js",
          "replays.js",
          "scoreboard.js",
          "problems.js",
          "contestant.js",
          "main.js");
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(
                  JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
          .build();

  /** A result is written as one character: this one, plus its place in the list of outcomes. */
  private static final char FIRST_CODE = '?';

  private final OutputStream out;
  private final String script = SCRIPTS.stream().map(Page::resource).collect(joining("\n"));
  private final Map<Outcome, Integer> outcomes = new LinkedHashMap<>();
  private final Map<String, Written> written = new HashMap<>();

  record Outcome(Verdict verdict, @Nullable Reason reason, boolean failed) {}

  private record Written(int block, List<String> codes) {}

  record Cell(Verdict verdict, double score, String codes) {}

  record Row(int rank, String name, double score, int block, List<Cell> cells) {}

  record Contest(
      String title,
      boolean revealed,
      int contestants,
      List<ProblemRecord> problems,
      @Nullable RunRecord execution,
      List<Outcome> outcomes,
      List<Row> rows) {}

  record CaseDetails(
      @Nullable Integer line,
      @Nullable String message,
      @Nullable String output,
      @Nullable Long cpuMillis,
      @Nullable Long peakKiB,
      @Nullable String stderr,
      @Nullable String transcript) {
    static final CaseDetails NONE = new CaseDetails(null, null, null, null, null, null, null);
  }

  record ProblemDetails(
      ProblemResult.@Nullable ProgramRecord program, Map<Integer, CaseDetails> cases) {}

  record Details(List<ProblemDetails> problems, List<Ignored> ignored) {}

  Page(OutputStream out) throws IOException {
    this.out = out;
    String style = resource("style.css");
    String policy =
        "default-src 'none'; img-src data:; base-uri 'none'; style-src "
            + hash(style)
            + "; script-src "
            + hash(script);
    write(resource("head.html").replace("{policy}", policy).replace("{style}", style));
  }

  void add(Contestant contestant) throws IOException {
    List<String> codes = new ArrayList<>();
    List<ProblemDetails> problems = new ArrayList<>();
    for (ProblemResult problem : contestant.problems()) {
      StringBuilder code = new StringBuilder();
      Map<Integer, CaseDetails> cases = new LinkedHashMap<>();
      for (Result result : problem.results()) {
        CaseDetails details =
            new CaseDetails(
                result.line(),
                result.message(),
                result.output(),
                result.cpuMillis(),
                result.peakKiB(),
                result.stderr(),
                result.transcript());
        if (!details.equals(CaseDetails.NONE)) {
          cases.put(code.length(), details);
        }
        code.append(
            (char)
                (FIRST_CODE
                    + outcomes.computeIfAbsent(
                        new Outcome(result.verdict(), result.reason(), result.failed()),
                        unused -> outcomes.size())));
      }
      codes.add(code.toString());
      problems.add(new ProblemDetails(problem.program(), cases));
    }
    writeBlock("details-" + written.size(), new Details(problems, contestant.ignored()));
    written.put(contestant.name(), new Written(written.size(), codes));
  }

  /** The number of contestants is that of the whole contest, which ranks refer to. */
  void finish(
      String title,
      boolean revealed,
      ReportMetadata metadata,
      List<Standings.Row> standings,
      int contestants)
      throws IOException {
    List<Row> rows = new ArrayList<>();
    for (Standings.Row row : standings) {
      Written own = requireNonNull(written.get(row.name()));
      List<Cell> cells = new ArrayList<>();
      row.cells()
          .forEach(
              cell ->
                  cells.add(new Cell(cell.verdict(), cell.score(), own.codes().get(cells.size()))));
      rows.add(new Row(row.rank(), row.name(), row.score(), own.block(), cells));
    }
    writeBlock(
        "contest",
        new Contest(
            title,
            revealed,
            contestants,
            metadata.problems(),
            metadata.execution(),
            List.copyOf(outcomes.keySet()),
            rows));
    write("<script>" + script + "</script>\n</body>\n</html>\n");
  }

  /** With no "<" left in it, a block cannot close its element or open a comment. */
  private void writeBlock(String id, Object value) throws IOException {
    write(
        "<script type=\"application/json\" id=\""
            + id
            + "\">"
            + MAPPER.writeValueAsString(value).replace("<", "\\u003c")
            + "</script>\n");
  }

  private void write(String text) throws IOException {
    out.write(text.getBytes(UTF_8));
  }

  private static String hash(String inline) {
    return "'sha256-"
        + Base64.getEncoder().encodeToString(Digest.sha256().digest(inline.getBytes(UTF_8)))
        + "'";
  }

  private static String resource(String name) {
    return Uncheck.get(() -> IOUtils.resourceToString("/jury/publish/page/" + name, UTF_8));
  }
}
