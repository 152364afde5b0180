package jury.run;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A program in a known language.
 *
 * @param folder what its files' paths began with where they were found
 * @param files all its files, by their paths below that folder
 * @param entry the file that it starts in
 * @param compiled the files that the compiler is given
 */
public record Program(
    Language language,
    String folder,
    SortedMap<String, byte[]> files,
    String entry,
    List<String> compiled) {
  /** A program of one file. */
  public static Program of(Language language, String name, byte[] source) {
    return new Program(language, "", new TreeMap<>(Map.of(name, source)), name, List.of(name));
  }

  public String path() {
    return folder + entry;
  }
}
