package jury.report;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import jury.problem.Limits;
import jury.result.ContestantResult;
import jury.result.EnvironmentRecord;
import jury.result.IgnoredFile;
import jury.result.ProblemRecord;
import jury.text.FileNames;
import jury.text.UsageException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** Joins the shards of one grading into what an unsharded run would have reported. */
public final class ShardMerger implements Field {
  private final List<StoredReport> shards;
  private final ReportMetadata metadata;

  /**
   * Checks that the reports are all the shards of one grading.
   *
   * @throws UsageException naming each shard that is missing, repeated or mismatched
   */
  public ShardMerger(List<StoredReport> reports) {
    List<String> faults = new ArrayList<>();
    SortedMap<Integer, StoredReport> byIndex = new TreeMap<>();
    List<StoredReport> accepted = new ArrayList<>();
    for (StoredReport report : reports) {
      Shard shard = report.metadata().shard();
      if (shard == null) {
        faults.add(
            FileNames.of(report.file())
                + " is not a shard; only the reports of grade --shard can be merged");
        continue;
      }
      accepted.stream()
          .map(other -> mismatch(report, other))
          .filter(Objects::nonNull)
          .findFirst()
          .ifPresentOrElse(faults::add, () -> accepted.add(report));
      StoredReport twin = byIndex.putIfAbsent(shard.index(), report);
      if (twin != null) {
        faults.add(
            "shard "
                + shard.name()
                + " is given twice: "
                + FileNames.of(twin.file())
                + " and "
                + FileNames.of(report.file()));
      }
    }
    int count = accepted.isEmpty() ? 0 : shardOf(accepted.get(0)).count();
    List<String> missing =
        IntStream.rangeClosed(1, count)
            .filter(index -> !byIndex.containsKey(index))
            .mapToObj(index -> index + "/" + count)
            .toList();
    if (!missing.isEmpty()) {
      faults.add(
          "missing "
              + (missing.size() == 1 ? "shard " : "shards ")
              + String.join(", ", missing)
              + "; grade with --shard and merge again");
    }
    if (!faults.isEmpty()) {
      throw new UsageException(faults);
    }
    shards = List.copyOf(byIndex.values());
    ReportMetadata first = shards.get(0).metadata();
    List<IgnoredFile> ignored =
        shards.stream().flatMap(shard -> shard.metadata().ignored().stream()).distinct().toList();
    metadata =
        new ReportMetadata(
            false,
            null,
            first.title(),
            first.attemptRules(),
            first.ranking(),
            first.columns(),
            first.problems(),
            ignored,
            execution());
  }

  @Override
  public ReportMetadata metadata() {
    return metadata;
  }

  /** Has one contestant of each shard in memory. */
  @Override
  public void forEach(IOConsumer<ContestantResult> sink) throws IOException {
    record Next(ContestantResult contestant, StoredReport.Cursor cursor) {}
    Set<String> names = new HashSet<>();
    List<StoredReport.Cursor> cursors = new ArrayList<>();
    Queue<Next> queue = new PriorityQueue<>(comparing(next -> next.contestant().name()));
    Consumer<StoredReport.Cursor> advance =
        cursor -> {
          ContestantResult contestant = cursor.next();
          if (contestant != null) {
            queue.add(new Next(contestant, cursor));
          }
        };
    try {
      shards.forEach(shard -> cursors.add(shard.contestants()));
      cursors.forEach(advance);
      for (Next next = queue.poll(); next != null; next = queue.poll()) {
        if (!names.add(next.contestant().name())) {
          throw new UsageException(
              next.contestant().name() + " is in two shards; grade them again");
        }
        sink.accept(next.contestant());
        advance.accept(next.cursor());
      }
    } finally {
      IOUtils.close(cursors.toArray(Closeable[]::new));
    }
  }

  private static @Nullable String mismatch(StoredReport report, StoredReport other) {
    String difference = difference(report, other);
    return difference == null
        ? null
        : label(report) + " does not go with " + label(other) + ": " + difference;
  }

  private static String label(StoredReport report) {
    return FileNames.of(report.file()) + " (shard " + shardOf(report).name() + ")";
  }

  private static @Nullable String difference(StoredReport left, StoredReport right) {
    if (shardOf(left).count() != shardOf(right).count()) {
      return "the numbers of shards differ";
    }
    if (!fingerprints(left).equals(fingerprints(right))) {
      return "they were graded on different cases, or with different validators or flags";
    }
    if (!shardOf(left).roster().equals(shardOf(right).roster())) {
      return "they saw different contestants, rosters or adjustments";
    }
    if (!left.metadata().problems().equals(right.metadata().problems())) {
      return "their limits differ, or other rules; where a limit is derived, give every shard the same time limit";
    }
    if (!left.metadata().columns().equals(right.metadata().columns())) {
      return "their columns differ, or which of them are public; give every shard the same roster and public columns";
    }
    if (!Objects.equals(left.metadata().title(), right.metadata().title())) {
      return "their titles differ";
    }
    if (!Objects.equals(left.metadata().attemptRules(), right.metadata().attemptRules())) {
      return "their rules for attempts differ: attempts, start, deadline, late or time_zone";
    }
    if (!left.metadata().ranking().equals(right.metadata().ranking())) {
      return "their rules for the standings differ: rounds, ranking, tie_breaks, divisions or awards";
    }
    if (differ(shardOf(left).languages(), shardOf(right).languages())) {
      return "their languages have different settings, such as time_factor or standard";
    }
    if (differ(shardOf(left).layout(), shardOf(right).layout())) {
      return "they found the hand-ins by different layouts";
    }
    if (differ(shardOf(left).allCases(), shardOf(right).allCases())) {
      return "only one of them was graded with --all-cases";
    }
    EnvironmentRecord one = left.metadata().execution();
    EnvironmentRecord two = right.metadata().execution();
    if (one == null || two == null) {
      return null;
    }
    if (one.sandbox() != two.sandbox()) {
      return "only one of them confined its programs";
    }
    if (differ(one.confinement(), two.confinement())) {
      return "one was confined by "
          + one.confinement()
          + " and one by "
          + two.confinement()
          + "; set JURY_CONFINEMENT=landlock for all";
    }
    if (conflict(one.limits(), two.limits())) {
      return "their limits differ; where a limit is derived, give every shard the same time limit";
    }
    return conflict(one.toolchains(), two.toolchains())
        ? "their toolchains have different versions"
        : null;
  }

  /** A report that does not say agrees with any other. */
  private static boolean differ(@Nullable Object one, @Nullable Object two) {
    return one != null && two != null && !one.equals(two);
  }

  private static List<String> fingerprints(StoredReport report) {
    return report.metadata().problems().stream().map(ProblemRecord::fingerprint).toList();
  }

  private static <V> boolean conflict(Map<String, V> left, Map<String, V> right) {
    return left.entrySet().stream()
        .anyMatch(
            entry ->
                !entry.getValue().equals(right.getOrDefault(entry.getKey(), entry.getValue())));
  }

  private @Nullable EnvironmentRecord execution() {
    List<EnvironmentRecord> runs =
        shards.stream()
            .map(shard -> shard.metadata().execution())
            .filter(Objects::nonNull)
            .toList();
    if (runs.isEmpty()) {
      return null;
    }
    SortedMap<String, Limits> limits = new TreeMap<>();
    SortedMap<String, String> toolchains = new TreeMap<>();
    String confinement = null;
    for (EnvironmentRecord run : runs) {
      limits.putAll(run.limits());
      toolchains.putAll(run.toolchains());
      confinement = confinement == null ? run.confinement() : confinement;
    }
    return new EnvironmentRecord(runs.get(0).sandbox(), confinement, limits, toolchains);
  }

  private static Shard shardOf(StoredReport report) {
    return requireNonNull(report.metadata().shard());
  }
}
