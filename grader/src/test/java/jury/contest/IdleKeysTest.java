package jury.contest;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jury.config.Keys;
import jury.config.Setting;
import jury.language.Languages;
import jury.settings.Settings;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every key of a contest file takes effect as it is written, or is refused. */
class IdleKeysTest {
  private final Workspace work;
  private final Sums sums;

  IdleKeysTest(@TempDir Path root) {
    work = new Workspace(root);
    sums = new Sums(work).cases("cases/sum", 2).outputs("subs/ann", "++").outputs("subs/bob", "+-");
    work.write("graders/grader.py", "import sum\n");
    work.write("gen.py", "");
  }

  /** A semicolon parts two keys. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          passes: 1.9                                                  | passes must be a whole number
          memory: 64.5                                                 | memory must be a whole number of MiB
          max_size: 2.5                                                | max_size must be a whole number
          time: 1; time: 2                                             | time is given twice
          <<: {memory: 64}; time: 1; time: 2                           | time is given twice
          subtasks: {a: {points: 1, cases: 1}, a: {points: 1, cases: 2}} | a is given twice
          subtasks: {a: {points: 1, cases: 1-2, scoring: }}            | scoring has no value
          io: {input: , output: sum.out}                               | input has no value
          checker: {source: gen.py, protocol: }                        | protocol has no value
          languages: []                                                | languages lists none
          tolerance: 1; absolute_tolerance: 2; relative_tolerance: 3   | tolerance has no effect
          generator: gen.py {seed}; min_size: 2                        | min_size has no effect
          include: graders; takes: outputs                             | has a grader, so it takes only programs
          include: graders; takes: either                              | has a grader, so it takes only programs
          """)
  void aKeyOfAProblemIsRefused(String keys, String words) {
    sums.contestFile(keys.split("; ")).grade().refused(words);
  }

  @Test
  void noKeyOfAProblemMayLackItsValue() {
    Setting.keysOf(Keys.OF_PROBLEM).stream()
        .filter(key -> !key.equals("folder"))
        .forEach(
            key -> sums.contestFile(key + ":").grade().refused("line 5: " + key + " has no value"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          roster:                                                      | roster has no value
          layout: []                                                   | layout lists none
          roster_encoding: GBK                                         | roster_encoding has no effect
          adjustments: [{contestant: ann, problem: , add: 1, why: Late}] | problem has no value
          """)
  void aKeyOfTheContestIsRefused(String key, String words) {
    sums.contestFile();
    work.write("jury.yaml", work.read("jury.yaml") + key + "\n");
    sums.grade().refused(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          java: {memory_overhead: 1.5}           | memory_overhead must be a whole number of MiB
          python3: {standard: [3]}               | standard has no effect
          cpp: {compile: g++, standard: [17]}    | standard has no effect
          python3: {shortcut: class-archives}    | shortcut has no effect
          python3: {extensions: "py, py3"}       | "py,", which is no extension
          c: {headers: ["*.h"]}                  | "*.h", which is no extension
          c: {comments: ["/* */ //"]}            | must each be OPEN or OPEN CLOSE
          {c: {standard: 11}, c: {standard: 17}} | c is given twice
          """)
  void aKeyOfALanguageIsRefused(String entry, String words) {
    work.write("more.yaml", entry);
    sums.contestFile().grade("--languages", "@more.yaml").refused(words);
  }

  @Test
  void aHeadersExtensionMayHaveItsDotAndCapitals() {
    Settings change = Settings.parse("more.yaml", "cpp: {headers: [.TPP]}");
    assertThat(new Languages(List.of(new Languages.Changes(change, Path.of("")))).isHeader("a.tpp"))
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "problem.yaml, 'limits: {memory: 64.5}'",
    "problem.yaml, 'limits: {output: 1.5}'",
    "problem.yaml, 'limits: {code: 1.5}'",
    "problem.yaml, '{problem_format_version: 2025-09, name: Sum, type: multi-pass, limits: {validation_passes: 2.5}}'",
    "task.yaml, '{name: sum, n_input: 1, time_limit: 1, memory_limit: 64.5}'"
  })
  void aFormatsWholeNumberIsNotCut(String file, String text) {
    boolean cms = file.equals("task.yaml");
    work.write("other/" + file, text);
    work.write(cms ? "other/input/input0.txt" : "other/data/secret/1.in", "1 1\n");
    work.write(cms ? "other/output/output0.txt" : "other/data/secret/1.ans", "2\n");
    work.jury("verify", "@other").refused("must be a whole number");
  }

  @Test
  void aListWithNothingUnderItIsEmpty() {
    sums.contestFile("subtasks: {a: {points: 10, cases: 1-2, requires: }}");
    work.write("jury.yaml", work.read("jury.yaml") + "adjustments:\nlanguages:\npublic_columns:\n");
    assertThat(sums.outcomes()).containsEntry("ann", "10 AC AC");
  }

  @ParameterizedTest
  @ValueSource(strings = {"outputs", "either"})
  void noOptionLetsOutputsPassAGrader(String takes) {
    sums.contestFile("include: graders").grade("--only", takes).refused("has a grader");
  }

  @Test
  void aPackageWithAGraderTakesOnlyPrograms() {
    sums.cases("package/data/secret", 2);
    work.write("package/problem.yaml", "name: Sum\n");
    work.write("package/include/python3/grader.py", "import sum\n");
    String[] call = {"grade", "@subs", "--cases", "@package", "--time-limit", "1", "--dry-run"};
    assertThat(work.jury(call).out()).contains("takes programs;");
    work.jury(Stream.concat(Stream.of(call), Stream.of("--only", "either")).toArray(String[]::new))
        .refused("has a grader");
  }
}
