package jury.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.problem.JuryProgram;
import jury.problem.Sources;
import jury.text.FileNames;
import jury.text.UsageException;

/** The header that most checkers are written with. Jury does not bring it along. */
public final class Testlib {
  public static final String HEADER = "testlib.h";
  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^[ \\t]*#[ \\t]*include[ \\t]*[\"<]testlib\\.h[\">]");

  private Testlib() {}

  public static boolean isIncludedBy(Sources program) {
    return program.mentions(INCLUDE);
  }

  /**
   * Reads one of a package's programs. Some judges supply the header themselves, so a copy is also
   * looked for beside the package, and in the current folder.
   */
  public static JuryProgram program(Path source, ReadOptions options) {
    Path origin = options.origin().toAbsolutePath().normalize();
    Sources sources = ProgramFolder.withNeighbours(source, options.languages());
    return new JuryProgram(
        FileNames.last(source),
        withHeader(source, sources, List.of(origin, origin.resolveSibling(""), Path.of(""))));
  }

  /**
   * The sources with the header, if they include it: that beside them, or else the first in these
   * folders.
   *
   * @throws UsageException if there is none
   */
  public static Sources withHeader(Path source, Sources sources, List<Path> folders) {
    if (!isIncludedBy(sources) || sources.own().containsKey(HEADER)) {
      return sources;
    }
    Path header =
        Stream.concat(Stream.of(source.resolveSibling("")), folders.stream())
            .map(folder -> folder.resolve(HEADER))
            .filter(Files::isRegularFile)
            .findFirst()
            .orElseThrow(
                () ->
                    new UsageException(
                        FileNames.of(source)
                            + " needs testlib.h; put your copy beside it"
                            + (folders.isEmpty() ? "" : ", or in the current folder")));
    SortedMap<String, byte[]> own = new TreeMap<>(sources.own());
    own.putAll(ProgramFolder.read(header));
    SortedMap<String, byte[]> nearby = new TreeMap<>(sources.nearby());
    nearby.remove(HEADER);
    return new Sources(own, nearby);
  }
}
