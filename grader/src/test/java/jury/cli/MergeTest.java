package jury.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Published;
import jury.testing.Report;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MergeTest {
  private final Workspace work;

  MergeTest(@TempDir Path root) {
    work = Published.contest(root);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 8})
  void shardsAreBalancedAndMergeToTheBytesOfAnUnshardedRun(int count) {
    work.write("subs/stray.txt", "");
    work.write("subs/😀/nothing.txt", "");
    Outcome whole = work.grade().exited(0);
    List<String> arguments = new ArrayList<>(List.of("merge", "--report", "@merged.json"));
    for (int index = count; index >= 1; index--) {
      arguments.add(shard(index + "/" + count, "part" + index));
      assertThat(Report.parse(work.read("part" + index)).names())
          .hasSizeBetween(6 / count, 6 / count + 1);
    }
    assertThat(work.jury(arguments.toArray(String[]::new)).exited(0).out()).isEqualTo(whole.out());
    assertThat(work.read("merged.json")).isEqualTo(work.read("report.json"));
  }

  @Test
  void refusesMissingRepeatedAndMismatchedShardsByName() {
    shard("1/3", "a");
    shard("2/3", "b");
    merge("@a").refused("missing shards 2/3, 3/3");
    merge("@a", "@b", shard("2/3", "again")).refused("shard 2/3 is given twice", "again");
    merge("@a", "@b", shard("3/4", "other"))
        .refused("other (shard 3/4)", "numbers of shards differ");
    merge("@a", "@b", "@report.json").refused("report.json is not a shard");
    work.write("subs/late/ttwo-001.out", "49");
    merge("@a", "@b", shard("3/3", "c")).refused("different contestants");
    work.write("cases/pots/secret/pots-002.in", "2 2 1");
    merge("@a", "@b", shard("3/3", "c")).refused("different cases");
    assertThat(work.path("merged.json")).doesNotExist();
    work.jury("publish", "@a", "--out", "@site").refused("only one shard");
    work.grade("--shard", "0/3").refused("I/N");
  }

  @Test
  void shardsMustAgreeOnWhatIsPublicAndOnHowTheyWereGraded() {
    work.write("roster.csv", "id,email\nann,ann@example.org\n");
    String first = shard("1/2", "a", "--roster", "@roster.csv");
    merge(first, shard("2/2", "b", "--roster", "@roster.csv", "--public-column", "email"))
        .refused("which of them are public");
    work.write("slow.yaml", "c: {time_factor: 3}");
    merge(first, shard("2/2", "b", "--roster", "@roster.csv", "--languages", "@slow.yaml"))
        .refused("their languages");
    merge(first, shard("2/2", "b", "--roster", "@roster.csv", "--all-cases"))
        .refused("--all-cases");
    merge(
            first,
            shard(
                "2/2",
                "b",
                "--roster",
                "@roster.csv",
                "--layout",
                "{contestant}",
                "--layout",
                "late/{contestant}"))
        .refused("different layouts");
    for (String index : List.of("1", "2")) {
      work.write(
          "jury.yaml",
          "title: Day " + index + "\nsubmissions: subs\nproblems: {pots: {folder: cases/pots}}");
      work.jury("grade", "@jury.yaml", "--shard", index + "/2", "--report", "@day" + index)
          .exited(0);
    }
    merge("@day1", "@day2").refused("titles differ");
  }

  @Test
  void aStrayFileThatOnlyOneShardSawIsStillListed() {
    String first = shard("1/2", "a");
    work.write("subs/stray.txt", "");
    merge(first, shard("2/2", "b")).exited(0);
    assertThat(work.read("merged.json")).containsOnlyOnce("stray.txt");
  }

  @Test
  void programsMustHaveRunUnderTheSameLimits() {
    Needs.sandbox();
    work.write("subs/c1/ttwo.c", "main() { puts(\"49\"); }");
    work.write("subs/c2/ttwo.c", "main() { puts(\"48\"); }");
    String either = "--only=either";
    merge(shard("1/2", "a", either), shard("2/2", "b", either, "--time-limit", "2"))
        .refused("limits differ");
    work.write("slow.yaml", "c: {time_factor: 3}");
    merge("@a", shard("2/2", "b", either, "--languages", "@slow.yaml")).refused("time_factor");
    merge("@a", shard("2/2", "b", either)).exited(0);
    work.grade(either).exited(0);
    work.jury("compare", "@report.json", "@merged.json").exited(0);
    assertThat(Report.parse(work.read("merged.json")).json().get("execution"))
        .isEqualTo(work.report().json().get("execution"));
  }

  private String shard(String share, String file, String... options) {
    work.jury(
            Stream.concat(
                    Stream.of(
                        "grade",
                        "@subs",
                        "--cases",
                        "@cases",
                        "--shard",
                        share,
                        "--report",
                        "@" + file),
                    Stream.of(options))
                .toArray(String[]::new))
        .exited(0);
    return "@" + file;
  }

  private Outcome merge(String... shards) {
    return work.jury(
        Stream.concat(Stream.of("merge", "--report", "@merged.json"), Stream.of(shards))
            .toArray(String[]::new));
  }
}
