package jury.language;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import jury.sandbox.Execution;
import jury.sandbox.RunnerProtocol;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * Stored runs, of compilers and of programs, in the user's private cache folder. A key is a digest
 * of all that decides a run, so nothing is ever stale. Each run is stored as it ends, which is what
 * lets an interrupted grading go on. A damaged or unwritable entry is only a miss.
 */
final class Cache {
  private static final Duration KEPT_UNUSED = Duration.ofDays(30);

  private final Path programs;

  private Cache(Path folder) throws IOException {
    programs = Files.createDirectories(folder.resolve("programs"));
  }

  static Path location(Map<String, String> environment) {
    String base = environment.getOrDefault("XDG_CACHE_HOME", "");
    Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
    return (base.startsWith("/") ? Path.of(base) : home.resolve(".cache")).resolve("jury");
  }

  /** Opens the cache, if the folder is, or can be made, the user's own and closed to others. */
  static Optional<Cache> open(Path folder) {
    try {
      Files.createDirectories(folder);
      if (!Files.getOwner(folder).equals(ownIdentity())) {
        return Optional.empty();
      }
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
      Cache cache = new Cache(folder);
      cache.dropUnused();
      return Optional.of(cache);
    } catch (IOException | UnsupportedOperationException e) {
      return Optional.empty();
    }
  }

  @Nullable Execution read(String program, String key) {
    try {
      byte[] entry = Files.readAllBytes(programs.resolve(program).resolve(key));
      int length = entry.length - Long.BYTES;
      boolean whole =
          length > 0 && ByteBuffer.wrap(entry).getLong(length) == checksum(entry, length);
      return whole
          ? RunnerProtocol.readExecution(new DataInputStream(new ByteArrayInputStream(entry)))
          : null;
    } catch (IOException absent) {
      return null;
    }
  }

  /** Returns whether the run was stored. */
  boolean write(String program, String key, Execution run) {
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      DataOutputStream out = new DataOutputStream(bytes);
      RunnerProtocol.writeExecution(out, run);
      out.writeLong(checksum(bytes.toByteArray(), bytes.size()));
      Files.write(
          Files.createDirectories(programs.resolve(program)).resolve(key), bytes.toByteArray());
      return true;
    } catch (IOException fullOrGone) {
      return false;
    }
  }

  /** Marks a program's entries as in use. */
  boolean touch(String program) {
    return programs.resolve(program).toFile().setLastModified(System.currentTimeMillis());
  }

  private void dropUnused() throws IOException {
    long oldest = System.currentTimeMillis() - KEPT_UNUSED.toMillis();
    try (DirectoryStream<Path> folders = Files.newDirectoryStream(programs)) {
      for (Path folder : folders) {
        if (folder.toFile().lastModified() < oldest) {
          FileUtils.deleteQuietly(folder.toFile());
        }
      }
    }
  }

  private static UserPrincipal ownIdentity() throws IOException {
    Path probe = Files.createTempFile("jury-", "");
    try {
      return Files.getOwner(probe);
    } finally {
      Files.delete(probe);
    }
  }

  private static long checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return crc.getValue();
  }
}
