package jury.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import jury.config.Values;
import jury.contest.Contest;
import jury.problem.Problem;
import jury.testing.Needs;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.testing.Zip;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * One problem, written in every format: 30 points for case 1, and 70 for cases 2 and 3 together.
 */
class EveryFormatTest {
  private static final String TOKENS_CHECKER =
      "#include <stdio.h>\nint main(int c, char **v) { long a, b; return !(fscanf(fopen(v[2], \"r\"), \"%ld\", &a) == 1"
          + " && fscanf(fopen(v[3], \"r\"), \"%ld\", &b) == 1 && a == b); }";

  private static final Map<String, Double> SCOREBOARD =
      Map.of("right", 100.0, "no1", 70.0, "no3", 30.0, "wrong", 0.0);

  private final Workspace work;

  EveryFormatTest(@TempDir Path root) {
    work = new Workspace(root);
    work.write("subs/right/sum.c", Sums.RIGHT);
    work.write("subs/no1/sum.c", Sums.RIGHT.replace("a + b", "a == 1 ? 0 : a + b"));
    work.write("subs/no3/sum.c", Sums.RIGHT.replace("a + b", "a == 3 ? 0 : a + b"));
    work.write("subs/wrong/sum.c", Sums.WRONG);
  }

  @ParameterizedTest
  @ValueSource(strings = {"icpc", "polygon", "cms", "lemon", "dmoj", "hydro"})
  void givesOneScoreboardAsAFolderAsAZipAndThroughInit(String format) {
    Needs.sandbox();
    Map<String, String> files = filesIn(format);
    Zip zip = new Zip();
    files.forEach(
        (path, text) -> {
          work.write("cases/sum/" + path, text);
          zip.add(path, text);
        });
    work.write("zips/sum.zip", zip.bytes());
    work.write(
        "all.zip",
        new Zip().add("notes.txt", "").add("sum.zip", work.bytes("zips/sum.zip")).bytes());

    for (String cases : List.of("@cases", "@cases/sum", "@zips", "@zips/sum.zip")) {
      work.jury("grade", "@subs", "--cases", cases, "--report", "@report.json").exited(0);
      assertThat(work.report().scores()).as(cases).isEqualTo(SCOREBOARD);
    }
    work.jury("init", "@subs", "--cases", "@all.zip", "--out", "@jury.yaml").exited(0);
    new Sums(work).grade().exited(0);
    assertThat(work.report().scores()).isEqualTo(SCOREBOARD);

    work.jury("verify", "@zips").exited(0);
    work.jury("handout", "@zips", "--out", "@handout").exited(0);
    assertThat(work.files("handout"))
        .containsOnlyKeys("README.txt", "jury.yaml", "sum/jury-rules.yaml");
    assertThat(rulesIn("handout/sum")).isEqualTo(rulesIn("cases/sum"));
    assertThat(work.files("cases/sum")).isEqualTo(files);
  }

  private List<Object> rulesIn(String folder) {
    try (Contest contest = Contest.fromFolders(null, work.path(folder), Values.NONE)) {
      Problem problem = contest.loadPublic(warning -> {}).get(0);
      return Arrays.asList(
          problem.names(),
          problem.limits(),
          problem.interaction(),
          problem.programRules(),
          problem.pathRule(),
          problem.pointsUnit());
    }
  }

  @Test
  void aPlainFolderWithAContestFileGivesItToo() {
    Needs.sandbox();
    new Sums(work)
        .cases("cases/sum", 3)
        .contestFile("subtasks: {a: {points: 30, cases: 1}, b: {points: 70, cases: 2-3}}")
        .grade()
        .exited(0);
    assertThat(work.report().scores()).isEqualTo(SCOREBOARD);
  }

  @ParameterizedTest
  @CsvSource({
    "polygon, problem.xml, tests/%02d<, ../../../secret%d<",
    "lemon, round.cdf, 1.in, ../../../secret1",
    "dmoj, init.yml, 1.in, ../../secret1",
    "hydro, testdata/config.yaml, 1.in, /etc/passwd"
  })
  void aPathOutOfTheFolderIsRefused(String format, String settings, String inside, String outside) {
    filesIn(format)
        .forEach(
            (path, text) ->
                work.write(
                    "cases/sum/" + path,
                    path.equals(settings) ? text.replace(inside, outside) : text));
    work.write("secret1", "1 1\n");
    work.grade().refused("leads out of that folder");
  }

  @ParameterizedTest
  @CsvSource({
    "icpc, data/secret/b/4.inp, further cases",
    "icpc, data/secret/b/4 copy.in, further cases",
    "icpc, data/extra/4.in, further cases",
    "icpc, data/secret/problem.conf, further settings",
    "polygon, tests/04, further cases",
    "cms, input/input3a.txt, further cases",
    "cms, output/output3.txt, further cases",
    "lemon, data/4.in, further cases",
    "dmoj, 4.in, further cases",
    "dmoj, more.7z, further cases",
    "hydro, testdata/4.in, further cases",
    "hydro, testdata/data.yml, further settings"
  })
  void whatTheSettingsPassOverIsNamed(String format, String file, String kind) {
    filesIn(format).forEach((path, text) -> work.write("cases/sum/" + path, text));
    work.write("cases/sum/" + file, "4 4\n");
    work.grade().refused(kind, file);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      dmoj    | init.yml             | ', out: 3.out'    | ''                                 | 3.in has no .ans file or other answer
      hydro   | testdata/config.yaml | ', output: 3.out' | ''                                 | 3.in has no .ans file or other answer
      hydro   | testdata/config.yaml | subtasks:         | 'cases: [{input: 1.in}];subtasks:' | keep one of the two
      polygon | problem.xml          | <test group="b"/> | <test group="c"/>                  | group c, which <groups> does not declare
      polygon | problem.xml          | <groups>          | <groups><group name="a"/>          | a is declared twice
      polygon | problem.xml          | <groups>          | <groups><group name="c" points="5"/> | c has points, but no test
      """)
  void settingsThatLeaveAScoreToBeGuessedAreRefused(
      String format, String settings, String before, String after, String cause) {
    filesIn(format).forEach((path, text) -> work.write("cases/sum/" + path, text));
    String file = "cases/sum/" + settings;
    work.write(file, work.read(file).replace(before, after.replace(';', '\n')));
    new Sums(work).contestFile("unread_files: ignore").grade().refused(cause);
  }

  @Test
  void aFolderOfCasesThatNoLemonTaskHasIsNamed() {
    filesIn("lemon")
        .forEach(
            (path, text) ->
                work.write(
                    "cases/" + path.replace("data/", "data/sum/"),
                    text.replaceAll("\\d\\.", "sum/$0")));
    new Sums(work).cases("cases/data/mul", 1);
    work.grade().refused("looks like a problem", "mul/1.in", "--problem sum");
    work.grade("--problem", "sum", "--dry-run").exited(0);
  }

  @Test
  void aDmojArchiveLosesNoCaseAndItsCheckerNeedsNoAnswers() {
    Zip inputs = new Zip().add("1.in", "1 1").add("2.in", "2 2");
    work.write("cases/sum/inputs.zip", inputs.bytes());
    work.write("cases/sum/init.yml", "{archive: inputs.zip, time_limit: 1}");
    work.grade().refused("1.in has no .ans file");
    work.write("check.c", TOKENS_CHECKER);
    Sums sums = new Sums(work).contestFile("checker: {source: check.c, protocol: testlib}");
    sums.grade("--dry-run").exited(0);
    work.write(
        "cases/sum/init.yml", "{archive: inputs.zip, time_limit: 1, test_cases: [{in: 1.in}]}");
    sums.grade("--dry-run").refused("further cases", "2.in");
    work.write(
        "cases/sum/inputs.zip",
        new Zip().add("1.in", "").add("1.out", "").add("2.out", "").bytes());
    work.write("cases/sum/init.yml", "{archive: inputs.zip, time_limit: 1}");
    sums.grade("--dry-run").refused("goes with 2.out");
  }

  @Test
  void aLinkOutOfTheFolderIsRefused() throws IOException {
    filesIn("dmoj").forEach((path, text) -> work.write("cases/sum/" + path, text));
    Files.move(work.path("cases/sum/1.in"), work.path("secret"));
    Files.createSymbolicLink(work.path("cases/sum/1.in"), work.path("secret"));
    work.grade().refused("leads out of that folder");
  }

  private static Map<String, String> filesIn(String format) {
    return switch (format) {
      case "icpc" ->
          with(
              n -> "data/secret/" + (n == 1 ? "a/" : "b/") + n + ".in",
              n -> "data/secret/" + (n == 1 ? "a/" : "b/") + n + ".ans",
              Map.of(
                  "problem.yaml",
                      "problem_format_version: 2025-09\nname: Sum\ntype: scoring\nlimits: {time_limit: 1}\n",
                  "data/secret/a/test_group.yaml", "max_score: 30",
                  "data/secret/b/test_group.yaml", "max_score: 70"));
      case "polygon" ->
          with(
              n -> "tests/0" + n,
              n -> "tests/0" + n + ".a",
              Map.of(
                  "files/check.c",
                  TOKENS_CHECKER,
                  "problem.xml",
                  """
          <problem short-name="sum"><judging><testset name="tests">
            <time-limit>1000</time-limit><memory-limit>268435456</memory-limit><test-count>3</test-count>
            <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
            <tests><test group="a" points="30"/><test group="b" points="70"/><test group="b"/></tests>
            <groups><group name="a" points-policy="each-test"/><group name="b" points-policy="complete-group"/></groups>
          </testset></judging><assets><checker><source path="files/check.c"/></checker></assets></problem>
          """));
      case "cms" ->
          with(
              n -> "input/input" + (n - 1) + ".txt",
              n -> "output/output" + (n - 1) + ".txt",
              Map.of(
                  "task.yaml",
                  "name: sum\ntime_limit: 1\ninfile: ''\noutfile: ''\n",
                  "gen/GEN",
                  "#ST: 30\n1\n#ST: 70\n2\n3\n"));
      case "lemon" ->
          with(
              n -> "data/" + n + ".in",
              n -> "data/" + n + ".out",
              Map.of(
                  "round.cdf",
                  """
          {"tasks": [{"sourceFileName": "sum", "taskType": 0, "comparisonMode": 1, "standardInputCheck": true, "standardOutputCheck": true,
            "testCases": [
              {"fullScore": 30, "timeLimit": 1000, "memoryLimit": 256, "inputFiles": ["1.in"], "outputFiles": ["1.out"]},
              {"fullScore": 70, "timeLimit": 1000, "memoryLimit": 256, "inputFiles": ["2.in", "3.in"], "outputFiles": ["2.out", "3.out"]}]}]}
          """));
      case "dmoj" ->
          with(
              n -> n + ".in",
              n -> n + ".out",
              Map.of(
                  "init.yml",
                  """
          time_limit: 1
          test_cases:
          - {in: 1.in, out: 1.out, points: 30}
          - {points: 70, batched: [{in: 2.in, out: 2.out}, {in: 3.in, out: 3.out}]}
          """));
      default ->
          with(
              n -> "testdata/" + n + ".in",
              n -> "testdata/" + n + ".out",
              Map.of(
                  "problem.yaml",
                  "title: Sum",
                  "testdata/config.yaml",
                  """
          subtasks:
          - {score: 30, cases: [{input: 1.in, output: 1.out}]}
          - {cases: [{input: 2.in, output: 2.out}, {input: 3.in, output: 3.out}]}
          """));
    };
  }

  private static Map<String, String> with(
      IntFunction<String> input, IntFunction<String> answer, Map<String, String> others) {
    Map<String, String> files = new TreeMap<>(others);
    for (int number = 1; number <= 3; number++) {
      files.put(input.apply(number), number + " " + number + "\n");
      files.put(answer.apply(number), 2 * number + "\n");
    }
    return files;
  }
}
