package jury.language;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jury.text.Digest;

/** Notices when libraries are installed or removed, by the times of the folders that hold them. */
final class LibraryFingerprint {
  private static final List<Path> SYSTEM =
      Stream.of(
              "/var/lib/dpkg/status",
              "/var/lib/rpm",
              "/usr/lib/sysimage",
              "/var/lib/pacman/local",
              "/lib/apk/db",
              "/etc/ld.so.cache",
              "/usr/include")
          .map(Path::of)
          .toList();

  private static final List<Path> BY_HAND =
      Stream.of("/usr/local/bin", "/usr/local/include", "/usr/local/lib", "/usr/local/lib64")
          .map(Path::of)
          .toList();

  /** Deep enough to see the folder of each package in {@code lib/python3.11/site-packages}. */
  private static final int DEPTH = 3;

  private LibraryFingerprint() {}

  /** A digest of the state of the system's libraries, and of those in a toolchain's folders. */
  static String state(List<Path> toolchain) {
    Digest digest = new Digest();
    SYSTEM.forEach(path -> add(digest, path.toFile(), 1));
    Stream.concat(BY_HAND.stream(), toolchain.stream())
        .forEach(path -> add(digest, path.toFile(), DEPTH));
    return digest.hex();
  }

  private static void add(Digest digest, File file, int depth) {
    digest.add(file.getName() + file.lastModified());
    Stream.of(requireNonNullElse(depth == 0 ? null : file.listFiles(), new File[0]))
        .filter(child -> !child.getName().equals("__pycache__"))
        .sorted()
        .forEach(child -> add(digest, child, depth - 1));
  }
}
