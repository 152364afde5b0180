package jury.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jury.problem.BadCasesException;
import jury.storage.CaseFile;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files that a problem's settings name by their paths. None may lie outside its folder.
 */
public final class NamedFiles {
  private final Path root;
  private final Map<Path, Listing> listings = new HashMap<>();

  public NamedFiles(Path root) {
    this.root = root;
  }

  /**
   * The file, if it is there. Settings that were written on Windows may have backslashes, and other
   * letter case than the file.
   *
   * @throws UsageException if the path leads out of the folder, or to something unusable
   */
  public @Nullable Path find(String path) {
    Path file = locate(path);
    if (file == null) {
      return null;
    }
    requireInside(List.of(file));
    String fault = CaseFile.fault(file);
    if (fault != null) {
      throw new BadCasesException(List.of(fault));
    }
    return file;
  }

  public Path require(String path) {
    Path file = find(path);
    if (file == null) {
      throw new BadCasesException(
          List.of(
              FileNames.of(root) + " lacks " + Text.visible(path) + ", which its settings name"));
    }
    return file;
  }

  /** The same for the files in one of its folders. */
  public NamedFiles in(Listing folder) {
    requireInside(List.of(folder.folder()));
    return new NamedFiles(folder.folder());
  }

  /** Refuses any of these that is a link to outside the folder, or lies behind one. */
  public void requireInside(Collection<Path> files) {
    for (Path file : files) {
      if (Files.exists(file)
          && !Uncheck.get(() -> file.toRealPath().startsWith(root.toRealPath()))) {
        throw new UsageException(
            FileNames.of(file)
                + " belongs to "
                + FileNames.of(root)
                + ", but a link leads out of that folder; put the file itself there");
      }
    }
  }

  private @Nullable Path locate(String path) {
    List<String> steps = Text.split(path.replace('\\', '/'), '/');
    if (path.matches("(?s)([/\\\\]|\\p{Alpha}:[/\\\\]).*")
        || path.indexOf('\0') >= 0
        || !FileNames.resolve(root.toAbsolutePath(), String.join("/", steps))
            .normalize()
            .startsWith(root.toAbsolutePath().normalize())) {
      throw leadsOut(path);
    }
    Path place = root;
    for (String step : steps) {
      Path exact = FileNames.resolve(place, step);
      place =
          Files.exists(exact) || !Files.isDirectory(place)
              ? exact
              : listings.computeIfAbsent(place, Listing::of).child(step);
      if (place == null) {
        return null;
      }
    }
    return steps.isEmpty() || !Files.exists(place) ? null : place;
  }

  private UsageException leadsOut(String path) {
    return new UsageException(
        "the settings of "
            + FileNames.of(root)
            + " name "
            + Text.visible(path)
            + ", which leads out of that folder; put the file inside");
  }
}
