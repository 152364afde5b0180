package jury.report;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import jury.intake.handin.ContestantInfo;
import jury.intake.scan.Submitter;
import jury.result.Account;
import jury.result.Adjustment;
import jury.text.Digest;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/**
 * The share of a contest that a report covers.
 *
 * @param index from 1
 * @param roster a digest of all the contest's contestants, equal in shards that belong together
 * @param languages a digest of how each language is built and run; null if the report is too old to
 *     say, and the rest likewise
 * @param layout the patterns by which the hand-ins were found
 * @param allCases whether cases that cannot change a score were judged too
 */
public record Shard(
    int index,
    int count,
    String roster,
    @Nullable String languages,
    @Nullable List<String> layout,
    @Nullable Boolean allCases) {
  private static final int MAX_COUNT = 99_999;

  public Shard {
    requireNonNull(roster, "the shard lacks its roster");
    if (index < 1 || index > count || count > MAX_COUNT) {
      throw new IllegalArgumentException("there is no shard " + index + "/" + count);
    }
  }

  /** Reads such as "3/8", for a contest of these contestants. */
  public static Shard parse(
      String text,
      List<Submitter> contestants,
      String languages,
      List<String> layout,
      boolean allCases) {
    Matcher numbers = Pattern.compile("([1-9]\\d{0,4})/([1-9]\\d{0,4})").matcher(text);
    if (!numbers.matches()
        || Integer.parseInt(numbers.group(1)) > Integer.parseInt(numbers.group(2))) {
      throw new UsageException("--shard must be I/N with I from 1 to N, such as 3/8");
    }
    Digest digest = new Digest();
    contestants.forEach(contestant -> addTo(digest, contestant));
    return new Shard(
        Integer.parseInt(numbers.group(1)),
        Integer.parseInt(numbers.group(2)),
        "sha256:" + digest.hex(),
        languages,
        layout,
        allCases);
  }

  private static void addTo(Digest digest, Submitter submitter) {
    ContestantInfo contestant = submitter.info();
    add(digest, "contestant", contestant.name(), contestant.roster());
    new TreeMap<>(contestant.columns()).forEach((name, cell) -> add(digest, "column", name, cell));
    Account account = contestant.account();
    if (account != null) {
      add(digest, "account", account.system(), account.number(), account.name());
    }
    for (Submitter.SubmittedEntry part : submitter.parts()) {
      if (part.stamp().time() != null) {
        add(digest, "time", part.stamp().time());
      }
    }
    for (Adjustment each : contestant.adjustments().all()) {
      add(
          digest,
          "adjustment",
          each.problem(),
          each.score(),
          each.add(),
          each.disqualified(),
          each.why());
      if (each.deadline() != null || each.use() != null) {
        add(digest, "attempts", each.deadline(), each.use());
      }
    }
  }

  private static void add(Digest digest, @Nullable Object... fields) {
    for (Object field : fields) {
      digest.add(Objects.toString(field, ""));
    }
  }

  /** Deals the contestants out in turn, so that shares differ by at most one. */
  public <T> List<T> shareOf(List<T> all) {
    return IntStream.range(0, all.size())
        .filter(place -> place % count == index - 1)
        .mapToObj(all::get)
        .toList();
  }

  public String name() {
    return index + "/" + count;
  }
}
