package jury.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.List;
import jury.result.Ignored;
import jury.text.Text;

/** One contestant's unused files. Past a bound they are only counted. */
final class IgnoredFiles {
  private static final int MAX_LISTED = 1000;
  private static final int MAX_PATH_LENGTH = 1000;

  private final List<Ignored> listed = new ArrayList<>();
  private int unlisted;

  void add(String path, String why) {
    if (listed.size() < MAX_LISTED) {
      listed.add(
          new Ignored(
              path.length() > MAX_PATH_LENGTH
                  ? Text.excerpt(path.getBytes(UTF_8), MAX_PATH_LENGTH)
                  : path,
              why));
    } else {
      unlisted++;
    }
  }

  List<Ignored> list() {
    List<Ignored> all = new ArrayList<>(listed);
    all.sort(comparing(Ignored::path));
    if (unlisted > 0) {
      all.add(new Ignored("…", Text.count(unlisted, "more unused file")));
    }
    return all;
  }
}
