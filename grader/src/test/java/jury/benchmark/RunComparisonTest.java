package jury.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import jury.testing.Outcome;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunComparisonTest {
  private final Workspace work;

  RunComparisonTest(@TempDir Path root) {
    work = new Workspace(root);
  }

  @ParameterizedTest
  @CsvSource({
    "ms/op, 120, 2, ms/op, 1.20 ± 0.03 ×, SLOWER",
    "ms/op, 120, 19, ms/op, 1.20 ± 0.19 ×, unclear",
    "ms/op, 120, '\"NaN\"', ms/op, 1.20 ± ? ×, unclear",
    "ms/op, 1000, 2000, ms/op, 10.0 ± 20.0 ×, SLOWER",
    "ms/op, 1000, '\"NaN\"', ms/op, 10.0 ± ? ×, SLOWER",
    "ms/op, 10, '\"NaN\"', ms/op, 0.100 ± ? ×, faster",
    "ms/op, 104, 0.1, ms/op, 1.04 ± 0.02 ×, same",
    "ms/op, 50, 2, ms/op, 0.500 ± 0.022 ×, faster",
    "ms/op, '\"NaN\"', '\"NaN\"', ms/op, ?, unclear",
    "ms/op, 0.12, 0.002, s/op, 1.20 ± 0.03 ×, SLOWER",
    "ms/op, 120000, 19000, us/op, 1.20 ± 0.19 ×, unclear",
    "ops/s, 50, 1, ops/s, 2.00 ± 0.06 ×, SLOWER",
    "ops/s, 200, 4, ops/s, 0.500 ± 0.014 ×, faster",
    "ops/s, 0.1, 0.002, ops/ms, 1.00 ± 0.03 ×, same",
    "ops/s, 3000, 60, ops/min, 2.00 ± 0.06 ×, SLOWER",
    "ops/s, 0, 0, ops/s, ?, SLOWER"
  })
  void aSlowdownFailsIfItIsThreefoldOrPastBothTheThresholdAndTheErrors(
      String oldUnit, String score, String error, String unit, String ratio, String verdict)
      throws Exception {
    write("old.json", result("a.Some.work", "100", "2", oldUnit, ""));
    write("new.json", result("a.Some.work", score, error, unit, ""));
    RunComparison comparison = comparison();
    assertThat(comparison.anySlower()).isEqualTo(verdict.equals("SLOWER"));
    assertThat(comparison.lines().get(2)).contains("`Some.work`", " " + ratio + " |", verdict);
    assertThat(chartText(comparison)).contains(ratio + " " + verdict);
    assertThat(work.read("chart.svg")).doesNotContain("NaN", "Infinity");
  }

  @Test
  void pairsByFullNameParametersInAnyOrderModeAndThreads() {
    write(
        "old.json",
        time("a.Some.work", 10, "'params': {'n': '1', 'm': '2'},"),
        time("b.Some.work", 20, "'params': {'n': '1', 'm': '2'},"),
        time("a.Some.other", 30, "'threads': 4,"),
        time("a.Some.other", 40, ""));
    write(
        "new.json",
        time("a.Some.other", 40, ""),
        time("a.Some.other", 99, "").replace("avgt", "ss"),
        time("b.Some.work", 20, "'params': {'m': '2', 'n': '1'},"),
        time("a.Some.work", 10, "'params': {'n': '1', 'm': '2'},"));
    assertThat(String.join("\n", comparison().lines()))
        .containsPattern("`b.Some.work m=2 n=1`.* same")
        .containsPattern("`Some.other, ss, 1 thread`.* added")
        .containsPattern("`Some.other, avgt, 4 threads`.* removed")
        .endsWith(
            "3 benchmarks compared: 0 slower, 0 faster, 3 the same, 0 unclear. In one file only: 2.");
  }

  @Test
  void namesStayText() throws Exception {
    String result = time("Some.work", 1, "'params': {'text': '`|<b>&%s\\n\\u001b'},");
    write("old.json", result);
    write("new.json", result);
    assertThat(comparison().lines().get(2))
        .startsWith("| `Some.work text=\\x60\\x7C<b>&%s\\x0A\\x1B` |");
    assertThat(chartText(comparison())).contains("Some.work text=`|<b>&%s\\x0A\\x1B");
  }

  @Test
  void theCommandFailsOnASlowdownPastItsThreshold() {
    write("old.json", time("Some.work", 100, ""));
    write("new.json", time("Some.work", 110, ""));
    assertThat(compare("--chart", "@chart.svg").exited(1).out()).contains("1 slower");
    assertThat(work.read("chart.svg")).contains("SLOWER");
    compare("--threshold", "15").exited(0);
  }

  @Test
  void theCommandRefusesWhatCannotBeCompared() {
    write("old.json", time("Some.work", 100, ""));
    write("new.json", time("Some.work", 100, ""));
    assertThat(compare("--json").exited(2).err()).contains("--json has no effect");
    assertThat(compare("--threshold", "-1").exited(2).err()).contains("0 or more");
    assertThat(compare("--chart", "@old.json").exited(2).err()).contains("must end in .svg");
    write("new.json", result("Some.work", "100", "1", "ops/s", ""));
    assertThat(compare().exited(2).err()).contains("no benchmark in common");
    String report =
        Workspace.PROJECT
            .resolve("grader/src/test/resources/reports/version-1-checksum.json")
            .toString();
    assertThat(work.jury("compare", report, "@new.json").exited(2).err())
        .contains("is a grading's report");
    assertThat(work.jury("compare", report, report, "--threshold", "5").exited(2).err())
        .contains("--threshold has no effect with reports");
  }

  private Outcome compare(String... options) {
    return work.jury(
        Stream.concat(Stream.of("compare", "@old.json", "@new.json"), Stream.of(options))
            .toArray(String[]::new));
  }

  private RunComparison comparison() {
    return new RunComparison(work.path("old.json"), work.path("new.json"), 5);
  }

  private String chartText(RunComparison comparison) throws Exception {
    comparison.writeChart(work.path("chart.svg"));
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(work.path("chart.svg").toFile())
        .getDocumentElement()
        .getTextContent();
  }

  private void write(String file, String... results) {
    work.write(file, "[" + String.join(",", results).replace('\'', '"') + "]");
  }

  private static String time(String name, int millis, String moreFields) {
    return result(name, String.valueOf(millis), "1", "ms/op", moreFields);
  }

  private static String result(
      String name, String score, String error, String unit, String moreFields) {
    return "{'benchmark': '%s', 'mode': '%s', %s 'primaryMetric': {'score': %s, 'scoreError': %s, 'scoreUnit': '%s'}}"
        .formatted(
            name, unit.startsWith("ops/") ? "thrpt" : "avgt", moreFields, score, error, unit);
  }
}
