package jury.handout;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import jury.testing.Packages;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandoutTest {
  private final Workspace work;
  private final Packages problem;

  HandoutTest(@TempDir Path root) {
    work = new Workspace(root);
    problem = new Packages(work).create(Packages.MODERN, "sample/1", "secret/500");
  }

  @Test
  void givesTheStatementItsPicturesAndAttachmentsButNoSolutionOrSecretInput() {
    problem
        .file("statement/problem.en.tex", "Double it. \\includegraphics{figure}")
        .file("statement/figure.png", "")
        .file("statement/unused.png", "")
        .file("statement/solution.en.tex", "")
        .file("statement/problem-slide.en.tex", "")
        .file("attachments/tool.py", "")
        .file("submissions/accepted/a.c", "");
    assertThat(work.jury("handout", "@cases", "--out", "@public").exited(0).err())
        .contains("--only outputs");
    assertThat(work.files("public"))
        .containsOnlyKeys(
            "README.txt",
            "jury.yaml",
            "cases/jury-rules.yaml",
            "cases/1.in",
            "cases/1.ans",
            "cases/statement/problem.en.tex",
            "cases/statement/figure.png",
            "cases/attachments/tool.py");
    assertThat(work.files("public").toString()).doesNotContain("500");
  }

  @ParameterizedTest
  @CsvSource({"out, shown, 1", "ans.download, shown, 1", "in.download, 2, shown"})
  void aFileThatStandsInForASamplesOwnHidesIt(String ending, String answer, String input) {
    problem.file("data/sample/1." + ending, "shown\n");
    work.jury("handout", "@cases", "--out", "@public").exited(0);
    assertThat(work.files("public/cases"))
        .containsOnlyKeys("1.in", "1.ans", "jury-rules.yaml")
        .containsAllEntriesOf(Map.of("1.in", input + "\n", "1.ans", answer + "\n"));
  }

  @ParameterizedTest
  @CsvSource({
    "cases, outputs, true",
    "cases, either, true",
    "cases, programs, false",
    "cases, , false",
    "pots, , true",
    "pots, programs, false"
  })
  void secretInputsGoOutOnlyWhereOutputsAreTaken(String folder, String takes, boolean given) {
    work.write("pots/500.in", "3 5 4");
    work.write(
        "jury.yaml",
        "problems: {p: {folder: " + folder + (takes == null ? "" : ", takes: " + takes) + "}}");
    work.jury("handout", "@jury.yaml", "--out", "@public").exited(0);
    assertThat(work.files("public").containsKey("p/500.in")).isEqualTo(given);
    assertThat(work.files("public")).doesNotContainKey("p/500.ans");
  }
}
