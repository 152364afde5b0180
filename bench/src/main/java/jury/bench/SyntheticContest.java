package jury.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import jury.cli.Jury;
import jury.cli.terminal.Terminal;
import jury.config.Values;
import jury.contest.Contest;
import jury.contest.load.BuiltIns;
import jury.problem.Case;
import jury.problem.Problem;
import jury.text.FileNames;
import org.apache.commons.io.function.IOBiConsumer;

/** Writes a seeded contest of saved outputs, one in ten of them drawn from another case. */
public final class SyntheticContest {
  private static final int WRONG_ONE_IN = 10;

  private SyntheticContest() {}

  /** Arguments: a folder, the number of contestants, the outputs for each, and perhaps "zip". */
  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    int contestants = Integer.parseInt(args[1]);
    int outputsEach = Integer.parseInt(args[2]);
    if (args.length == 3) {
      write(folder, contestants, outputsEach);
      return;
    }
    try (ZipOutputStream zip =
        new ZipOutputStream(
            new BufferedOutputStream(
                Files.newOutputStream(Files.createDirectories(folder).resolve("outputs.zip"))))) {
      write(
          folder,
          contestants,
          outputsEach,
          (path, output) -> {
            zip.putNextEntry(new ZipEntry(path));
            zip.write(output);
          });
    }
  }

  /** Writes {@code cases/} and {@code outputs/} in a folder. */
  static void write(Path folder, int contestants, int outputsEach) throws IOException {
    Set<Path> made = new HashSet<>();
    write(
        folder,
        contestants,
        outputsEach,
        (path, output) -> {
          Path file = folder.resolve("outputs/" + path);
          if (made.add(file.getParent())) {
            Files.createDirectories(file.getParent());
          }
          Files.write(file, output);
        });
  }

  private static void write(
      Path folder, int contestants, int outputsEach, IOBiConsumer<String, byte[]> sink)
      throws IOException {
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
    List<Problem> problems;
    try (Contest contest = Contest.fromFolders(null, cases, Values.NONE)) {
      problems = contest.loadProblems(warning -> {});
    }
    for (Problem problem : problems) {
      List<byte[]> answers = new ArrayList<>();
      for (Case each : problem.cases()) {
        answers.add(each.answer().bytes());
      }
      for (int team = 0; team < contestants; team++) {
        for (int index = 0; index < answers.size(); index++) {
          sink.accept(
              "team-"
                  + team
                  + "/"
                  + problem.id()
                  + "/"
                  + FileNames.fileName(problem.cases().get(index).id())
                  + ".out",
              answers.get(
                  random.nextInt(WRONG_ONE_IN) == 0 ? random.nextInt(answers.size()) : index));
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
