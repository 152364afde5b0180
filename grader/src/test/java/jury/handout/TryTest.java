package jury.handout;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Packages;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TryTest {
  private static final String CHECKER =
      "import sys\nsys.exit(42 if sys.stdin.read().lower().startswith('yes') else 43)\n";
  private static final String INTERACTOR =
      "import sys\nprint(1, flush=True)\nsys.exit(42 if 'Yes' in sys.stdin.readline() else 43)\n";
  private static final List<String> OUTPUTS =
      List.of("Yes 1.5", "yes 1.5", "Yes  1.5", "Yes\\n1.5", "Yes 1.501", "Yes 1.5 ", "No");
  private static final List<String> PROGRAMS =
      List.of(
          "print('%s')",
          "print('%s')",
          "open('out.txt', 'w').write('%s\\n')",
          "open('in.txt'); print('%s')",
          "print('%s' + ' ' * (2 << 20))",
          "room = b'x' * (80 << 20); print('%s')",
          "import os; print(os.environ.get('MOOD', '%s'))");

  private final Workspace work;

  TryTest(@TempDir Path root) {
    work = new Workspace(root);
    work.write("data/sample/1.in", "1\n");
    work.write("data/sample/1.ans", "Yes 1.5\n");
    work.write("data/hidden7.in", "777\n");
    work.write("data/hidden7.ans", "Yes 777\n");
    work.write("judge/check.py", CHECKER);
    work.write("judge/talk.py", INTERACTOR);
    work.write("judge/relay.py", "import sys\nopen(sys.argv[2], 'w').write(sys.stdin.read())\n");
    work.write(
        "judge/twice.py",
        """
        import sys
        if open(sys.argv[1]).read() == '2': sys.exit(42 if 'Yes' in sys.stdin.read() else 43)
        open(sys.argv[3] + '/nextpass.in', 'w').write('2')
        sys.exit(42)
        """);
    work.write("judge/solution.py", "print('the secret method')");
    work.write("grader/main.py", "print('Yes 1.5')  # the driver\n");
  }

  /** One random contest with many problems, so that one grading does for all. */
  @Test
  void givesEachSampleTheJudgesVerdictOrSaysThatItCannot() {
    Needs.sandbox("python3");
    Random random = new Random(26);
    int count = 40;
    List<String> rules = new ArrayList<>();
    StringBuilder contest = new StringBuilder("submissions: subs\nlayout: '{contestant}'\n");
    contest.append("languages: {python3: {environment: [MOOD=No]}}\nproblems:\n");
    for (int number = 0; number < count; number++) {
      String id = "task" + number;
      rules.add(String.join(", ", randomProblem(id, random)));
      contest.append("  " + id + ": {" + rules.get(number) + "}\n");
    }
    work.write("jury.yaml", contest.toString());
    work.jury("grade", "@jury.yaml", "--all-cases", "--report", "@report.json").exited(0);
    handOut();
    String[] tried = tryIt("subs/ann").out().split("== ", -1);

    List<JsonNode> samples =
        work.report().results("ann").stream()
            .filter(result -> result.get("case").asText().equals("sample/1"))
            .toList();
    assertThat(samples).hasSize(count);
    int judged = 0;
    Set<String> verdicts = new TreeSet<>();
    for (int number = 0; number < count; number++) {
      String section = tried[number + 1];
      if (section.contains("cannot judge")) {
        assertThat(rules.get(number)).as(section).contains("source:").doesNotContain("hand_out");
      } else {
        String graded = samples.get(number).get("verdict").asText();
        Matcher verdict = Pattern.compile("(?m)^(?:sample/1: )?([A-Z]{2,})\\b").matcher(section);
        assertThat(verdict.find()).as(section).isTrue();
        assertThat(verdict.group(1)).as("%s%n%s", rules.get(number), section).isEqualTo(graded);
        verdicts.add(verdict.group(1));
        judged++;
      }
    }
    assertThat(judged).isBetween(count * 3 / 4, count - 1);
    assertThat(contest).contains("passes", "relay.py", "include", "takes: outputs");
    assertThat(verdicts).contains("AC", "WA", "RTE", "CE");
  }

  /** Writes the hand-in for a problem, and returns its keys. */
  private List<String> randomProblem(String id, Random random) {
    List<String> keys = new ArrayList<>();
    String output = pick(random, OUTPUTS);
    if (random.nextInt(3) == 0) {
      String flags =
          pick(
              random,
              List.of("", "case_sensitive", "space_change_sensitive", "float_tolerance 0.01"));
      work.write(id + "/problem.yaml", "validator_flags: '" + flags + "'\n");
      for (String file : List.of("sample/1", "secret/2")) {
        work.write(id + "/data/" + file + ".in", "1\n");
        work.write(id + "/data/" + file + ".ans", "Yes 1.5\n");
      }
      keys.add("folder: " + id + ", time: 5");
    } else {
      keys.add("folder: data, time: 5");
    }
    String judging =
        pick(
            random,
            List.of(
                "",
                "compare: lines",
                "compare: exact",
                "ignore_case: true",
                "tolerance: 0.01",
                "compare: lines, relative_tolerance: 1e-4",
                "checker: {source: judge/check.py, protocol: icpc}",
                "checker: {source: judge/check.py, protocol: icpc}, hand_out: checker",
                "interactor: {source: judge/talk.py, protocol: icpc}",
                "interactor: {source: judge/talk.py, protocol: icpc}, hand_out: interactor",
                "interactor: {source: judge/relay.py, protocol: testlib}, compare: lines, hand_out: interactor",
                "passes: 2, checker: {source: judge/twice.py, protocol: icpc}, hand_out: checker",
                "include: grader, hand_out: grader"));
    keys.add(judging);
    boolean batch = !judging.matches("(interactor|passes|include).*");
    if (batch && random.nextInt(4) == 0) {
      keys.add("takes: outputs");
      for (String name : List.of("1", "2", "hidden7")) {
        work.write("subs/ann/" + id + "/" + name + ".out", output.replace("\\n", "\n") + "\n");
      }
    } else {
      keys.add("takes: programs");
      keys.add(
          pick(
              random,
              List.of(
                  "", "", "memory: 48", "output: 1", "languages: [python3]", "languages: [c]")));
      if (batch) {
        keys.add(
            pick(
                random,
                List.of("", "", "io: stdio", "io: {input: in.txt}", "io: {output: out.txt}")));
      }
      work.write("subs/ann/" + id + ".py", pick(random, PROGRAMS).formatted(output));
    }
    keys.removeIf(String::isEmpty);
    return keys;
  }

  private static String pick(Random random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  @Test
  void nothingSecretGoesOutAndNoCommandComparesInACheckersPlace() {
    work.write("roster.csv", "id\nzelda\n");
    work.write("subs/zelda/1.out", "Yes 1.5\n");
    work.write("subs/zelda/hidden7.out", "");
    work.write(
        "jury.yaml",
        """
        submissions: subs
        roster: roster.csv
        adjustments: [{contestant: zelda, add: 1, why: mercy}]
        languages: {python3: {tool: /home/setter/python3, environment: [PYTHONPATH=/home/setter/lib]}}
        problems:
          p: {folder: data, checker: {source: judge/check.py, protocol: icpc}, solution: judge/solution.py}
          q: {folder: data, include: grader, time: 2.5, memory: 99}
        """);
    handOut();
    assertThat(work.files("public").toString())
        .contains("q: 2.5 s of CPU time, 99 MiB of memory")
        .doesNotContain("zelda", "mercy", "setter", "777", "hidden7", "sys.exit", "the driver")
        .doesNotContain("secret method", work.root().toString());
    for (String cases : List.of("@public", "@public/p")) {
      work.jury("grade", "@subs", "--cases", cases, "--only", "outputs").refused("jury try");
    }
    work.jury("check", "@public/p", "1", "@subs/zelda/1.out").refused("jury try");

    work.write("mine/p.py", "print('Yes 1.5')");
    work.write("mine/q.py", "print('Yes 1.5')");
    assertThat(tryIt("mine").exited(0).out())
        .contains("cannot judge: the settings of python3 name files that only the judge has")
        .contains("cannot judge: the grader is not in the handout", "0 samples passed");
  }

  @Test
  void aCheckerOrGraderGoesOutOnRequestWithoutItsNeighbours() {
    Needs.sandbox("python3");
    work.write("judge/check.py", "import helper\n" + CHECKER);
    work.write("judge/helper.py", "");
    work.write(
        "jury.yaml",
        "problems: {p: {folder: data, checker: {source: judge/check.py, protocol: icpc}, include: grader, hand_out: [checker, grader]}}");
    handOut();
    assertThat(work.files("public").toString()).doesNotContain("secret method", "talk.py");
    work.write("p.py", "print('No')");
    assertThat(tryIt("p.py").exited(0).out()).contains("sample/1: AC");

    work.write("jury.yaml", "problems: {p: {folder: data, hand_out: checker}}");
    work.jury("handout", "@jury.yaml", "--out", "@again").refused("line 1", "has no checker");
  }

  @Test
  void aSampleThatIsShownInAnothersPlaceIsNotJudged() {
    new Packages(work)
        .create(Packages.MODERN, "sample/1", "secret/500")
        .file("data/sample/1.ans.download", "shown\n");
    work.jury("handout", "@cases", "--out", "@public", "--only", "outputs").exited(0);
    work.write("mine/1.out", "shown\n");
    work.write("mine/500.out", "");
    assertThat(tryIt("mine").exited(0).out())
        .contains("cannot judge: the judge uses another answer", "500.out is EMPTY");
  }

  @Test
  void theFilesAreCheckedWhereNoProgramCanRun() {
    work.write(
        "jury.yaml",
        "languages: {c: {tool: no-such-compiler}}\nproblems: {p: {folder: data}, q: {folder: data}}");
    handOut();
    work.write("mine/p.c", "abc");
    assertThat(tryIt("mine").exited(0).out())
        .contains("p.c, 3 bytes, SHA-256 ba7816bf8f01cfea", "cannot judge", "Nothing to grade");
    work.write("mine/q.c.txt", "abc");
    assertThat(tryIt("mine").exited(1).out())
        .contains("q.c.txt is not graded, since it ends in .txt");
    assertThat(work.files("mine")).containsOnlyKeys("p.c", "q.c.txt");
  }

  @Test
  void aHandoutOfOneProblemAmongSeveralTakesOnlyWorkThatNamesIt() {
    work.write(
        "jury.yaml",
        "problems: {p: {folder: data}, q: {folder: data, takes: outputs}, next-week: {folder: data}}");
    work.jury("handout", "@jury.yaml", "--out", "@public", "--problem", "p").exited(0);
    assertThat(work.files("public").toString()).doesNotContain("next-week");
    work.write("mine/main.py", "print('Yes 1.5')");
    assertThat(tryIt("mine").exited(1).out()).contains("main.py is a program for no known problem");

    work.jury("handout", "@jury.yaml", "--out", "@q", "--problem", "q").exited(0);
    work.write("loose/1.out", "Yes 1.5\n");
    assertThat(work.jury("try", "@loose", "--contest", "@q/jury.yaml").exited(1).out())
        .contains("put it in a folder q");
    work.write("filed/q/1.out", "Yes 1.5\n");
    assertThat(work.jury("try", "@filed", "--contest", "@q/jury.yaml").exited(0).out())
        .contains("sample/1: AC", "No usable output for hidden7");
  }

  @Test
  void warnsOfUndefinedBehaviourEvenIfTheSamplesPass() {
    Needs.sandbox();
    work.write("jury.yaml", "problems: {p: {folder: data}}");
    handOut();
    work.write(
        "p.c",
        "#include <stdio.h>\nint say() { puts(\"Yes 1.5\"); }\nint main() { return say() == 12345; }");
    assertThat(tryIt("p.c").exited(0).out()).contains("sample/1: AC", "may yet fail", "p.c:2:");
  }

  private void handOut() {
    work.jury("handout", "@jury.yaml", "--out", "@public").exited(0);
  }

  private Outcome tryIt(String files) {
    return work.jury("try", "@" + files, "--contest", "@public/jury.yaml");
  }
}
