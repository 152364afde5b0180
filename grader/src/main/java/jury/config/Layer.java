package jury.config;

import java.nio.file.Files;
import java.nio.file.Path;
import jury.settings.Settings;
import jury.text.FileNames;
import jury.text.UsageException;

/**
 * One place where settings are written: the options of a call, or a map in a file.
 *
 * @param written under the options' names, or the keys
 * @param folder where relative paths start
 */
public record Layer(Settings written, Path folder, boolean isOptions) {
  public static Layer ofFile(Path file) {
    return new Layer(Settings.read(file), file.resolveSibling(""), false);
  }

  public Layer section(String key) {
    return new Layer(written.section(key), folder, false);
  }

  Path existingPath(String name) {
    Path path = path(name);
    if (!Files.exists(path)) {
      throw written.fault(
          name,
          "names "
              + FileNames.of(path)
              + ", which does not exist"
              + (isOptions ? "" : "; paths start in this file's folder"));
    }
    return path;
  }

  Path path(String name) {
    return written.reading(name, () -> resolve(written.text(name, "")));
  }

  /** A file that was written on Windows may have backslashes. */
  Path resolve(String path) {
    if (isOptions) {
      return folder.resolve(path);
    }
    String text = path.replace('\\', '/');
    if (text.isEmpty() || text.indexOf('\0') >= 0) {
      throw new UsageException("must be a path");
    }
    return text.startsWith("/")
        ? FileNames.resolve(Path.of("/"), text.substring(1))
        : FileNames.resolve(folder, text);
  }
}
