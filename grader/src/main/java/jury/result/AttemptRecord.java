package jury.result;

import static java.util.Objects.requireNonNull;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Locale;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * One try of a contestant's at a problem.
 *
 * @param path of a program's main file, or of the folder that holds the saved outputs
 * @param size of that file, or of all the outputs; null, like the digest, if there is nothing that
 *     can be graded
 * @param otherFiles those of a program of several files; null if there are none
 * @param name what the layout or the course system calls it, such as "2"
 * @param time when it was handed in; null if that is not known
 * @param latePenalty the share of its score that it loses, up to 1; null if it is not late
 * @param verdict null, like the score, if it was not judged
 * @param score before the penalty
 */
@RecordBuilder
public record AttemptRecord(
    String path,
    @Nullable Long size,
    @Nullable String sha256,
    @Nullable List<FileRecord> otherFiles,
    @Nullable String name,
    @Nullable String time,
    @Nullable Double latePenalty,
    boolean counted,
    Why why,
    @Nullable Verdict verdict,
    @Nullable Double score)
    implements AttemptRecordBuilder.With {

  /** A file that was handed in. */
  public record FileRecord(String path, long size, String sha256) {
    public FileRecord {
      requireNonNull(path, "an attempt's file lacks its path");
      requireNonNull(sha256, "an attempt's file lacks its SHA-256");
    }
  }

  /** Why an attempt counts, or does not. */
  public enum Why {
    ONLY(true, "it is the only one"),
    LAST(true, "no later one replaces it"),
    BEST(true, "it is the best"),
    CHOSEN(true, "the organizer chose it"),
    FIRST_ACCEPTED(true, "it is the first that was accepted"),
    JUDGE_FAILED(true, "the judge failed on it, and it may be the best"),
    SUPERSEDED(false, "there is a later one"),
    NOT_BEST(false, "another is taken for the best"),
    NOT_CHOSEN(false, "the organizer chose another"),
    REJECTED(false, "it was rejected"),
    NOT_COMPILED(false, "it did not compile, which costs no penalty time"),
    UNJUDGED(false, "the judge failed on it, which costs no penalty time"),
    AFTER_ACCEPTED(false, "an earlier one was accepted"),
    REPEATED(false, "it is the same as the one that counts"),
    TOO_LATE(false, "it is too late");

    private final boolean counts;
    private final String words;

    Why(boolean counts, String words) {
      this.counts = counts;
      this.words = words;
    }

    public boolean counts() {
      return counts;
    }

    /** Completes "It counts, since" or "It does not count, since". */
    public String words() {
      return words;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public AttemptRecord {
    requireNonNull(path, "an attempt lacks its path");
    requireNonNull(why, "an attempt lacks why it counts or does not");
  }
}
