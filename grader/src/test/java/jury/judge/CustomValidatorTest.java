package jury.judge;

import static jury.testing.Packages.MODERN;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import jury.testing.Needs;
import jury.testing.Packages;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CustomValidatorTest {
  /** Does what the output tells it to: "EXIT FILE TEXT" writes a feedback file and exits. */
  private static final String OBEDIENT =
      """
      #include <stdio.h>
      int main(int count, char **words) {
        char file[99], text[99], path[200];
        int code;
        int given = scanf("%d %s %s", &code, file, text);
        sprintf(path, "%s%s", words[3], file);
        if (given == 3) fputs(count > 4 ? words[4] : text, fopen(path, "w"));
        while (code == 99) {}
        return code == 98 ? *(volatile int *)0 : code;
      }
      """;

  private final Workspace work;
  private final Packages problem;

  CustomValidatorTest(@TempDir Path root) {
    Needs.sandbox();
    work = new Workspace(root);
    problem = new Packages(work);
  }

  @Test
  void readsExitCodesMessagesAndScores() {
    problem
        .create(MODERN + "type: scoring\nlimits: {validation_time: 0.2}", "secret/1")
        .file("output_validator/v.c", OBEDIENT);
    Map<String, String> expected =
        Map.of(
            "42",
            "100 AC",
            "43 judgemessage.txt because",
            "0 WA",
            "42 score.txt 12.5",
            "12.5 PARTIAL",
            "42 score_multiplier.txt .25",
            "25 PARTIAL",
            "0",
            "0 JE",
            "98",
            "0 JE",
            "99",
            "0 JE",
            "42 score.txt 101",
            "0 JE",
            "42 score.txt nan",
            "0 JE",
            "43 score.txt 1",
            "0 JE");
    expected.keySet().forEach(order -> work.write("subs/" + order + "/1.out", order));
    work.withOwnCache().grade().exited(3);
    expected.forEach(
        (order, outcome) -> assertThat(problem.outcome(order)).as(order).isEqualTo(outcome));
    assertThat(work.report().message("43 judgemessage.txt because", "1")).isEqualTo("because");
    assertThat(work.files("cache/jury/programs"))
        .as("the build, and the runs that exited with 42 or 43")
        .hasSize(8);
  }

  @Test
  void aForbiddenScoreFileNamesTheKeyToSet() {
    problem.create("validation: custom", "secret/1").file("output_validators/a/v.c", OBEDIENT);
    work.write("subs/team/1.out", "42 score.txt 1");
    assertThat(work.grade().exited(3).err())
        .contains("validation: custom score", "score_aggregation");
  }

  @Test
  void legacyValidatorsGetFlagsAndMustAllAccept() {
    problem
        .create("type: scoring\nvalidation: custom score\nvalidator_flags: -7", "secret/1")
        .file("output_validators/a/v.c", OBEDIENT);
    work.write("subs/team/1.out", "42 score.txt flag");
    work.write("subs/silent/1.out", "42");
    work.grade().exited(3);
    assertThat(Stream.of("team", "silent").map(problem::outcome)).containsExactly("-7 AC", "0 JE");
    problem.file("output_validators/b.c", "main() { return 43; }");
    work.grade().exited(3);
    assertThat(problem.outcome("team")).as("a changed validator rejudges").isEqualTo("0 WA");
  }

  @Test
  void buildAndRunScriptsWorkAndAreConfined() {
    problem
        .create(MODERN, "secret/1")
        .handIn("right", "+")
        .handIn("wrong", "-")
        .file("output_validator/build", "#!/bin/sh\ngcc -w -o same same.c\n")
        .file(
            "output_validator/same.c", "main(int n, char **v) { return atoi(v[1]) != atoi(v[2]); }")
        .file(
            "output_validator/run",
            "#!/bin/sh\ntest -e "
                + work.path("subs")
                + " && exit 1\n\"${0%/*}/same\" \"$(cat)\" \"$(cat \"$2\")\" && exit 42\nexit 43\n");
    work.grade().exited(0);
    assertThat(Stream.of("right", "wrong").map(problem::outcome)).containsExactly("100 AC", "0 WA");
  }

  @Test
  void aBuildScriptMayMakeTheRunFile() {
    problem
        .create(MODERN, "secret/1")
        .handIn("team", "+")
        .file("output_validator/build", "#!/bin/sh\ngcc -w -o run v.c\n")
        .file("output_validator/v.c", "main() { return 42; }");
    work.grade("--fail-on-reject").exited(0);
  }

  @Test
  void aValidatorThatDoesNotCompileStopsTheGradingBeforeItStarts() {
    problem
        .create(MODERN, "secret/1")
        .handIn("team", "+")
        .file("output_validator/v.c", "nonsense nonsense");
    work.grade().refused("output_validator does not compile");
  }
}
