package jury.contest.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import jury.testing.Outcome;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.testing.Zip;
import jury.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IgnoredDataGuardTest {
  private final Workspace work;
  private final Sums sums;

  IgnoredDataGuardTest(@TempDir Path root) {
    work = new Workspace(root);
    sums = new Sums(work).cases("cases/sum", 2).outputs("subs/ann/sum", "++");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3.vst 3.vys",
        "3.in.gz 3.ans.gz",
        "more.tar.gz",
        "damaged.zip",
        "extra_in.txt extra_out.txt",
        "input.txt output.txt",
        "t3/input.txt t3/output.txt"
      })
  void aCaseThatCannotBeReadIsNamed(String files) {
    write("cases/sum/", files);
    dryRun()
        .refused(
            "further cases",
            Text.split(files, ' ').get(0),
            "X.in and X.ans",
            "unread_files: ignore");
    sums.contestFile("unread_files: ignore").grade("--dry-run").exited(0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mul/1.vst mul/1.vys",
        "mul/1.ans",
        "mul/a/b/c/d/e/1.in",
        "mul/input.txt mul/output.txt",
        "mul.rar",
        "mul.zip",
        "mul/input_max.txt mul/output_max.txt",
        "ejudge/conf/serve.cfg"
      })
  void aProblemThatCannotBeReadIsNamedUnlessOthersAreAskedFor(String files) {
    write("cases/", files);
    dryRun().refused("looks like a problem", Text.split(files, ' ').get(0), "--problem sum");
    dryRun("--problem", "sum").exited(0);
  }

  @Test
  void clutterNeedsNoOption() {
    String clutter =
        "README.md .DS_Store statement.pdf statement/fig1.png statement/statement.tex solutions/sol1.cpp"
            + " solutions/a.out solutions.rar statement.zip 1.in:Zone.Identifier 1.ans:Zone.Identifier"
            + " solutions/input.txt solutions/output.txt notes.txt input.txt info package.json";
    write("cases/", clutter);
    write("cases/sum/", clutter + " attachments/more.tar.gz 1.out 2.desc");
    for (String program : Text.split("gen1 gen2 sol1 sol2", ' ')) {
      work.write("cases/sum/" + program, "\177ELF");
    }
    work.write(
        "cases/sum/code.zip", new Zip().add("sum1.cpp", "").add("__MACOSX/._1.in", "").bytes());
    work.write("cases/jury.yaml", "problems:\n  sum: {folder: sum, subtasks: {}}");
    sums.outputs("cases/subs/bob", "++");
    work.jury("grade", "@subs", "--cases", "@cases", "--report", "@cases/report.json").exited(0);
    assertThat(dryRun().exited(0).out()).contains("sum: 2 cases");
  }

  @Test
  void aZipAmongTheCasesMayHoldOnlyCopiesOfThem() {
    work.write(
        "cases/sum/backup.zip", new Zip().add("t/1.in", "1 1\n").add("t/1.ans", "2\n").bytes());
    dryRun().exited(0);
    work.write("cases/sum/large.zip", new Zip().add("3.inp", "3 3\n").add("3.out", "6\n").bytes());
    dryRun().refused("large.zip", "unpack");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      dataconf.xml         | ''                              | Cena
      sum/Settings.cfg     | ''                              | Themis
      sum/info.toml        | ''                              | Library Checker
      sum/task.yaml.orig   | ''                              | task-maker
      sum/big/valuer.cfg   | ''                              | ejudge
      sum/config.yml       | title: Sum                      | Sinol
      sum/testdata.yaml    | ''                              | ICPC
      sum/info             | {"spj": false, "test_cases": 1} | another judge
      sum/x.properties     | weights = 30,70                 | another judge
      sum/limits.xml       | <time-limit>2</time-limit>      | another judge
      round.json           | {"timeLimit": 2}                | another judge
      """)
  void anotherJudgesSettingsAreKnownByNameOrByWhatTheyState(
      String file, String text, String judge) {
    work.write("cases/" + file, text);
    work.write("cases/sum/prog/sum.cpp", "");
    dryRun().refused(file, judge, "--format plain");
    dryRun("--format", "plain").exited(0);
  }

  @Test
  void cenasSettingsAlsoStopAProblemThatIsGivenAlone() {
    work.write("cases/dataconf.xml", "");
    sums.contestFile().grade().refused("dataconf.xml");
  }

  @Test
  void aFolderOfPackagesIsNeverReadAsOnePlainProblem() {
    sums.cases("cases/day2/mul/data/secret", 1);
    work.write("cases/day2/mul/problem.yaml", "");
    dryRun().refused("mul/problem.yaml holds rules");
    work.jury("verify", "@cases/day2/mul/data/secret").refused("mul/problem.yaml holds rules");
  }

  @Test
  void aPartOfABuiltInProblemsPackageIsThatProblem() {
    String samples = Workspace.PROJECT.resolve("cases/pots/data/sample").toString();
    work.jury(
            "grade",
            samples,
            "--cases",
            samples,
            "--problem",
            "pots",
            "--only=outputs",
            "--dry-run")
        .exited(0);
  }

  @Test
  void twoJudgesSettingsForOneFolderAreRefused() {
    work.write("cases/sum/init.yml", "");
    work.write("cases/sum/config.yaml", "");
    dryRun().refused("config.yaml, init.yml");
  }

  /** Each file holds its own path. */
  private void write(String folder, String files) {
    Text.split(files, ' ').forEach(file -> work.write(folder + file, file));
  }

  private Outcome dryRun(String... options) {
    return work.grade(
        Stream.concat(Stream.of("--dry-run"), Stream.of(options)).toArray(String[]::new));
  }
}
