package jury.format.lemon;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import jury.storage.Scratch;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.testing.Zip;
import jury.text.Text;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LemonFormatTest {
  private static final String NEEDS_FIRST = "1_lemon_SUbtaskDEPENDENCE_fLAg";

  private final Workspace work;
  private final Map<String, Object> task =
      new HashMap<>(
          Map.of(
              "problemTitle",
              "求和",
              "sourceFileName",
              "sum",
              "taskType",
              1,
              "comparisonMode",
              1,
              "answerFileExtension",
              "res",
              "standardInputCheck",
              true,
              "standardOutputCheck",
              true));

  LemonFormatTest(@TempDir Path root) {
    work = new Workspace(root);
    new Sums(work).cases("round/data/sum", 3);
    task.put("testCases", List.of(testCase(30, 1000, 256, "1"), testCase(70, 1000, 256, "2", "3")));
  }

  @ParameterizedTest
  @CsvSource({
    "0, '1 2;3;', AC",
    "0, '1 2;3;;', AC",
    "0, '1 2;3', WA",
    "0, '1 2 ;3;', WA",
    "1, ' 1  2 ;3', AC",
    "1, '1;2;3;', WA",
    "3, '1.009 2 3', AC",
    "3, '1.02 2 3', WA"
  })
  void comparesInEachMode(int mode, String output, String verdict) {
    task.putAll(Map.of("comparisonMode", mode, "realPrecision", 2));
    work.write("round/data/sum/1.ans", "1 2\r\n3\r\n");
    work.write("round/source/ann/1.res", output.replace(';', '\n'));
    grade().exited(0);
    assertThat(work.report().verdict("ann", "1")).startsWith(verdict);
  }

  @Test
  void partialScoresAreWholeAndSatisfyDependents() {
    Needs.sandbox();
    task.putAll(
        Map.of(
            "comparisonMode",
            5,
            "specialJudge",
            "sum\\Judge.exe",
            "testCases",
            List.of(testCase(25, 1000, 256, "1"), testCase(75, 1000, 256, "2", "3", NEEDS_FIRST))));
    work.script("round/data/sum/judge.exe", "#!/bin/sh\necho ok >&2");
    Map.of("half", "0.5 1 0.9", "none", "0.01 1 1")
        .forEach(
            (name, shares) ->
                IntStream.range(0, 3)
                    .forEach(
                        at ->
                            work.write(
                                "round/source/" + name + "/" + (at + 1) + ".res",
                                Text.split(shares, ' ').get(at))));
    grade().refused("has no source beside it", "checker: {source: FILE");

    work.write(
        "round/data/sum/judge.c",
        "#include <stdio.h>\nint main(int c, char **v) { char s[9]; fscanf(fopen(v[2], \"r\"), \"%8s\", s); fprintf(stderr, \"points %s\", s); return 7; }");
    grade().exited(0);
    assertThat(work.report().scores()).isEqualTo(Map.of("half", 12.0 + 67, "none", 0.0));
  }

  @Test
  void eachCaseHasItsOwnLimitsUntilTheOrganizerStatesOne() {
    Needs.sandbox();
    task.putAll(
        Map.of(
            "taskType",
            0,
            "testCases",
            List.of(
                testCase(1, 50, 256, "1"),
                testCase(2, 3000, 16, "2"),
                testCase(4, 3000, 256, "3"))));
    work.write(
        "round/source/slow/sum.c",
        "#include <time.h>\n"
            + Sums.RIGHT.replace("long a", "while (clock() < CLOCKS_PER_SEC / 5); long a"));
    work.write(
        "round/source/large/sum.c",
        "volatile char m[32 << 20];"
            + Sums.RIGHT.replace(
                "long a", "for (int i = 0; i < sizeof m; i += 4096) m[i] = 1; long a"));
    assertThat(grade().exited(0).err()).contains("by case up to 3 s");
    assertThat(work.report().message("slow", "1")).contains("the limit is 0.05 s");
    assertThat(work.report().score("slow")).isEqualTo(6);
    assertThat(work.report().verdict("large", "2")).isEqualTo("MLE memory_limit");
    assertThat(work.report().verdict("large", "3")).isEqualTo("AC");

    grade("--time-limit", "2", "--memory-limit", "128").exited(0);
    assertThat(work.report().scores()).isEqualTo(Map.of("slow", 7.0, "large", 7.0));
  }

  @Test
  void onlyTheProgramInItsPlaceCountsAndItMustUseTheFiles() {
    Needs.sandbox();
    task.putAll(
        Map.of(
            "taskType",
            0,
            "subFolderCheck",
            true,
            "standardInputCheck",
            false,
            "inputFileName",
            "a.in",
            "compilerConfiguration",
            Map.of("gcc", "default", "python", "disable")));
    String right =
        "#include <stdio.h>\n"
            + Sums.RIGHT.replace("long a", "freopen(\"a.in\", \"r\", stdin); long a");
    work.write("round/source/placed/sum/sum.c", right);
    work.write("round/source/placed/sum.c", Sums.WRONG);
    work.write("round/source/astray/sum.c", right);
    work.write("round/source/misnamed/sum/main.c", right);
    work.write(
        "round/source/stream/sum/sum.c", Sums.RIGHT.replace("long a, b", "long a = 0, b = 0"));
    work.write("round/source/snake/sum/sum.py", "print(2)");
    Outcome graded = grade().exited(0);
    assertThat(graded.out() + graded.err())
        .contains("astray/sum.c is not graded, since the contest looks only for sum/sum.c");
    assertThat(work.report().firstVerdicts())
        .isEqualTo(
            Map.of(
                "placed",
                "AC",
                "astray",
                "MISSING no_file",
                "misnamed",
                "MISSING no_file",
                "stream",
                "WA wrong_token",
                "snake",
                "CE language_not_allowed"));

    work.jury("handout", "@round", "--out", "@out").exited(0);
    assertThat(work.read("out/README.txt")).contains("YOUR-TEAM/sum/sum.cpp");

    work.write("subs/astray/sum.c", right);
    work.jury("grade", "@subs", "--cases", "@round/round.cdf", "--report", "@report.json")
        .exited(0);
    assertThat(work.report().score("astray")).isEqualTo(100);
  }

  @Test
  void aGraderIsBuiltWithEachProgram() {
    Needs.sandbox("g++");
    task.putAll(
        Map.of(
            "taskType",
            2,
            "grader",
            "sum/g.cpp",
            "interactor",
            "sum/lib.h",
            "interactorName",
            "add.h"));
    work.write("round/data/sum/lib.h", "int add(int, int);");
    work.write(
        "round/data/sum/g.cpp",
        "#include <cstdio>\n#include \"add.h\"\nint main() { int a; scanf(\"%d\", &a); printf(\"%d\", add(a, a)); }");
    work.write(
        "round/source/ann/sum.cpp", "#include \"add.h\"\nint add(int a, int b) { return a + b; }");
    grade().exited(0);
    assertThat(work.report().score("ann")).isEqualTo(100);
  }

  @Test
  void theContestMayBeAFolderOrAZipAndInitKeepsItsHandIns() {
    work.write("round/source/ann/1.res", "2");
    work.write("round/source/bob/2.res", "4");
    grade().exited(0);
    assertThat(work.report().json().get("title").asText()).isEqualTo("模拟赛");
    Zip zip = new Zip();
    work.files("round").forEach((path, text) -> zip.add("day1/" + path, text));
    work.write("day1.zip", zip.bytes());
    work.jury("init", "@day1.zip", "--out", "@jury.yaml").exited(0);
    for (String given : List.of("@round", "@day1.zip", "@jury.yaml")) {
      work.jury("grade", given, "--report", "@report.json").exited(0);
      assertThat(work.report().scores()).as(given).isEqualTo(Map.of("ann", 30.0, "bob", 0.0));
    }
    work.write("round/old.cdf", "{}");
    work.jury("grade", "@round").refused("holds several contests");
    grade().exited(0);
    work.jury("verify", "@round/data/sum").refused("holds rules for the cases");
  }

  @Test
  void theOlderBinaryFormIsRead() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.write(ByteBuffer.allocate(14).putInt(0x20111127).array());
    try (DataOutputStream out = new DataOutputStream(new DeflaterOutputStream(file))) {
      for (Object field :
          List.of(
              "旧",
              1,
              "求和",
              "sum",
              "",
              "",
              true,
              true,
              0x101,
              1,
              "",
              3,
              -1,
              1,
              "gcc",
              "default",
              "out",
              1,
              45,
              1000,
              64,
              1,
              "sum/1.in",
              1,
              "sum/1.ans",
              0)) {
        if (field instanceof String text) {
          out.writeInt(2 * text.length());
          out.writeChars(text);
        } else if (field instanceof Boolean flag) {
          out.writeBoolean(flag);
        } else {
          out.writeInt((Integer) field);
        }
      }
    }
    Scratch.deleteTree(work.path("round/data"));
    new Sums(work).cases("round/data/sum", 1);
    work.write("round/source/ann/sum/1.out", "2");
    work.write("round/round.cdf", file.toByteArray());
    work.jury("grade", "@round/round.cdf", "--report", "@report.json").exited(0);
    assertThat(work.report().score("ann")).isEqualTo(45);

    work.write("round/round.cdf", Arrays.copyOf(file.toByteArray(), 40));
    work.jury("grade", "@round/round.cdf").refused("damaged or cut short");
  }

  @ParameterizedTest
  @CsvSource({
    "taskType, 3, communication task",
    "comparisonMode, 2, compare: tokens",
    "comparisonMode, 9, from 0 to 5",
    "bonus, 1, task sum: bonus is not a setting"
  })
  void refusesWhatItCannotFollow(String key, int value, String words) {
    task.put(key, value);
    work.write("round/source/ann/1.res", "2");
    grade().refused(words);
  }

  private static Map<String, Object> testCase(
      int points, int millis, int mebibytes, String... cases) {
    return Map.of(
        "fullScore",
        points,
        "timeLimit",
        millis,
        "memoryLimit",
        mebibytes,
        "inputFiles",
        Stream.of(cases)
            .map(name -> name.equals(NEEDS_FIRST) ? name : "sum/" + name + ".in")
            .toList(),
        "outputFiles",
        Stream.of(cases)
            .filter(name -> !name.equals(NEEDS_FIRST))
            .map(name -> "sum/" + name + ".ans")
            .toList());
  }

  private Outcome grade(String... options) {
    work.write(
        "round/round.cdf",
        Uncheck.get(
            () ->
                new ObjectMapper()
                    .writeValueAsBytes(Map.of("contestTitle", "模拟赛", "tasks", List.of(task)))));
    return work.jury(
        Stream.concat(
                Stream.of("grade", "@round/round.cdf", "--report", "@report.json"),
                Stream.of(options))
            .toArray(String[]::new));
  }
}
