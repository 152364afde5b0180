package jury.format.icpc;

import static jury.testing.Packages.MODERN;
import static jury.testing.Packages.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import jury.testing.Needs;
import jury.testing.Packages;
import jury.testing.Workspace;
import jury.testing.Zip;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackageReadingTest {
  private final Workspace work;
  private final Packages problem;

  PackageReadingTest(@TempDir Path root) {
    work = new Workspace(root);
    problem = new Packages(work).create(MODERN, "secret/1").handIn("saver", "+");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      validation: custom interactive |  |  | needs exactly one output validator
      MODERN type: [pass-fail, multi-pass] |  |  | needs exactly one output validator
      MODERN type: [submit-answer, interactive] |  |  | cannot be both
      type: scoring | data/testdata.yaml | grading: custom | custom grader
      grading: {objective: min} |  |  | minimized
      MODERN | static_validator/check.py | pass | static validator
      problem_format_version: 2099-01 |  |  | 2025-09
      MODERN validator_flags: case_sensitive |  |  | could change verdicts
      limts: {memory: 1} |  |  | could change verdicts
      limits: {stack: 1} |  |  | stack is not a known key
      limits: {memory: lots} |  |  | must be a number
      name: x | data/secret/test_group.yaml | max_score: 3 | could change verdicts
      validator_flags: float_tolerance |  |  | needs a number
      MODERN | data/secret/1.yaml | output_validator_args: float_tolerance 1 float_relative_tolerance 1 | repeats a tolerance
      MODERN | data/secret/test_group.yml | max_score: 3 | would not be read
      MODERN | output_validator.py | pass | would not be read
      name: x | domjudge-problem.ini | special_compare=float | special_compare
      name: x | output_validators/v.py | pass | validation: custom
      MODERN | data/secret/2.in | 2 | no .ans file
      MODERN type: scoring | data/secret/test_group.yaml | require_pass: secret/z | neither sample nor
      """)
  void refusesByNameWhatItCannotJudge(String yaml, String file, String content, String cause) {
    problem.file("problem.yaml", yaml.replace("MODERN ", "MODERN").replace("MODERN", MODERN));
    if (file != null) {
      problem.file(file, content);
    }
    work.grade().refused(cause);
    assertThat(work.path("report.json")).doesNotExist();
  }

  @Test
  void takesWhatDomjudgeAndOlderToolsWrite() {
    Needs.sandbox();
    problem
        .file("problem.yaml", "name: x")
        .file("data/secret/testdata.yaml", "grader_flags: no_errors")
        .file("domjudge-problem.ini", "timelimit='2'\nspecial_run=''\nspecial_compare='own'\n")
        .file("output_validators/own/v.c", "main() { return 43; }");
    work.grade().exited(0);
    assertThat(work.report().verdict("saver", "1")).isEqualTo("WA rejected");
  }

  @Test
  void warnsOfHarmlessKeysAndIllegalNames() {
    problem.file("problem.yaml", MODERN + "difficulty: hard").file("data/secret/my notes.txt", "5");
    assertThat(work.grade("--fail-on-reject").exited(0).err())
        .contains("line 3: difficulty is an unknown key", "my notes.txt is ignored");
    problem.file("data/secret/1 (copy).in", "5");
    work.grade().refused("1 (copy).in is ignored", "further cases");
  }

  @Test
  void followsLinksOnlyInsideThePackage() throws IOException {
    problem.file("data/secret/2.in", "1");
    Path link = Files.createSymbolicLink(work.path("cases/data/secret/2.ans"), Path.of("1.ans"));
    work.write("subs/saver/2.out", "2");
    work.grade("--fail-on-reject").exited(0);
    Files.delete(link);
    Files.createSymbolicLink(link, work.path("subs/saver/2.out"));
    work.grade().refused("2.ans is a link", "out of the package");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "double/"})
  void readsZipsWithTheirLinks(String folder) {
    Supplier<Zip> zip =
        () ->
            new Zip()
                .add(folder + "problem.yaml", MODERN)
                .add(folder + "data/secret/1.in", "2")
                .link(folder + "data/secret/1.ans", "1.in");
    work.write("set/double.kpp", zip.get().bytes());
    for (String cases : List.of("@set", "@set/double.kpp")) {
      work.jury("grade", "@subs", "--cases", cases, "--report", "@report.json", "--fail-on-reject")
          .exited(0);
      assertThat(work.report().json().at("/problems/0/id").asText()).isEqualTo("double");
    }
    work.write("bad.zip", zip.get().add("../escape", "").bytes());
    work.jury("grade", "@subs", "--cases", "@bad.zip").refused("leads out of the zip");
  }

  @Test
  void programsGetArgumentsFilesAndIncludedCode() {
    Needs.sandbox("python3");
    problem
        .file(
            "problem.yaml",
            MODERN + "limits: {time_limit: 1, code: 1}\nlanguages: [c]\nconstants: {factor: 2}")
        .file("data/secret/1.yaml", "args: [number.txt]")
        .file("data/secret/1.files/number.txt", "1")
        .file(
            "include/c/driver.c",
            "#include <stdio.h>\nmain(int n, char **v) { fscanf(fopen(v[1], \"r\"), \"%d\", &n); printf(\"%d\", times(n, {{factor}})); }");
    work.write("subs/function/any.c", "times(int a, int b) { return a * b; }");
    work.write("subs/large/any.c", "times;" + " ".repeat(1024));
    work.write("subs/python/any.py", "print(2)");
    work.grade().exited(0);
    assertThat(work.report().firstVerdicts())
        .isEqualTo(
            Map.of(
                "saver",
                "MISSING no_file",
                "function",
                "AC",
                "large",
                "CE source_limit",
                "python",
                "CE language_not_allowed"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "name: x | 2000",
        "MODERN | 1000",
        "MODERN limits: {time_resolution: 0.25} | 750",
        "MODERN limits: {time_limit: 1.5} | 1500"
      })
  void theTimeLimitIsGivenOrDerived(String yaml, int millis) {
    Needs.sandbox();
    problem
        .file("problem.yaml", yaml.replace("MODERN ", "MODERN").replace("MODERN", MODERN))
        .file(
            "submissions/accepted/slow.c",
            "#include <time.h>\nmain() { while (clock() < CLOCKS_PER_SEC * 0.28); puts(\"2\"); }");
    work.write("subs/coder/any.c", RIGHT);
    work.grade("--only", "either", "--fail-on-reject").exited(0);
    assertThat(work.report().json().at("/execution/limits/cases/timeMillis").asInt())
        .isEqualTo(millis);
  }

  @Test
  void withNothingToDeriveALimitFromTheOrganizerIsAsked() {
    Needs.sandbox();
    work.write("subs/coder/any.c", RIGHT);
    work.grade("--only", "either", "--dry-run").refused("no time limit", "--time-limit");
    problem.file("submissions/accepted/crashes.c", "main() { abort(); }");
    work.grade("--only", "either").refused("no time limit", "--time-limit");
    assertThat(work.path("report.json")).doesNotExist();
    work.grade("--only", "outputs").exited(0);
    work.grade("--only", "either", "--time-limit", "1").exited(0);
    problem.file("domjudge-problem.ini", "timelimit = '2.5'\r\n");
    work.grade("--only", "either").exited(0);
    assertThat(work.report().json().at("/execution/limits/cases/timeMillis").asInt())
        .isEqualTo(2500);
  }

  @Test
  void aPlainFolderSavedOnWindowsIsCleanedForPrograms() {
    Needs.sandbox();
    work.write("plain/1.in", "\uFEFFab\r\n");
    work.write("plain/1.out", "\uFEFF3.001\r\n");
    work.write(
        "coders/team/plain.c",
        "main() { int n = 0; while (getchar() >= 0) n++; printf(\"%d\", n); }");
    work.jury(
            "grade",
            "@coders",
            "--cases",
            "@plain",
            "--report",
            "@report.json",
            "--compare",
            "tokens",
            "--validator-args",
            "float_tolerance 0.01",
            "--fail-on-reject")
        .exited(0);
  }
}
