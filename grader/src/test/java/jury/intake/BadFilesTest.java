package jury.intake;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.intake.files.ZipOpener;
import jury.testing.Report;
import jury.testing.Workspace;
import jury.testing.Zip;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever one contestant hands in, the run goes on and the honest one keeps their score. */
class BadFilesTest {
  private static final int CENTRAL_RECORD = 0x02014b50;

  private final Workspace work;

  BadFilesTest(@TempDir Path root) {
    work = new Workspace(root).withCases();
    work.write("subs/honest/ttwo-001.out", "49");
  }

  @Test
  void junkIsRejectedAndByteOrderMarksAreNot() {
    work.write("subs/junk/ttwo-001.out", new byte[] {(byte) 0xFF, 0, 1, 2});
    work.write("subs/huge/pots-001.out", "9223372036854775808");
    work.write("subs/le/ttwo-001.out", "\uFEFF49\r\n".getBytes(UTF_16LE));
    work.write("subs/be/ttwo-001.out", "\uFEFF49\r\n".getBytes(UTF_16BE));
    work.write("subs/at-limit/ttwo-001.out", "49" + " ".repeat((8 << 20) - 2));
    work.write("subs/past-limit/ttwo-001.out", "49" + " ".repeat((8 << 20) - 1));
    Report report = grade();
    assertThat(report.verdict("junk", "ttwo-001")).isEqualTo("WA malformed");
    assertThat(report.verdict("huge", "pots-001")).isEqualTo("WA count_mismatch");
    assertThat(report.verdict("past-limit", "ttwo-001")).isEqualTo("OLE output_limit");
    assertThat(Stream.of("le", "be", "at-limit").map(report::score)).containsOnly(100.0);
  }

  @Test
  void linksAndPipesAreNeverOpened() throws Exception {
    Files.createDirectories(work.path("subs/bad"));
    Files.createSymbolicLink(
        work.path("subs/bad/ttwo-001.out"), work.path("subs/honest/ttwo-001.out"));
    Files.createSymbolicLink(work.path("subs/bad/folder"), work.path("subs/honest"));
    assertThat(
            new ProcessBuilder("mkfifo", work.path("subs/bad/pots-001.out").toString())
                .start()
                .waitFor())
        .isZero();
    work.write(
        "subs/zipped.zip",
        new Zip().link("ttwo-001.out", "49").add("../honest/ttwo-001.out", "1").bytes());
    Report report = grade();
    assertThat(report.score("bad") + report.score("zipped")).isZero();
    assertThat(report.ignored("bad").toString())
        .contains("folder: is a link", "ttwo-001.out: is a link", "pots-001.out: is a pipe");
    assertThat(report.ignored("zipped").toString()).contains("is a link", "leads out of the zip");
  }

  @Test
  void badZipsAreNamedWithTheirCause() {
    byte[] good = new Zip().add("ttwo-001.out", "49").bytes();
    work.write("subs/cut.zip", Arrays.copyOf(good, good.length / 2));
    work.write("subs/locked.zip", patched(good, 8, 1));
    work.write("subs/flipped.zip", patched(good, 16, 0x55));
    work.write("subs/lying.zip", patched(good, 24, 3));
    byte[] deep = good;
    for (int level = 0; level < 3; level++) {
      deep = new Zip().add("inner.zip", deep).bytes();
    }
    work.write("subs/deep.zip", deep);
    Report report = grade();
    assertThat(report.ignored("cut").toString()).contains("cut short");
    assertThat(report.message("locked", "ttwo-001")).contains("encrypted");
    assertThat(report.verdict("flipped", "ttwo-001")).isEqualTo("MISSING bad_zip");
    assertThat(report.verdict("lying", "ttwo-001")).isEqualTo("MISSING bad_zip");
    assertThat(report.ignored("deep").toString()).contains("limit of 3 zips");
  }

  @Test
  void noDamageToAZipStopsTheRunOrBlamesTheJudge() {
    byte[] good =
        new Zip()
            .add("a/ttwo-001.out", "49")
            .add("b.zip", new Zip().add("pots-002.out", "impossible").bytes())
            .bytes();
    Random random = new Random(1);
    for (int team = 0; team < 1500; team++) {
      byte[] damaged = good.clone();
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        damaged[random.nextInt(damaged.length)] =
            (byte) (random.nextBoolean() ? -1 : random.nextInt());
      }
      work.write("subs/" + team + ".zip", damaged);
    }
    assertThat(grade().names()).hasSize(1501);
  }

  @Test
  void damageToTheOrganizersOwnZipIsNotTheContestantsFault() {
    work.write(
        "all.zip",
        patched(
            new Zip().add("a/ttwo-001.out", "49").add("b/ttwo-001.out", "49").bytes(), 16, 0x55));
    work.jury("grade", "@all.zip", "--cases", "@cases", "--report", "@report.json").exited(3);
    assertThat(work.report().verdict("a", "ttwo-001")).isEqualTo("JE unreadable");
    assertThat(work.report().score("b")).isEqualTo(100);
  }

  @Test
  void bombsAreRefusedWithinASmallHeap() throws Exception {
    work.write("subs/long.zip", patched(new Zip().add("ttwo-001.out", "49").bytes(), 27, 0x7F));
    work.write("subs/nested.zip", patched(new Zip().add("inner.zip", "").bytes(), 27, 0x7F));
    work.write(
        "subs/folders.zip", new Zip().add("a/".repeat(30_000) + "ttwo-001.out", "49").bytes());
    Zip many = new Zip().with(zip -> zip.setLevel(0));
    for (int entry = 0; entry <= ZipOpener.MAX_FILES; entry++) {
      many.add(entry + "/", "");
    }
    work.write("subs/many.zip", many.bytes());
    work.finish(work.process(Workspace.gradeArguments())).exited(0);
    Report report = work.report();
    assertThat(report.verdict("long", "ttwo-001")).isEqualTo("OLE output_limit");
    assertThat(report.ignored("nested").toString()).contains("256 MiB of zips");
    assertThat(report.ignored("folders").toString()).contains("32 folders");
    assertThat(report.ignored("many").toString()).contains("250000 zip entries");
  }

  @Test
  void namesCannotActOnTheTerminal() {
    work.write("subs/##[error]x/ttwo-001.out", "49");
    assertThat(work.grade().exited(0).out()).contains("[error]x").doesNotContain("##[");
    work.write("subs/\033[2J\nx\u202e/ttwo-001.out", "49");
    assertThat(work.grade().exited(0).out())
        .contains("\\x1B[2J\\x0Ax\\u{202E}")
        .doesNotContain("\033");
  }

  private Report grade() {
    work.grade().exited(0);
    assertThat(work.report().score("honest")).isEqualTo(100);
    return work.report();
  }

  /** The zip with bits flipped in one byte of its first central record. */
  private static byte[] patched(byte[] zip, int offset, int bits) {
    ByteBuffer bytes = ByteBuffer.wrap(zip.clone()).order(ByteOrder.LITTLE_ENDIAN);
    int record =
        IntStream.range(0, zip.length)
            .filter(at -> bytes.getInt(at) == CENTRAL_RECORD)
            .findFirst()
            .orElseThrow();
    return bytes.put(record + offset, (byte) (zip[record + offset] ^ bits)).array();
  }
}
