package jury.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import jury.cli.BuiltIns;
import jury.cli.Jury;
import jury.cli.Terminal;
import jury.model.Case;
import jury.model.Names;
import jury.model.Problem;
import jury.problem.ProblemReader;

/** Writes a seeded contest of saved outputs, one in ten of them wrong. */
public final class SyntheticContest {
  private static final int WRONG_ONE_IN = 10;

  private SyntheticContest() {}

  /** Arguments: a new folder, the number of contestants, the number of outputs for each. */
  public static void main(String[] args) throws IOException {
    write(Path.of(args[0]), Integer.parseInt(args[1]), Integer.parseInt(args[2]));
  }

  /** Writes {@code cases/} and {@code outputs/} in a folder. */
  static void write(Path folder, int contestants, int outputsEach) throws IOException {
    Path cases = folder.resolve("cases");
    jury(
        "generate",
        "--out",
        cases.toString(),
        "--seed",
        "1",
        "--count",
        String.valueOf(outputsEach / BuiltIns.ALL.size()));
    Random random = new Random(1);
    for (Problem problem : new ProblemReader(BuiltIns.ALL).read(cases, null).problems()) {
      List<String> answers = new ArrayList<>();
      for (Case each : problem.cases()) {
        answers.add(Files.readString(requireNonNull(each.answer())));
      }
      for (int team = 0; team < contestants; team++) {
        Path own =
            Files.createDirectories(folder.resolve("outputs/team-" + team + "/" + problem.id()));
        for (int index = 0; index < answers.size(); index++) {
          String output =
              answers.get(
                  random.nextInt(WRONG_ONE_IN) == 0 ? random.nextInt(answers.size()) : index);
          Files.writeString(
              own.resolve(Names.fileName(problem.cases().get(index).id()) + ".out"), output);
        }
      }
    }
  }

  /** Runs Jury in this process, and returns the length of what it printed. */
  static int jury(String... args) {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(printed, false, UTF_8);
    if (new Jury(new Terminal(InputStream.nullInputStream(), out, out, false, false, Map.of()))
            .run(args)
        != 0) {
      throw new IllegalStateException(printed.toString(UTF_8));
    }
    return printed.size();
  }
}
