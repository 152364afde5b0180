package jury.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import jury.builtin.ExportedPackage;
import jury.config.Values;
import jury.contest.Contest;
import jury.contest.load.BuiltIns;
import jury.judge.JuryProgramBuilder;
import jury.judge.OutputJudge;
import jury.judge.PreparedProblem;
import jury.language.Machine;
import jury.parallel.SilentListener;
import jury.parallel.Workers;
import jury.problem.Checker;
import jury.problem.Problem;
import jury.problem.ProblemInstance;
import jury.solver.Operation;
import jury.solver.PotsSolver;
import jury.testing.Edits;
import jury.testing.Needs;
import jury.testing.Workspace;
import jury.text.Content;
import jury.timing.FairTiming;
import jury.verdict.Verdict;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
  @ParameterizedTest
  @ValueSource(strings = {"pots", "ttwo"})
  void theExportedValidatorAgreesWithTheBuiltInChecker(String id, @TempDir Path root) {
    Needs.sandbox("g++");
    Workspace work = new Workspace(root);
    work.jury("export", id, "--out", "@" + id + ".zip", "--seed", "1").exited(0);
    Random random = new Random(1);
    try (Contest contest = Contest.fromFolders(null, work.path(id + ".zip"), Values.NONE);
        Machine machine =
            new Machine(
                new Machine.Options(
                    true, 0, false, FairTiming.Goal.TIMES, System.getenv(), List::of))) {
      Problem exported = contest.loadProblems(Assertions::fail).get(0);
      assertThat(exported.cases().get(0).checker()).isNotInstanceOf(Checker.BuiltInChecker.class);
      assertThat(exported.timing().needsDeriving()).isFalse();
      assertThat(exported.materials().jurySolutions()).hasSize(25);
      OutputJudge judge =
          PreparedProblem.of(
                  List.of(exported),
                  new JuryProgramBuilder(machine, contest.languages()),
                  new Workers(1),
                  new SilentListener())
              .get(0)
              .outputJudge();
      Set<Verdict> seen = new HashSet<>();
      for (int round = 0; round < 3000; round++) {
        int index = round % exported.cases().size();
        ProblemInstance puzzle =
            BuiltIns.named(id).parse(exported.cases().get(index).input().bytes());
        byte[] output = Edits.apply(otherAnswer(id, puzzle, random), random).getBytes(UTF_8);
        seen.add(puzzle.check(output).verdict());
        assertThat(judge.check(index, Content.of(output)).verdict())
            .as("%s%s", puzzle.input(), new String(output, UTF_8))
            .isEqualTo(puzzle.check(output).verdict());
      }
      assertThat(seen).containsOnly(Verdict.AC, Verdict.WA);
    }
  }

  @Test
  void anExportHasAStatementInPlainText() {
    Map<String, String> files = new HashMap<>();
    try (ZipInputStream zip =
        new ZipInputStream(
            new ByteArrayInputStream(ExportedPackage.of(BuiltIns.named("pots"), 1).zipped()))) {
      for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
        files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    assertThat(files.get("problem_statement/problem.txt"))
        .contains("C <= max(A, B)", "Sample input\n\n3 5 4\n", Workspace.POTS_ANSWER)
        .doesNotContain("$", "\\");
  }

  @Test
  void anExportNeverReplacesAnother(@TempDir Path root) {
    Workspace work = new Workspace(root);
    work.jury("export", "pots", "--out", "@a.zip", "--seed", "1").exited(0);
    work.jury("export", "pots", "--out", "@a.zip", "--seed", "1").exited(0);
    work.jury("export", "pots", "--out", "@a.zip", "--seed", "2").refused("exists");
  }

  /** For Pots, either sequence of a tie. */
  private static String otherAnswer(String id, ProblemInstance puzzle, Random random) {
    if (!id.equals("pots") || puzzle.answer().startsWith("impossible")) {
      return puzzle.answer();
    }
    List<Integer> litres = Edits.tokens(puzzle.input()).stream().map(Integer::valueOf).toList();
    List<List<Operation>> sequences =
        new PotsSolver().shortestSequences(litres.get(0), litres.get(1), litres.get(2));
    List<Operation> chosen = sequences.get(random.nextInt(sequences.size()));
    return chosen.size() + chosen.stream().map(step -> "\n" + step).collect(joining());
  }
}
