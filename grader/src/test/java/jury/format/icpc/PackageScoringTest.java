package jury.format.icpc;

import static jury.testing.Packages.MODERN;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.testing.Packages;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackageScoringTest {
  private final Workspace work;
  private final Packages problem;

  PackageScoringTest(@TempDir Path root) {
    work = new Workspace(root);
    problem = new Packages(work);
  }

  @ParameterizedTest
  @CsvSource({"legacy, 0 AC WA SKIPPED", "2023-07-draft, 0 AC WA AC", "2025-09, 0 AC WA AC"})
  void passFailIsAHundredPointsOrNone(String version, String failing) {
    problem
        .create("problem_format_version: " + version, "sample/1", "secret/2", "secret/3")
        .handIn("right", " ++")
        .handIn("wrong", "+-+")
        .handIn("sample", "-++");
    work.grade().exited(0);
    assertThat(problem.outcome("right")).isEqualTo("100 MISSING AC AC");
    assertThat(problem.outcome("wrong")).isEqualTo(failing);
    assertThat(problem.outcome("sample")).startsWith("0 WA");
  }

  @ParameterizedTest
  @ValueSource(strings = {"legacy", "2023-07-draft"})
  void legacySubtasks(String version) {
    problem
        .create(
            "type: scoring\nproblem_format_version: " + version,
            "sample/1",
            "secret/a/2",
            "secret/a/3",
            "secret/b/4")
        .file(
            "data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 100")
        .file("data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted")
        .file(
            "data/secret/a/testdata.yaml", "on_reject: break\ngrader_flags: min\naccept_score: 30")
        .file("data/secret/b/testdata.yaml", "grader_flags: min\naccept_score: 70")
        .handIn("all", "-+++")
        .handIn("second", "+-++")
        .handIn("first", "+++-");
    work.grade().exited(0);
    assertThat(Stream.of("all", "second", "first").map(problem::outcome))
        .containsExactly("100 WA AC AC AC", "70 AC WA SKIPPED AC", "30 AC AC AC WA");
  }

  @ParameterizedTest
  @CsvSource({
    "always_accept sum, 14",
    "always_accept avg, 4.67",
    "max always_accept min, 2",
    "max always_accept, 6",
    "always_accept first_error, 0"
  })
  void legacyAggregation(String flags, String score) {
    problem
        .create("type: scoring", "secret/1", "secret/2", "secret/3")
        .file(
            "data/secret/testdata.yaml",
            "on_reject: continue\naccept_score: 6\nreject_score: 2\ngrader_flags: " + flags)
        .handIn("team", "+-+")
        .handIn("idle", "        -");
    work.grade().exited(0);
    assertThat(problem.outcome("team")).isEqualTo(score + " AC WA AC");
    assertThat(problem.outcome("idle")).startsWith("0 MISSING");
  }

  @Test
  void aSampleThatEarnsPointsEarnsThemOnlyIfItIsSolved() {
    problem
        .create("type: scoring", "sample/1", "secret/2")
        .file("data/testdata.yaml", "accept_score: 50")
        .handIn("both", "++")
        .handIn("secret-only", " +")
        .handIn("idle", "        -");
    work.grade().exited(0);
    assertThat(Stream.of("both", "secret-only", "idle").map(problem::outcome))
        .containsExactly("100 AC AC", "50 MISSING AC", "0 MISSING MISSING");
  }

  @Test
  void modernGroupsAndTheirDependencies() {
    problem
        .create(
            MODERN + "type: [scoring]",
            "sample/1",
            "secret/a/2",
            "secret/a/3",
            "secret/b/4",
            "secret/b/more/5",
            "secret/c/6")
        .file("data/secret/a/test_group.yaml", "max_score: 20")
        .file(
            "data/secret/b/test_group.yaml",
            "max_score: 50\nscore_aggregation: sum\nrequire_pass: secret/a")
        .file(
            "data/secret/c/test_group.yaml",
            "scoring: {score: 30, aggregation: min}\nrequire_pass: [sample]")
        .handIn("all", "++++++")
        .handIn("half", "++++-+")
        .handIn("gate", "++-+++")
        .handIn("sample", "-+++++");
    work.grade().exited(0);
    assertThat(Stream.of("all", "half", "gate", "sample").map(problem::outcome))
        .containsExactly(
            "100 AC AC AC AC AC AC",
            "75 AC AC AC AC WA AC",
            "30 AC AC WA SKIPPED SKIPPED AC",
            "70 WA AC AC AC AC SKIPPED");
    problem.file("data/secret/a/test_group.yaml", "max_score: 21");
    assertThat(work.grade().exited(3).err()).contains("outside the range");
  }

  @Test
  void dataThatIsNotAllGeneratedIsNotGraded() {
    problem.create(MODERN, "sample/1", "secret/2").handIn("ann", "++");
    problem.file(
        "generators/generators.yaml",
        "data: {secret: {data: [{a: gen 1}, {b: {data: {c: {generate: gen 2}}}}]}}");
    work.grade().refused("is not generated yet: it has 1 of the 2 secret cases", "bt generate");
    problem.file("generators/generators.yaml", "data: {secret: {data: [{a: gen 1}]}}");
    work.grade().exited(0);
  }

  @Test
  void samplesThatAreAllThereIsCannotBeLeftOut() {
    problem.create(MODERN, "sample/1", "sample/2").handIn("both", "++").handIn("one", "+");
    work.grade().refused("has only samples");
    problem.file("data/secret/.gitkeep", "");
    work.grade().exited(0);
    assertThat(Stream.of("both", "one").map(problem::outcome))
        .containsExactly("100 AC AC", "0 AC MISSING");
  }

  @Test
  void equalFractionsShareARank() {
    for (String id : List.of("x", "y")) {
      IntStream.rangeClosed(1, 7)
          .forEach(
              number ->
                  problem
                      .file(id + "/" + number + ".in", "")
                      .file(id + "/" + number + ".ans", "1"));
    }
    for (int split = 0; split <= 7; split++) {
      for (int number = 1; number <= 7; number++) {
        work.write(
            "subs/team-" + split + "/" + (number <= split ? "x/" : "y/") + number + ".out", "1");
      }
    }
    assertThat(
            work.grade().exited(0).out().lines().skip(1).map(row -> row.strip().split(" ", 2)[0]))
        .as("the ranks")
        .hasSize(8)
        .containsOnly("1");
    assertThat(work.report().names()).hasSize(8).allMatch(name -> work.report().score(name) == 100);
  }
}
