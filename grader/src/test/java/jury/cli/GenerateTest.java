package jury.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import jury.builtin.BuiltInProblem;
import jury.builtin.GeneratedCase;
import jury.contest.load.BuiltIns;
import jury.problem.ProblemInstance;
import jury.settings.Settings;
import jury.testing.Workspace;
import jury.text.Digest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateTest {
  private final Workspace work;

  GenerateTest(@TempDir Path root) {
    work = new Workspace(root);
  }

  @Test
  void seedOneStillGivesThePublicCases() {
    work.jury("generate", "--out", "@cases", "--seed", "1").exited(0);
    Map<String, String> committed = new Workspace(Workspace.PROJECT).files("cases");
    committed.keySet().removeIf(path -> path.contains("/submissions/"));
    assertThat(work.files("cases")).isEqualTo(committed);
    assertThat(committed.keySet()).filteredOn(path -> path.endsWith(".in")).hasSize(120);
  }

  @ParameterizedTest
  @CsvSource({"pots, 4", "pots, 59", "pots, 99999", "ttwo, 4", "ttwo, 59", "ttwo, 99999"})
  void casesAreDistinctAndNoConstantAnswerEarnsOverAQuarter(String id, int count) {
    BuiltInProblem builtIn = BuiltIns.named(id);
    List<String> inputs =
        builtIn.generate(count, count).stream().map(GeneratedCase::input).toList();
    assertThat(new HashSet<>(inputs).size()).isEqualTo(count);
    assertThat(inputs.contains(builtIn.sample().input())).isFalse();
    List<ProblemInstance> puzzles =
        inputs.stream().map(input -> builtIn.parse(input.getBytes(UTF_8))).toList();
    for (ProblemInstance guess : puzzles.subList(0, Math.min(count, 59))) {
      byte[] answer = guess.answer().getBytes(UTF_8);
      assertThat(
              puzzles.stream()
                  .limit(3000)
                  .filter(puzzle -> puzzle.check(answer).accepted())
                  .count())
          .isLessThanOrEqualTo(Math.min(count, 3000) / 4);
    }
  }

  /**
   * Seed 1 is pinned by {@code cases/}; this pins another seed, and the random cases of a larger
   * count.
   */
  @ParameterizedTest
  @CsvSource({"pots, e408fbc2cf877c67", "ttwo, b6960ac9c530c489"})
  void aSeedKeepsGivingTheSameCases(String id, String digestStart) {
    Digest digest = new Digest();
    BuiltIns.named(id).generate(-987_654_321_987L, 500).forEach(each -> digest.add(each.input()));
    assertThat(digest.hex()).startsWith(digestStart);
  }

  @Test
  void drawsAndStoresASeedThatGivesTheSameCasesAgain() {
    work.jury("generate", "pots", "--out", "@a").exited(0);
    work.jury("generate", "pots", "--out", "@b").exited(0);
    assertThat(work.files("a/pots/data")).isNotEqualTo(work.files("b/pots/data"));
    String seed = Settings.read(work.path("a/pots/generators/jury.yaml")).text("seed");
    work.jury("generate", "pots", "--out", "@c", "--seed", seed).exited(0);
    assertThat(work.files("c")).isEqualTo(work.files("a"));
  }

  @Test
  void neverReplacesOrMixesUnasked() {
    work.jury("generate", "pots", "--out", "@cases", "--seed", "1").exited(0);
    work.write("cases/pots/submissions/accepted/mine.py", "pass");
    Map<String, String> before = work.files("cases");
    work.jury("generate", "pots", "--out", "@cases", "--seed", "1").exited(0);
    work.jury("generate", "pots", "--out", "@cases", "--seed", "2").refused("--force");
    work.jury("generate", "pots", "--out", "@cases", "--seed", "1", "--count", "5")
        .refused("--force");
    work.jury("generate", "pots", "--out", "@cases/pots").refused("already holds");
    assertThat(work.files("cases")).isEqualTo(before);
    work.jury("generate", "pots", "--out", "@cases", "--count", "5", "--force").exited(0);
    assertThat(work.files("cases/pots/data")).hasSize(15);
    assertThat(work.read("cases/pots/submissions/accepted/mine.py")).isEqualTo("pass");
    work.write("own/pots/1.in", "1 1 1");
    work.jury("generate", "pots", "--out", "@own", "--force").refused("did not write");
    work.jury("generate", "--out", "@big", "--count", "100001").refused("100000");
  }

  @Test
  void theHandoutHoldsNoSecretAnswerDescriptionOrSeed() {
    work.jury("generate", "pots", "--out", "@cases", "--seed", "987654321", "--count", "3")
        .exited(0);
    work.jury("handout", "@cases", "--out", "@public").exited(0);
    assertThat(work.files("public"))
        .containsOnlyKeys(
            "README.txt",
            "jury.yaml",
            "pots/jury-rules.yaml",
            "pots/statement.md",
            "pots/pots-000.in",
            "pots/pots-000.ans",
            "pots/pots-001.in",
            "pots/pots-002.in");
    assertThat(work.files("public").toString()).doesNotContain("987654321");
    work.jury("handout", "@cases", "--out", "@cases").refused("not empty");
  }
}
