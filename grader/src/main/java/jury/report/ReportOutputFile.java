package jury.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.regex.Pattern;
import jury.storage.FileLocks;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.UsageException;
import org.apache.commons.io.function.Uncheck;

/** A report's place on disk. The new one is written aside, and appears whole or not at all. */
public final class ReportOutputFile implements Closeable {
  private final Path target;
  private final Path temporary;
  private final OutputStream out;
  private final Thread cleanUp = new Thread(this::discard);

  private ReportOutputFile(Path target) throws IOException {
    this.target = target;
    this.temporary =
        sibling(
            target,
            "." + FileNames.last(target) + "." + Long.toHexString(System.nanoTime()) + ".tmp");
    removeAbandoned(target);
    FileChannel file = FileChannel.open(temporary, CREATE_NEW, WRITE);
    FileLocks.claim(file);
    this.out = Channels.newOutputStream(file);
    Runtime.getRuntime().addShutdownHook(cleanUp);
  }

  /** Opens the temporary file now, so that a bad path is known before any grading. */
  public static ReportOutputFile create(Path path) {
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new UsageException(
          FileNames.of(path) + " is not a regular file; give --report a name such as report.json");
    }
    if (Files.exists(path)
        && Content.of(path).size() > 0
        && !FileNames.extension(FileNames.last(path)).equalsIgnoreCase("json")
        && !beginsAsReport(path)) {
      throw new UsageException(
          FileNames.of(path)
              + " is not a report, so it is not replaced; give --report a name such as report.json");
    }
    try {
      return new ReportOutputFile(Files.exists(path) ? path.toRealPath() : path);
    } catch (IOException e) {
      throw new UsageException(
          "cannot write the report "
              + FileNames.of(path)
              + ": "
              + UsageException.why(e)
              + ". Give --report a file in a folder that you can write to",
          e);
    }
  }

  /** Where the report that a new one replaces is kept. */
  public static Path previous(Path report) {
    String name = FileNames.last(report);
    return sibling(
        report,
        (FileNames.extension(name).equalsIgnoreCase("json") ? FileNames.stem(name) : name)
            + ".previous.json");
  }

  public OutputStream stream() {
    return out;
  }

  /** Moves the report into place. Returns whether a different one was there, and was kept. */
  public boolean commit() throws IOException {
    out.close();
    boolean differs = Files.exists(target) && Files.mismatch(target, temporary) >= 0;
    // To replace a file, some file systems first wait for the disk.
    if (Files.exists(target) && !differs && touch()) {
      return false;
    }
    if (differs) {
      Path copy = sibling(target, FileNames.last(temporary) + ".previous");
      Files.copy(target, copy);
      Files.move(copy, previous(target), ATOMIC_MOVE, REPLACE_EXISTING);
    }
    try {
      Files.move(temporary, target, ATOMIC_MOVE, REPLACE_EXISTING);
    } catch (FileSystemException e) {
      throw new UsageException(
          "cannot replace "
              + FileNames.of(target)
              + ": "
              + UsageException.why(e)
              + ". Close any program that has it open, and grade again",
          e);
    }
    return differs;
  }

  /** Returns whether the report could be given the present time. */
  private boolean touch() {
    try {
      Files.setLastModifiedTime(target, FileTime.from(Instant.now()));
      return true;
    } catch (IOException anothersFile) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    discard();
    out.close();
    Runtime.getRuntime().removeShutdownHook(cleanUp);
  }

  private void discard() {
    Uncheck.run(() -> Files.deleteIfExists(temporary));
  }

  /** Removes what killed gradings were writing for the same report. */
  private static void removeAbandoned(Path target) throws IOException {
    Pattern own =
        Pattern.compile(
            Pattern.quote("." + FileNames.last(target)) + "\\.\\p{XDigit}+\\.tmp(\\.previous)?");
    try (DirectoryStream<Path> left =
        Files.newDirectoryStream(
            target.toAbsolutePath().resolveSibling(""),
            file -> own.matcher(FileNames.of(file.getFileName())).matches())) {
      for (Path file : left) {
        if (FileLocks.isUnclaimed(file)) {
          Files.deleteIfExists(file);
        }
      }
    }
  }

  /** Whether there is such a file, and it begins as Jury begins a report. */
  public static boolean beginsAsReport(Path file) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(100), ISO_8859_1).contains("\"schemaVersion\"");
    } catch (IOException e) {
      throw UsageException.cannot("read", file, e);
    }
  }

  private static Path sibling(Path path, String name) {
    return FileNames.resolve(path.resolveSibling(""), name);
  }
}
