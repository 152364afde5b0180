package jury.intake;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jury.testing.Report;
import jury.testing.Workspace;
import jury.testing.Zip;
import jury.text.Text;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
  private final Workspace work;

  LayoutTest(@TempDir Path root) {
    work = new Workspace(root).withCases();
  }

  /** Each layout gives its contestants the right output for ttwo-001, as a folder and as a zip. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a/ttwo/ttwo-001.out;b/x/y/z/ttwo-001.out                      | a;b
      ttwo/a/ttwo-001.out;ttwo/b/ttwo-001.out;pots/a/pots-001.out   | a;b
      ttwo/a/ttwo-001.out                                           | a
      a/output_ttwo-001.txt;b/TTWO-001.OUT;c/ttwo-001.out.txt       | a;b;c
      a/ttwo-001.ans;b/pots/ttwo-001.out                            | a;b
      export/a/ttwo-001.out;export/b/ttwo-001.out;README.txt        | a;b
      x/y/ttwo/a/ttwo-001.out;x/y/ttwo/b/ttwo-001.out               | a;b
      a/ttwo/ttwo-001.out;a/pots/pots-001.out                       | a
      a/ttwo-outputs/ttwo-001.out;a/pots-outputs/pots-001.out;b/ttwo-001.out | a;b
      a/day1/ttwo-001.out;a/day2/pots-001.out;b/ttwo-001.out        | a;b
      pots/ttwo-001.out;b/ttwo-001.out;c/ttwo-001.out               | b;c;pots
      a/run/ttwo-001.out;__MACOSX/a/._x                             | a
      all/a/ttwo-001.out;all/b/ttwo-001.out;all/c/ttwo-001.out;all/pots-001.out;old/x;public/pots-000.ans | a;b;c
      ttwo/a/ttwo-001.out;ttwo/b/ttwo-001.out;c/ttwo-001.out;rules/x.pdf | a;b;c
      A-pots/a/pots-001.out;B-ttwo/a/ttwo-001.out;B-ttwo/b/ttwo-001.out | a;b
      pots/Ann/pots-001.out;ttwo/ann/ttwo-001.out                   | Ann
      all/a/ttwo-001.out;all/b/ttwo-001.out;all/c/ttwo-001.out;all.zip;scripts/get.py | a;b;c
      ttwo-001.out;pots-001.out                                     | subs
      ttwo/ttwo-001.out;pots/secret/pots-001.out                    | subs
      a/ttwo-001.out;b/ttwo-001.out;pots-001.out                    | a;b
      Jo Li_7_assignsubmission_file/ttwo-001.out                    | Jo Li
      Jo_7_assignsubmission_file_/ttwo-001.out;Jo_8_assignsubmission_file_ttwo-001.out | Jo (7);Jo (8)
      队伍一/ttwo-001.out;队伍二/ttwo-001.out                          | 队伍一;队伍二
      """)
  void findsTheContestants(String files, String contestants) {
    Zip zip = new Zip();
    for (String file : Text.split(files, ';')) {
      work.write("subs/" + file, "49");
      zip.add(file, "49");
    }
    work.grade().exited(0);
    assertThat(work.report().names()).isEqualTo(Text.split(contestants, ';'));
    assertThat(work.report().names())
        .allMatch(name -> work.report().verdict(name, "ttwo-001").equals("AC"));
    work.write("subs.zip", zip.bytes());
    work.jury("grade", "@subs.zip", "--cases", "@cases", "--report", "@zipped.json").exited(0);
    assertThat(work.read("zipped.json")).isEqualTo(work.read("report.json"));
  }

  @Test
  void opensZipsOfEveryMake() {
    work.write("subs/plain.zip", new Zip().add("plain/ttwo-001.out", "49").bytes());
    work.write(
        "subs/inside/work.ZIP",
        new Zip().add("again.zip", new Zip().add("./ttwo-001.out", "49").bytes()).bytes());
    work.write("subs/backslashes.zip", new Zip().add("ttwo\\ttwo-001.out", "49").bytes());
    work.write(
        "subs/gbk.zip",
        new Zip().with(zip -> zip.setEncoding("GBK")).add("答案/ttwo-001.out", "49").bytes());
    work.write(
        "subs/wide.zip",
        new Zip().with(zip -> zip.setUseZip64(Zip64Mode.Always)).add("ttwo-001.out", "49").bytes());
    work.grade().exited(0);
    assertThat(work.report().names()).hasSize(5).allMatch(name -> work.report().score(name) == 100);
  }

  @Test
  void keepsNamesInOldEncodingsDistinct() {
    for (boolean withUnicode : List.of(true, false)) {
      work.write(
          "subs/export.zip",
          new Zip()
              .with(zip -> zip.setEncoding("GBK"))
              .with(
                  zip ->
                      zip.setCreateUnicodeExtraFields(
                          withUnicode
                              ? ZipArchiveOutputStream.UnicodeExtraFieldPolicy.ALWAYS
                              : ZipArchiveOutputStream.UnicodeExtraFieldPolicy.NEVER))
              .add("三/ttwo-001.out", "49")
              .add("二/ttwo-001.out", "49")
              .bytes());
      work.grade().exited(0);
      assertThat(work.report().names())
          .isEqualTo(withUnicode ? List.of("三", "二") : List.of("%B6%FE", "%C8%FD"));
    }
  }

  @Test
  void aTeamThatHandedInNothingIsOnTheBoard() throws IOException {
    work.write("subs/a/ttwo-001.out", "49");
    work.write("subs/c.tar.gz", "");
    Files.createDirectory(work.path("subs/b"));
    work.grade().exited(0);
    assertThat(work.report().message("c", "ttwo-001")).contains("only zips are opened");
    assertThat(work.report().results("b"))
        .hasSize(4)
        .allMatch(result -> result.get("verdict").asText().equals("MISSING"));
  }

  @Test
  void theCasesAndTheReportAreNobodysSubmission() {
    work.write("cases/ttwo/ttwo-001.ans", "49");
    work.write("a/ttwo-001.out", "49");
    for (int run = 0; run < 2; run++) {
      work.jury("grade", "@.", "--cases", "@cases", "--report", "@report.json").exited(0);
      assertThat(work.report().names()).containsExactly("a");
      assertThat(work.report().json().get("ignored")).isEmpty();
    }
  }

  @Test
  void anyPackagesDataIsOneContestantsOutputs() {
    work.write("copy/problem.yaml", "");
    work.write("copy/data/secret/ttwo-001.in", "");
    work.write("copy/data/secret/ttwo-001.ans", "49");
    work.jury("grade", "@copy/data", "--cases", "@cases", "--report", "@report.json").exited(0);
    assertThat(work.report().names()).containsExactly("data");
    assertThat(work.report().verdict("data", "ttwo-001")).isEqualTo("AC");
  }

  @Test
  void matchesTheLongestSuffixAndNamesWhatIsAmbiguous() {
    work.write("cases/pots/sample/1.in", "2 2 2");
    work.write("cases/pots/secret/1.in", "4 2 1");
    work.write("subs/a/pots/secret/1.out", "impossible");
    work.write("subs/b/pots/1.out", "impossible");
    work.write("subs/c/ttwo/secret/1.out", "impossible");
    work.grade().exited(0);
    assertThat(work.report().verdict("a", "secret/1")).isEqualTo("AC");
    assertThat(work.report().ignored("b"))
        .singleElement()
        .asString()
        .contains("pots/sample/1, pots/secret/1");
    assertThat(work.report().verdict("c", "secret/1")).isEqualTo("MISSING no_file");
  }

  @Test
  void ranksEndingsAndNeverChoosesBetweenEquals() {
    work.write("subs/a/ttwo-001.out", "49");
    work.write("subs/a/ttwo-001.txt", "1");
    work.write("subs/a/ttwo-001.in", "");
    work.write("subs/a/.DS_Store", "");
    work.write("subs/b/old/ttwo-001.out", "1");
    work.write("subs/b/new/ttwo-001.out", "49");
    work.write("subs/c/old/ttwo-001.out", "49\n");
    work.write("subs/c/new/ttwo-001.out", "\uFEFF49\r\n");
    work.grade("--layout", "{contestant}").exited(0);
    Report report = work.report();
    assertThat(report.ignored("a")).containsExactly("a/ttwo-001.txt: gives way to a/ttwo-001.out");
    assertThat(report.verdict("b", "ttwo-001")).isEqualTo("MISSING conflict");
    assertThat(report.message("b", "ttwo-001"))
        .contains("b/old/ttwo-001.out", "b/new/ttwo-001.out");
    assertThat(List.of(report.score("a"), report.score("c"))).containsOnly(100.0);
  }
}
