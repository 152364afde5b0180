package jury.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import jury.testing.Outcome;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every option takes effect as it is written, or is refused. */
class IdleOptionsTest {
  private final Workspace work;

  IdleOptionsTest(@TempDir Path root) {
    work = new Workspace(root);
    new Sums(work).cases("sum", 2).outputs("subs/ann", "++").outputs("subs/bob", "+-");
    work.write("pots/1.in", "3 5 4\n");
    work.write("package/problem.yaml", "name: Sum\n");
    work.write("package/data/secret/1.in", "1 1\n");
    work.write("package/data/secret/1.ans", "2\n");
    work.write("in", "3 5 4\n");
    work.write("out", Workspace.POTS_ANSWER);
    work.write("a.py", "print(1)\n");
  }

  /** In a call, GRADE grades the sums, and '' is an empty argument. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          check pots @in @out --checker @a.py                 | --checker has no effect
          check pots @in @out --compare tokens                | --compare has no effect
          check pots @in @out --answer @out                   | --answer has no effect
          check pots @in @out --problem ttwo                  | --problem has no effect
          check pots @in @out --validator-args ignore_case    | --validator-args has no effect
          check pots @in @out --validator @a.py               | --validator has no effect
          check pots @in @out --time-limit 2                  | --time-limit has no effect
          check pots @in @out --no-sandbox                    | --no-sandbox has no effect
          check pots @in @out --output-limit 0                | --output-limit must be from 1 to 1024 MiB
          check pots @in --program @a.py --checker @a.py      | --checker has no effect
          check pots @in --program @a.py --format plain       | --format has no effect
          check pots @in --program @a.py --answer @out        | --answer has no effect
          check pots @in --program @a.py --solution @a.py     | --solution has no effect
          check pots - -                                      | only once
          check @pots 1 @out --answer @out                    | --answer has no effect
          check @pots 1 @out --solution @a.py                 | --solution has no effect
          check @pots @in @out --validator @a.py              | --validator has no effect
          check @sum 1 @out --solution @a.py                  | --solution has no effect
          check @sum @in @out --answer @out --solution @a.py  | --solution has no effect with --answer
          check @sum @in - --answer -                         | only once
          stress pots @a.py --checker @a.py                   | --checker has no effect
          stress pots @a.py --solution @a.py                  | --solution has no effect
          stress pots @a.py --validator @a.py                 | --validator has no effect
          stress pots @a.py --max-size 5                      | --max-size has no effect
          stress pots @a.py --layout moodle                   | --layout has no effect
          stress pots @a.py --retime                          | --retime has no effect
          stress pots @a.py --all --seed 1                    | --seed has no effect with --all
          stress pots @a.py --all --generator @a.py           | --generator has no effect with --all
          stress pots @a.py --budget 0.0001                   | --budget is in seconds
          stress pots @a.py --budget 1d                       | '1d' is not a number
          stress @pots --roster @in                           | --roster has no effect
          stress @pots --only programs                        | --only has no effect
          stress @pots --min-size 2                           | --min-size has no effect
          verify @sum --no-cache --retime                     | --retime has no effect with --no-cache
          verify @package --validator-args ignore_case        | --validator-args is for a plain folder
          verify @package --compare tokens                    | --compare is for a plain folder
          handout @sum --out @new --no-cache --cache-size 9   | --cache-size has no effect
          handout @sum --out @new --cache-size -1             | --cache-size is in MiB
          handout @sum --out ''                               | it is empty
          GRADE --dry-run --fail-on-reject                    | --fail-on-reject has no effect
          GRADE --dry-run --cache-size 0                      | --cache-size is in MiB
          GRADE --only outputs --memory-limit 64              | --memory-limit has no effect
          GRADE --validator-args bogus                        | --validator-args is wrong: the default
          GRADE --problem ''                                  | it is empty
          GRADE --time-limit 2f                               | --time-limit must be a number of seconds
          GRADE --memory-limit 1.5                            | --memory-limit must be a whole number
          GRADE --time-limit 1 --time-limit 2                 | only once
          GRADE --all-cases --all-cases                       | only once
          GRADE --compare tokens --checker @a.py              | --compare cannot go with a checker
          """)
  void isRefused(String call, String words) {
    run(call).refused(words);
  }

  @ParameterizedTest
  @CsvSource({
    "check @sum 1 @out, --only, outputs",
    "verify @sum, --only, programs",
    "stress @subs --cases @pots, --public-column, room",
    "bench @subs --cases @pots, --public-column, room",
    "init @subs --cases @sum --out @jury.yaml, --submissions, @subs"
  })
  void anOptionThatACommandNeverUsesIsNotOffered(String call, String option, String value) {
    run(call + " " + option + " " + value).refused("Unknown option", option);
    assertThat(run(call.split(" ", -1)[0] + " --help").exited(0).out()).doesNotContain(option);
  }

  @Test
  void flagsOfAComparisonMayNotContradictEachOther() {
    work.jury("verify", "@sum", "--validator-args", "ignore_case case_sensitive")
        .refused("both ignore_case and case_sensitive");
  }

  @Test
  void theOutputLimitHoldsForABuiltInProblem() {
    work.write("out", Workspace.POTS_ANSWER + " ".repeat(1 << 20));
    run("check pots @in @out").exited(0);
    assertThat(run("check pots @in @out --output-limit 1").exited(1).out()).startsWith("OLE");
  }

  @Test
  void initKeepsWhatALanguagesFileMeansWhereverItWrites() {
    work.write("more.yaml", "cpp: {shortcut: , tool: bin/g++, mounts: [lib, /opt]}");
    work.write("deep/.keep", "");
    run("init @subs --cases @sum --languages @more.yaml --out @deep/jury.yaml").exited(0);
    Path here = work.path("deep").relativize(Path.of("").toAbsolutePath());
    assertThat(work.read("deep/jury.yaml"))
        .contains(
            "cpp: {shortcut: null, tool: \"./%s/bin/g++\", mounts: [\"./%s/lib\", \"/opt\"]}"
                .formatted(here, here));
  }

  @Test
  void initKeepsTheCheckerWhileItAsksAboutAGrader() {
    work.write("sum/grader.py", "");
    run("init @subs --cases @sum --checker @a.py --checker-protocol cms --out @jury.yaml")
        .exited(0);
    assertThat(work.read("jury.yaml"))
        .contains("\n    checker: {source: a.py, protocol: cms}", "# include: sum/grader.py");
  }

  private Outcome run(String call) {
    return work.jury(
        Stream.of(call.replace("GRADE", "grade @subs --cases @sum --report @r.json").split(" "))
            .map(word -> word.equals("''") ? "" : word)
            .toArray(String[]::new));
  }
}
