package jury.intake.select;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import jury.result.IgnoredFile;
import jury.text.Text;

/** One contestant's unused files. Past a bound they are only counted. */
final class IgnoredFiles {
  private static final int MAX_LISTED = 1000;
  private static final int MAX_PATH_LENGTH = 1000;

  private final List<IgnoredFile> listed = new ArrayList<>();
  private int unlisted;

  void add(String path, String why) {
    add(path, why, false);
  }

  void add(String path, String why, boolean misplaced) {
    if (listed.size() < MAX_LISTED) {
      listed.add(
          IgnoredFile.of(
              path.length() > MAX_PATH_LENGTH
                  ? Text.excerpt(path.getBytes(UTF_8), MAX_PATH_LENGTH)
                  : path,
              why,
              misplaced));
    } else {
      unlisted++;
    }
  }

  /** Lists a file that may be a problem's program, in place of any earlier entry for it. */
  void addMeantFor(String problem, String path, String why) {
    listed.removeIf(file -> file.path().equals(path));
    listed.add(new IgnoredFile(path, why, problem, null));
  }

  void addAll(IgnoredFiles others) {
    for (IgnoredFile file : others.listed) {
      if (listed.size() < MAX_LISTED || file.meantFor() != null) {
        listed.add(file);
      } else {
        unlisted++;
      }
    }
    unlisted += others.unlisted;
  }

  void removeAll(Set<String> paths) {
    listed.removeIf(file -> paths.contains(file.path()));
  }

  List<IgnoredFile> list() {
    List<IgnoredFile> all = new ArrayList<>(listed);
    all.sort(comparing(IgnoredFile::path));
    if (unlisted > 0) {
      all.add(new IgnoredFile("…", Text.count(unlisted, "more unused file")));
    }
    return all;
  }
}
