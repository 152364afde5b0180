package jury.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collection;
import java.util.function.Predicate;
import jury.builtin.pots.Pots;
import jury.builtin.ttwo.Ttwo;
import jury.problem.ProblemInstance;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StressTest {
  private final Workspace work;

  StressTest(@TempDir Path root) {
    work = new Workspace(root).withOwnCache();
  }

  @Test
  void shrinksAPotsFailureAndExplainsIt() {
    Needs.sandbox();
    Outcome outcome =
        work.jury(
                "stress",
                "pots",
                sample("pots", "wrong_answer/prints-minus-one.c"),
                "--seed",
                "1",
                "--out",
                "@bad.in")
            .exited(1);
    assertThat(work.read("bad.in")).isEqualTo("2 2 1\n");
    assertThat(outcome.out()).contains("2 2 1", "WA malformed", "No sequence reaches it");
    assertThat(work.files("cache/jury/programs").keySet())
        .as("no run is cached")
        .singleElement()
        .asString()
        .endsWith("/compiled");
  }

  @Test
  void aShrunkGridStillFailsAndHasNoObstacleToSpare() {
    Needs.sandbox();
    work.jury(
            "stress",
            "ttwo",
            sample("ttwo", "wrong_answer/gives-up-after-400-minutes.c"),
            "--seed",
            "1",
            "--out",
            "@bad.in")
        .exited(1);
    ProblemInstance shrunk = new Ttwo().parse(work.read("bad.in").getBytes(UTF_8));
    Predicate<ProblemInstance> late = puzzle -> Integer.parseInt(puzzle.answer().strip()) > 400;
    assertThat(shrunk).matches(late);
    assertThat(shrunk.simpler()).isNotEmpty().noneMatch(late);
  }

  @Test
  void findsNothingWrongWithARightProgram() {
    Needs.sandbox();
    assertThat(
            work.jury("stress", "pots", sample("pots", "accepted/breadth-first.c"), "--budget", "1")
                .exited(0)
                .out())
        .startsWith("No failure on");
  }

  @Test
  void runsEveryInputInOrderSoTheFirstFailureIsTheSimplest() {
    Collection<ProblemInstance> inputs = new Pots().everyInput();
    assertThat(inputs.stream().map(ProblemInstance::input).distinct().count())
        .isEqualTo(671_650)
        .isEqualTo(inputs.size());
    Needs.sandbox();
    Outcome found =
        work.jury("stress", "pots", sample("pots", "wrong_answer/checks-only-jug-1.c"), "--all")
            .exited(1);
    assertThat(found.out()).contains("\n2 1 1\n");
    assertThat(found.err()).contains("Found a failure").doesNotContain("seed");
  }

  @Test
  void explainsWhatItCannotDo() {
    work.write("broken.c", "nonsense nonsense");
    work.jury("stress", "ttwo", "@broken.c", "--all").refused("too many");
    work.jury("stress", "pots", "@absent.c").refused("absent.c");
    work.jury("stress", "pots", "@broken.c", "--out", "@broken.c").refused("--out");
    Needs.sandbox();
    assertThat(work.jury("stress", "pots", "@broken.c").exited(1).out())
        .startsWith("CE")
        .contains("nonsense");
  }

  private static String sample(String problem, String name) {
    return Workspace.PROJECT.resolve("cases/" + problem + "/submissions/" + name).toString();
  }
}
