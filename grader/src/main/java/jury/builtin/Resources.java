package jury.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** The files about a built-in problem that ship in the jar. */
public final class Resources {
  private Resources() {}

  /** Reads one of the folders, whether Jury runs from its jar or from a folder of classes. */
  static <T> T withFolder(BuiltInProblem builtIn, String name, Function<Path, T> reader) {
    Path classes =
        Path.of(
            URI.create(
                Resources.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    String folder = "jury/" + builtIn.id() + "/" + name;
    if (Files.isDirectory(classes)) {
      return reader.apply(classes.resolve(folder));
    }
    try (FileSystem jar = FileSystems.newFileSystem(classes)) {
      return reader.apply(jar.getPath("/" + folder));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String text(BuiltInProblem builtIn, String name) {
    return Uncheck.get(() -> IOUtils.resourceToString("/jury/" + builtIn.id() + "/" + name, UTF_8));
  }
}
