package jury.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.config.Values;
import jury.contest.Contest;
import jury.language.Language;
import jury.problem.LanguageRules;
import jury.problem.Problem;
import jury.testing.Needs;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A format brings its judge's macros, language ids, time factors and rule for memory. */
class LanguageRulesTest {
  private final Workspace work;
  private final Sums sums;

  LanguageRulesTest(@TempDir Path root) {
    work = new Workspace(root);
    sums = new Sums(work).contestFile();
    work.write("subs/ann/sum.c", Sums.RIGHT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          icpc  |                                    | cpp    | [ONLINE_JUDGE] x1.0
          icpc  |                                    | rust   | [ONLINE_JUDGE, online_judge] x1.0
          cms   |                                    | cpp    | [EVAL] x1.0
          cms   |                                    | pascal | [EVAL] x1.0
          cms   |                                    | java   | [eval] x1.0
          cms   |                                    | csharp | [] x1.0
          lemon |                                    | pascal | [] x1.0 globals
          dmoj  |                                    | c      | [ONLINE_JUDGE] x1.0 globals
          dmoj  |                                    | java   | [] x1.0
          hydro |                                    | c      | [] x1.0
          hydro |                                    | cpp    | [] x1.0 globals
          hydro |                                    | kotlin | [] x2.0
          hydro | time_limit_rate: {java: 1}         | java   | [] x1.0
          hydro | time_limit_rate: {cc.cc14o2: 1.5}  | cpp    | [] x1.5 globals
          """)
  void eachFormatHasItsJudgesRules(String format, String setting, String id, String expected) {
    write(format, setting == null ? "" : setting);
    try (Contest contest = Contest.fromFolders(null, work.path("cases"), Values.NONE)) {
      Problem problem = contest.loadProblems(warning -> {}).get(0);
      Language language =
          contest.languages().all().stream()
              .filter(each -> each.id().equals(id))
              .findFirst()
              .orElseThrow();
      LanguageRules rules = contest.languages().rulesFor(language, problem.programRules());
      assertThat(
              rules.macros()
                  + " x"
                  + rules.timeFactor()
                  + (rules.globalsCountAsMemory() ? " globals" : ""))
          .isEqualTo(expected);
      Problem usual =
          problem.withProgramRules(problem.programRules().withLanguageRules(LanguageRules.USUAL));
      assertThat(Fingerprint.of(problem).equals(Fingerprint.of(usual)))
          .isEqualTo(format.equals("icpc"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          icpc  | languages: [python3numpy, cgmp, cppgmp, javaalgs4]          | c, cpp, java, python3
          icpc  | languages: [haskell, rust]                                  | rust
          hydro | langs: [py3, cc.cc14o2, kt.jvm, pas, rs, cs, js]            | cpp, csharp, javascript, kotlin, pascal, python3, rust
          hydro | langs: [py.pypy3]                                           | pypy3, python3
          cms   | languages: [C11 / gcc, C++17 / g++, Python 3 / CPython]     | c, cpp, python3
          cms   | languages: ["C# / Mono", Java / JDK, Pascal / fpc, Rust]    | csharp, java, pascal, rust
          cms   | languages: [cpp, pas]                                       | cpp, pascal
          """)
  void aJudgesIdsAllowTheirLanguages(String format, String setting, String allowed) {
    write(format, setting);
    assertThat(sums.grade("--dry-run").exited(0).out()).contains("; only " + allowed + ";");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          icpc  | languages: [python2, c]               | has python2
          icpc  | languages: [c++]                      | has c++
          icpc  | languages: [haskell]                  | only haskell
          hydro | langs: [py.py2, c]                    | has py.py2
          hydro | langs: [luogu.cxx/14]                 | has luogu.cxx/14
          cms   | languages: [Python 2 / CPython]       | has Python 2 / CPython
          """)
  void anIdThatCannotBeFollowedIsRefusedByName(String format, String setting, String words) {
    write(format, setting);
    sums.grade("--dry-run").refused(words, "languages: [c, cpp]");
    sums.contestFile("languages: [c]").grade("--dry-run").exited(0);
  }

  @Test
  void anIdStandsForTheLanguageThatTheOrganizerGivesItsFiles() {
    write("hydro", "langs: [hs, c]");
    assertThat(sums.grade("--dry-run").exited(0).err()).contains("allows hs");
    languages("haskell: {extensions: [hs], tool: runghc, run: '{tool} {entry}'}");
    assertThat(sums.grade("--dry-run").exited(0).out()).contains("; only c, haskell;");
  }

  @Test
  void theOrganizersTimeFactorTakesThePlaceOfTheJudges() {
    write("hydro", "");
    languages("java: {time_factor: 3}");
    assertThat(sums.grade("--dry-run").exited(0).out())
        .contains("Java gets 3 times the time limit.", "Kotlin gets 2 times the time limit.");
  }

  @Test
  void macrosThatCannotTakeEffectAreRefused() {
    write("icpc", "");
    languages("python3: {macros: [EVAL]}");
    sums.grade("--dry-run").refused("macros has no effect");
    languages("c: {macros: [-DEVAL]}");
    sums.grade("--dry-run").refused("macros must hold names");
  }

  @Test
  void macrosReachProgramsAndTheCacheTellsThemApart() {
    Needs.sandbox("javac", "fpc");
    work.write(
        "subs/ann/sum.c",
        "#if defined EVAL && !defined ONLINE_JUDGE\n" + Sums.RIGHT + "\n#else\nmain() {}\n#endif");
    work.write("subs/bob/sum.pas", "begin {$ifdef EVAL} write(2) {$endif} end.");
    work.write(
        "subs/cho/Sum.java",
        "class Sum { public static void main(String[] x) { if (Boolean.getBoolean(\"eval\")) System.out.print(2); } }");
    write("cms", "");
    assertThat(sums.outcomes().values()).containsOnly("100 AC");
    languages("c: {macros: [EVAL, ONLINE_JUDGE]}, pascal: {macros: []}, java: {macros: [other]}");
    assertThat(sums.outcomes().values()).containsOnly("0 WA");
  }

  @Test
  void untouchedGlobalsCountWhereTheJudgeCountsThem() {
    Needs.sandbox();
    String uses = Sums.RIGHT.replace("a + b", "a + b + unused[a]++");
    work.write("subs/ann/sum.c", "char unused[100 << 20];" + uses);
    work.write("subs/bob/sum.c", "char unused[60 << 20];" + uses);
    write("lemon", "");
    assertThat(sums.outcomes()).isEqualTo(Map.of("ann", "50 AC MLE", "bob", "100 AC AC"));
    assertThat(work.report().results("ann").get(1).path("message").asText())
        .contains("101 MiB", "even if unused", "64 MiB");
  }

  @Test
  void aPromisedLibraryThatIsMissingIsTheJudgesMatter() {
    Needs.sandbox("javac", "python3");
    write("icpc", "languages: [python3numpy, javaalgs4, c]");
    languages("python3: {run: '{tool} -S {out}/{entry}'}");
    work.write("subs/bob/sum.py", "import numpy");
    work.write("subs/cho/sum.py", "import nonesuch");
    work.write("subs/dan/Sum.java", "import edu.princeton.cs.algs4.*; class Sum {}");
    sums.grade().exited(3);
    assertThat(work.report().firstVerdicts())
        .isEqualTo(
            Map.of(
                "ann", "AC",
                "bob", "JE no_toolchain",
                "cho", "RTE exit_code",
                "dan", "JE no_toolchain"));
  }

  @Test
  void whatAProblemSaysOfPythonHoldsForTheFilesThatPyPyIsGiven() {
    Needs.sandbox("pypy3");
    write("icpc", "languages: [python3numpy]");
    work.write("cases/sum/include/python3numpy/__main__.py", "import sum\nprint(sum.add(1, 1))");
    work.write("subs/bob/SUM.PY", "def add(a, b): return a + b");
    languages("pypy3: {extensions: [py]}");
    assertThat(sums.outcomes()).isEqualTo(Map.of("ann", "0 CE", "bob", "100 AC"));
    assertThat(work.report().contestant("bob").at("/problems/0/program/language").asText())
        .isEqualTo("pypy3");
  }

  private void languages(String entries) {
    sums.contestFile();
    work.write("jury.yaml", work.read("jury.yaml") + "languages: {" + entries + "}\n");
  }

  /** Writes the problem in a format, with one more line of settings. */
  private void write(String format, String setting) {
    switch (format) {
      case "icpc" -> {
        sums.cases("cases/sum/data/secret", 1);
        work.write(
            "cases/sum/problem.yaml",
            "problem_format_version: 2025-09\nname: Sum\nlimits: {time_limit: 5}\n" + setting);
      }
      case "cms" -> {
        work.write("cases/contest.yaml", "tasks: [sum]\n" + setting);
        work.write("cases/sum/task.yaml", "{name: sum, time_limit: 5, infile: '', outfile: ''}");
        work.write("cases/sum/input/input0.txt", "1 1");
        work.write("cases/sum/output/output0.txt", "2");
      }
      case "lemon" -> {
        sums.cases("cases/sum/data", 2);
        List<String> cases =
            Stream.of(1, 2)
                .map(
                    number ->
                        """
                        {"fullScore": 50, "timeLimit": 5000, "memoryLimit": %d,
                         "inputFiles": ["%d.in"], "outputFiles": ["%d.ans"]}"""
                            .formatted(128 / number, number, number))
                .toList();
        work.write(
            "cases/sum/round.cdf",
            """
            {"version": "1.0", "contestTitle": "Round", "tasks": [{"problemTitle": "sum",
             "sourceFileName": "sum", "taskType": 0, "comparisonMode": 1, "standardInputCheck": true,
             "standardOutputCheck": true, "testCases": %s}]}"""
                .formatted(cases));
      }
      case "dmoj" -> {
        sums.cases("cases/sum", 1);
        work.write(
            "cases/sum/init.yml", "time_limit: 5\ntest_cases: [{in: 1.in, out: 1.ans, points: 1}]");
      }
      default -> {
        sums.cases("cases/sum", 1);
        work.write("cases/sum/config.yaml", "time: 5s\n" + setting);
      }
    }
  }
}
