package jury.intake.select;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import jury.intake.handin.SavedOutput;
import jury.intake.handin.SubmittedFile;
import jury.text.Content;
import jury.text.Text;
import jury.text.TextNormalizer;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** The files that one contestant has for one case. */
final class OutputCandidates {
  /** More copies than this are not compared, which bounds the work that one case can cause. */
  private static final int MAX_COPIES = 8;

  private final SubmittedFile file;
  private final int rank;
  private final @Nullable OutputCandidates earlier;

  /** The earlier candidates and one more file. Of two files, that of lower rank is used. */
  OutputCandidates(SubmittedFile file, int rank, @Nullable OutputCandidates earlier) {
    this.file = file;
    this.rank = rank;
    this.earlier = earlier;
  }

  List<SubmittedFile> files() {
    return all().stream().map(candidate -> candidate.file).toList();
  }

  /** Chooses the file to check, and reports those that lose. */
  SavedOutput choose(int limit, IgnoredFiles ignored) {
    if (earlier == null) {
      return withinLimit(file, limit);
    }
    List<OutputCandidates> all = all();
    int bestRank = all.stream().mapToInt(candidate -> candidate.rank).min().orElseThrow();
    List<SubmittedFile> best =
        all.stream()
            .filter(candidate -> candidate.rank == bestRank)
            .map(candidate -> candidate.file)
            .toList();
    all.stream()
        .filter(candidate -> candidate.rank != bestRank)
        .forEach(worse -> ignored.add(worse.file.path(), "gives way to " + best.get(0).path()));
    return best.size() == 1 ? withinLimit(best.get(0), limit) : amongCopies(best, limit, ignored);
  }

  private List<OutputCandidates> all() {
    Deque<OutputCandidates> all = new ArrayDeque<>();
    for (OutputCandidates candidate = this; candidate != null; candidate = candidate.earlier) {
      all.addFirst(candidate);
    }
    return List.copyOf(all);
  }

  private static SavedOutput withinLimit(SubmittedFile file, int limit) {
    return file.size() <= limit
        ? file
        : new SavedOutput.Absent(
            Judgement.rejected(
                Verdict.OLE,
                Reason.OUTPUT_LIMIT,
                file.path()
                    + " has "
                    + file.size()
                    + " bytes; the limit is "
                    + (limit >> 20)
                    + " MiB"));
  }

  private static SavedOutput amongCopies(
      List<SubmittedFile> files, int limit, IgnoredFiles ignored) {
    if (files.size() > MAX_COPIES || files.stream().anyMatch(file -> file.size() > limit)) {
      return conflict(files);
    }
    List<Content> texts = new ArrayList<>();
    for (SubmittedFile file : files) {
      try {
        texts.add(TextNormalizer.withUnixLines(file.text()));
      } catch (IOException e) {
        return new SavedOutput.Absent(file.unreadable(e));
      }
    }
    if (!texts.stream().allMatch(texts.get(0)::hasSameBytesAs)) {
      return conflict(files);
    }
    files.stream()
        .skip(1)
        .forEach(copy -> ignored.add(copy.path(), "is a copy of " + files.get(0).path()));
    return files.get(0);
  }

  private static SavedOutput conflict(List<SubmittedFile> files) {
    return new SavedOutput.Absent(
        Judgement.rejected(
            Verdict.MISSING,
            Reason.CONFLICT,
            "several files stand for this case, and none is chosen: "
                + Text.abbreviatedList(files.stream().map(SubmittedFile::path).toList())
                + "; hand in one"));
  }
}
