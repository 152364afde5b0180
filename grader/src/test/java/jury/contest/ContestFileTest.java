package jury.contest;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContestFileTest {
  private final Workspace work;
  private final Sums sums;

  ContestFileTest(@TempDir Path root) {
    work = new Workspace(root);
    sums = new Sums(work).cases("cases/sum", 4);
  }

  @Test
  void theExampleOlympiadGivesTheScoreboardOfItsReadme() {
    Needs.sandbox("g++", "python3");
    Workspace example = new Workspace(Workspace.PROJECT.resolve("examples/olympiad"));
    Outcome outcome =
        work.jury("grade", example.path("jury.yaml").toString(), "--report", "@report.json")
            .exited(0);
    assertThat(work.report().scores())
        .isEqualTo(
            Map.of(
                "exact", 200.0, "narrow", 110.0, "unsorted", 20.0, "undecided", 0.0, "away", 0.0));
    assertThat(example.read("README.md")).contains(outcome.out());
    assertThat(outcome.err()).contains("undecided: gap: several programs");
    assertThat(work.report().contestant("unsorted").at("/problems/0/subtasks").toString())
        .isEqualTo(
            "[{'id':'sorted','score':20.0,'maxScore':20.0,'verdict':'AC'},{'id':'small','score':0.0,'maxScore':30.0,'verdict':'WA'},{'id':'large','score':0.0,'maxScore':50.0,'verdict':'SKIPPED','needs':'small'}]"
                .replace('\'', '"'));
    work.jury("publish", "@report.json", "--out", "@site").exited(0);
    assertThat(work.read("site/summary.md")).startsWith("## Spring Round");
  }

  @Test
  void subtasksShareCasesNeedOthersAndAreScaled() {
    work.write("cases/sum/big1.in", "");
    work.write("cases/sum/big1.ans", "big");
    sums.outputs("subs/all", "++++").outputs("subs/gate", "-+++").outputs("subs/half", "+++-");
    Stream.of("all", "gate", "half")
        .forEach(team -> work.write("subs/" + team + "/big1.out", "big"));
    sums.contestFile(
        "points: 50",
        "subtasks:",
        "  small: {points: 20, cases: 1-2}",
        "  each: {points: 30, cases: [2-4], scoring: sum}",
        "  large: {points: 50, cases: [3, \"big*\"], requires: [small]}");
    assertThat(sums.outcomes())
        .isEqualTo(
            Map.of(
                "all",
                "50 AC AC AC AC AC",
                "gate",
                "15 WA AC AC AC SKIPPED",
                "half",
                "45 AC AC AC WA AC"));
    assertThat(sums.outcomes("--all-cases")).containsEntry("gate", "15 WA AC AC AC AC");
    assertThat(work.report().json().at("/problems/0/rules/subtasks/2").toString())
        .isEqualTo(
            "{'id':'large','maxScore':25.0,'scoring':'all','requires':['small'],'cases':['3','big1']}"
                .replace('\'', '"'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          points: 100       | AC AC AC WA WA
          compare: lines    | AC AC WA WA WA
          compare: exact    | AC WA WA WA WA
          ignore_case: true | AC AC AC AC WA
          tolerance: 1e-3   | AC AC AC WA AC
          """)
  void comparesAsItIsTold(String key, String verdicts) {
    List<String> outputs =
        List.of(
            "\uFEFFYes 1\r\n2\r\n", "Yes 1  \n2\n\n", "Yes\n1 2", "YES 1\n2\n", "Yes 1.0005\n2\n");
    for (int number = 1; number <= outputs.size(); number++) {
      work.write("cases/sum/" + number + ".in", "");
      work.write("cases/sum/" + number + ".ans", "Yes 1\n2\n");
      work.write("subs/ann/" + number + ".out", outputs.get(number - 1));
    }
    assertThat(sums.contestFile(key).outcomes().get("ann")).endsWith(" " + verdicts);
  }

  @Test
  void theFailureThatIsShownCostPointsAndATimeFactorIsSaid() {
    sums.cases("cases/add", 1)
        .cases("cases/add/sample", 1)
        .outputs("subs/ann/add", "+")
        .outputs("subs/ann/add/sample", "-")
        .outputs("subs/ann/sum", "++-+");
    work.write("languages.yaml", "python3: {time_factor: 2.5}");
    Outcome graded = work.grade("--languages", "@languages.yaml").exited(0);
    assertThat(graded.out()).contains("100  AC", "sum: 3 wrong_token");
    assertThat(graded.err()).contains("Python 3 gets 2.5 times the time limit.");
  }

  @Test
  void validatorArgumentsChangeOnlyWhatTheyState() {
    List<String> outputs = List.of("YES 1.0005\n2\n", "Yes\n1 2\n", "Yes 1.05\n2\n", "Yes 2\n2\n");
    for (int number = 1; number <= outputs.size(); number++) {
      work.write("cases/sum/" + number + ".in", "");
      work.write("cases/sum/" + number + ".ans", "Yes 1\n2\n");
      work.write("subs/ann/" + number + ".out", outputs.get(number - 1));
    }
    sums.contestFile("compare: lines", "tolerance: 1e-3");
    assertThat(sums.outcomes("--validator-args=ignore_case").get("ann")).endsWith(" AC WA WA WA");
    sums.contestFile("ignore_case: true", "tolerance: 1e-9");
    assertThat(sums.outcomes("--validator-args=float_tolerance 0.1").get("ann"))
        .endsWith(" AC AC AC WA");
    assertThat(sums.outcomes("--validator-args=case_sensitive").get("ann"))
        .endsWith(" WA AC WA WA");
  }

  @Test
  void aPlainFolderCalledPotsTakesValidatorArgumentsOnceItIsCompared() {
    work.write("pots/1.in", "3 5 4\n");
    work.write("pots/1.ans", "yes\n");
    work.write("subs/ann/1.out", "YES\n");
    String contest = "submissions: subs\nproblems: {pots: {folder: pots%s}}";
    work.write("jury.yaml", contest.formatted(""));
    sums.grade("--validator-args=ignore_case").refused("--validator-args is for a plain folder");
    work.write("jury.yaml", contest.formatted(", compare: tokens"));
    assertThat(sums.outcomes()).containsEntry("ann", "0 WA");
    assertThat(sums.outcomes("--validator-args=ignore_case")).containsEntry("ann", "100 AC");
  }

  @Test
  void aWrongKeyIsRefusedEvenWhereAnOptionOverridesIt() {
    sums.cases("cases/sum", 1).outputs("subs/ann", "+");
    sums.contestFile("time: soon");
    sums.grade("--time-limit", "1").refused("jury.yaml, line", "time must be a number");
  }

  @Test
  void statedFilesAreTheOnlyWayInAndOut() {
    Needs.sandbox();
    String files =
        "#include <stdio.h>\n"
            + Sums.RIGHT.replace(
                "long a", "freopen(\"IN\", \"r\", stdin); freopen(\"OUT\", \"w\", stdout); long a");
    work.write("subs/stated/sum.c", files.replace("IN", "input.txt").replace("OUT", "output.txt"));
    work.write("subs/by-id/sum.c", files.replace("IN", "sum.in").replace("OUT", "sum.out"));
    work.write("subs/streams/sum.c", Sums.RIGHT);
    Map<String, Set<String>> winners =
        Map.of(
            "points: 100",
            Set.of("by-id", "streams"),
            "io: stdio",
            Set.of("streams"),
            "io: {input: input.txt, output: output.txt}",
            Set.of("stated"));
    new TreeMap<>(winners)
        .forEach(
            (key, expected) -> {
              sums.contestFile(key).grade().exited(0);
              assertThat(work.report().scores())
                  .hasSize(3)
                  .allSatisfy(
                      (name, score) ->
                          assertThat(score).isEqualTo(expected.contains(name) ? 100 : 0));
            });
    sums.contestFile("io: {output: output.txt}").grade().exited(0);
    assertThat(work.report().message("streams", "1"))
        .contains("wrote no file output.txt", "standard output does not count");
  }

  @Test
  void optionsGoBeforeTheFileAndTheRulesAreSaid() {
    Needs.sandbox();
    work.write("subs/ann/sum.c", Sums.RIGHT);
    work.write("subs/bob/sum.py", "print(2)");
    sums.contestFile("time: 1.5", "memory: 100", "output: 3", "languages: [c]", "io: stdio");
    assertThat(sums.grade("--memory-limit", "64").exited(0).err())
        .contains(
            "sum: 4 cases, 100 points; takes programs; 1.5 s, 64 MiB, 3 MiB of output; stdio; only c; checked by tokens\n");
    assertThat(work.report().firstVerdicts())
        .isEqualTo(Map.of("ann", "AC", "bob", "CE language_not_allowed"));
  }

  @Test
  void aDryRunSaysWhoHandedInWhatAndRunsNothing() {
    work.write("subs/ann/sum.c", "does not compile");
    work.write("subs/bob/sum.docx", "");
    assertThat(
            sums.contestFile("subtasks: {all: {points: 7, cases: 1-4}}")
                .grade("--dry-run")
                .exited(0)
                .out())
        .contains(
            "7 points in 1 subtask",
            "subtask all: 7 points, scored by all; 4 cases: 1, 2, 3, 4",
            "bob: bob/sum.docx is neither")
        .containsPattern("ann +ann/sum.c\nbob +-");
    assertThat(work.root().toFile().list()).containsExactlyInAnyOrder("cases", "subs", "jury.yaml");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          time_limit: 1                                  | line 5: time_limit is not a known key here; did you mean time?
          memroy: 1                                      | did you mean memory?
          time: 2s                                       | line 5: time must be a number of seconds
          memory: 1.5                                    | whole number
          takes: code                                    | must be programs, outputs or either
          compare: diff                                  | must be tokens, lines or exact
          io: files                                      | must be stdio, or file names
          io: {input: ../x}                              | with no folder
          languages: [python]                            | did you mean python3?
          checker: absent.cpp                            | absent.cpp, which does not exist
          subtasks: {a: {points: 1, cases: 1-3}}         | line 5: subtasks leave out 1 case: 4
          subtasks: {a: {points: 1, cases: [1-4, 7-9]}}  | line 5: cases has "7-9", which matches no case
          subtasks: {a: {cases: 1-4}}                    | needs points and cases
          subtasks: {a: {points: 1, cases: 1-4, requires: b}} | no earlier subtask
          folder: again                                  | is given twice
          """)
  void aFaultIsNamedWithItsLineAndTheEarlierReportStays(String key, String words) {
    work.write("report.json", "earlier");
    sums.outputs("subs/ann", "++++").contestFile(key).grade().refused("jury.yaml", words);
    assertThat(work.read("report.json")).isEqualTo("earlier");
  }

  @Test
  void aFileSavedOnWindowsReadsTheSame() {
    sums.outputs("subs/ann", "++-+");
    work.write(
        "jury.yaml",
        "\uFEFFsubmissions: subs\r\nproblems:\r\n  sum:\r\n    folder: cases\\sum\r\n    takes: Outputs\r\n"
            .getBytes(UTF_16LE));
    assertThat(sums.outcomes()).isEqualTo(Map.of("ann", "75 AC AC WA AC"));
    work.write(
        "jury.yaml",
        "submissions: subs\nlayout: {contestant}\nproblems: {sum: {folder: cases/sum}}");
    sums.grade().refused("line 2: layout must be in quotes");
  }
}
