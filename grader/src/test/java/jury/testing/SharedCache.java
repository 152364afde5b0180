package jury.testing;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jury.storage.Scratch;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * The cache that the tests of one JVM share. It spares each the runner, the prepared files, and the
 * builds that others have made. No test is given a run that another has made.
 */
public final class SharedCache {
  static final Path FOLDER = Uncheck.get(SharedCache::create);

  private static Path lastUser;

  private SharedCache() {}

  /** Prepared files are named for their content, so the tests' other JVMs can share those too. */
  private static Path create() throws IOException {
    Path prepared = Files.createDirectories(Path.of("target", "prepared").toAbsolutePath());
    Path folder = Scratch.createIn(prepared.getParent()).path();
    Files.createSymbolicLink(
        Files.createDirectory(folder.resolve("jury")).resolve("prepared"), prepared);
    return folder;
  }

  /** Removes the stored runs, unless this workspace made them. */
  static synchronized void handTo(Path workspace) {
    if (workspace.equals(lastUser)) {
      return;
    }
    lastUser = workspace;
    for (File program : children(FOLDER.resolve("jury/programs").toFile())) {
      for (File entry : children(program)) {
        if (!entry.getName().equals("compiled")) {
          Uncheck.run(() -> FileUtils.delete(entry));
        }
      }
    }
  }

  /** Gives another cache the runner, if that has been compiled and the cache is new. */
  public static void copyRunnerTo(Path cache) {
    File prepared = cache.resolve("jury/prepared").toFile();
    if (prepared.exists()) {
      return;
    }
    for (File files : children(FOLDER.resolve("jury/prepared").toFile())) {
      if (files.getName().startsWith("runner")) {
        File copy = new File(prepared, files.getName());
        Uncheck.run(() -> FileUtils.copyDirectory(files, copy, null, true, COPY_ATTRIBUTES));
      }
    }
  }

  private static List<File> children(File folder) {
    return List.of(requireNonNullElse(folder.listFiles(), new File[0]));
  }
}
