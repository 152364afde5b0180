package jury.language;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * A program in a known language.
 *
 * @param folder what its files' paths began with where they were found
 * @param files all its files, by their paths below that folder
 * @param entry the file that it starts in
 * @param compiled the files that the compiler is given
 * @param fallbackWithAllFiles the same with the files beside it that it does not name, but may need
 *     to link with; to be built only if this does not build, since they may as well be drafts
 */
public record Program(
    Language language,
    String folder,
    SortedMap<String, byte[]> files,
    String entry,
    List<String> compiled,
    @Nullable Program fallbackWithAllFiles) {
  /** A program of one file. */
  public static Program of(Language language, String name, byte[] source) {
    return new Program(
        language, "", new TreeMap<>(Map.of(name, source)), name, List.of(name), null);
  }

  public String path() {
    return folder + entry;
  }

  /** The paths of all the files that may be built. */
  public List<String> paths() {
    return fallbackWithAllFiles != null
        ? fallbackWithAllFiles.paths()
        : files.keySet().stream().map(file -> folder + file).toList();
  }

  /** Whether one of its files is in its language, and not a header or data. */
  boolean isSource(String file) {
    return compiled.contains(file)
        || language.extensions().contains(FileNames.fold(FileNames.extension(file)));
  }

  public long sourceBytes() {
    return files.values().stream().mapToLong(file -> file.length).sum();
  }
}
