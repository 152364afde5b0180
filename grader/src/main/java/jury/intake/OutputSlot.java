package jury.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import jury.model.Judgement;
import jury.model.Text;
import jury.model.Verdict;

/** The best-ranked files that one contestant has for one case. */
final class OutputSlot {
  /** More copies than this are not compared, which bounds the work that one case can cause. */
  private static final int MOST_COPIES = 8;

  private final List<HandedFile> files = new ArrayList<>(1);
  private int rank = Integer.MAX_VALUE;

  /** Keeps a file if none ranks better, and reports those that lose. */
  void offer(HandedFile file, int fileRank, IgnoredFiles ignored) {
    if (fileRank < rank) {
      for (HandedFile worse : files) {
        ignored.add(worse.path(), "gives way to " + file.path());
      }
      files.clear();
      rank = fileRank;
    }
    if (fileRank == rank) {
      files.add(file);
    } else {
      ignored.add(file.path(), "gives way to " + files.get(0).path());
    }
  }

  void ignoreAll(String why, IgnoredFiles ignored) {
    files.forEach(file -> ignored.add(file.path(), why));
  }

  SavedOutput read(int limit, IgnoredFiles ignored) {
    HandedFile first = files.get(0);
    HandedFile reading = first;
    try {
      byte[] bytes = first.read(limit);
      if (bytes == null && files.size() == 1) {
        return new SavedOutput.Absent(
            Judgement.rejected(
                Verdict.OLE,
                "output_limit",
                first.path()
                    + " has "
                    + first.file().size()
                    + " bytes; the limit is "
                    + (limit >> 20)
                    + " MiB"));
      }
      if (bytes == null || files.size() > MOST_COPIES) {
        return conflict();
      }
      bytes = Text.unmarked(bytes);
      for (int copy = 1; copy < files.size(); copy++) {
        reading = files.get(copy);
        byte[] other = reading.read(limit);
        if (other == null || !sameText(bytes, Text.unmarked(other))) {
          return conflict();
        }
      }
      for (int copy = 1; copy < files.size(); copy++) {
        ignored.add(files.get(copy).path(), "is a copy of " + first.path());
      }
      return new SavedOutput.Present(bytes);
    } catch (IOException e) {
      return new SavedOutput.Absent(reading.unreadable(e));
    }
  }

  private static boolean sameText(byte[] left, byte[] right) {
    return new String(left, ISO_8859_1)
        .replace("\r\n", "\n")
        .equals(new String(right, ISO_8859_1).replace("\r\n", "\n"));
  }

  private SavedOutput conflict() {
    return new SavedOutput.Absent(
        Judgement.rejected(
            Verdict.MISSING,
            "conflict",
            "several files stand for this case, and none is chosen: "
                + Text.some(files.stream().map(HandedFile::path).toList())
                + "; hand in one"));
  }
}
