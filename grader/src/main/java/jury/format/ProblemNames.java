package jury.format;

import java.nio.file.Path;
import java.util.regex.Pattern;
import jury.text.FileNames;

/** Names a problem for its folder. */
public final class ProblemNames {
  private static final Pattern GENERIC = Pattern.compile("(?i)data|tests?|test[-_ ]?(data|cases)");

  private ProblemNames() {}

  /** Whether a folder's name says only that there are tests in it. */
  public static boolean isGeneric(String name) {
    return GENERIC.matcher(name).matches();
  }

  /**
   * The folder that names the problem: this one or, for one such as {@code sum/tests}, one above.
   */
  public static Path namingFolder(Path folder) {
    Path named = folder.toAbsolutePath().normalize();
    while (isGeneric(FileNames.last(named)) && named.getParent() != null) {
      named = named.getParent();
    }
    return named;
  }

  public static String of(Path folder) {
    return FileNames.last(namingFolder(folder));
  }
}
