package jury.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jury.testing.Published;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareTest {
  private final Workspace work;

  CompareTest(@TempDir Path root) {
    work = Published.contest(root);
  }

  @Test
  void listsChangedVerdictsScoresAndRanks() throws IOException {
    assertThat(work.jury("compare", "@report.json", "@report.json").exited(0).out())
        .isEqualTo("No verdict, score or rank changed.\n");
    work.write("subs/队伍一/pots-002.out", "impossible");
    work.grade().exited(0);
    assertThat(work.jury("compare", "@report.previous.json", "@report.json").exited(1).out())
        .isEqualTo(
            """
        bob: score 150, rank 2 -> 3
        队伍一: score 150 -> 200, rank 2 -> 1
          pots: what was handed in has changed
          pots: 50 -> 100 points
          pots: WA -> AC
          pots secret/pots-002: WA -> AC
        Changes for 2 contestants.
        """);
    JsonNode json =
        new ObjectMapper()
            .readTree(
                work.jury("compare", "@report.previous.json", "@report.json", "--json")
                    .exited(1)
                    .out());
    assertThat(json.at("/changes/1/after/score").asDouble()).isEqualTo(200);
    assertThat(json.at("/changes/1/verdicts/1/caseId").asText()).isEqualTo("secret/pots-002");
  }

  @Test
  void saysWhenCaseSetsOrContestantsDiffer() throws IOException {
    work.write("cases/pots/sample/extra.in", "1 1 1");
    Files.move(work.path("subs/ann"), work.path("subs/anne"));
    work.grade().exited(0);
    assertThat(work.jury("compare", "@report.previous.json", "@report.json").exited(0).out())
        .contains(
            "the case sets of pots differ",
            "ann: only in the old report",
            "anne: only in the new report")
        .doesNotContain("ttwo");
  }
}
