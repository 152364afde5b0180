package jury.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import jury.text.FileNames;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;
import org.apache.commons.io.function.Uncheck;

/** What of the machine's files a sandbox sees, all of it read-only. */
final class Mounts {
  /** Not all of /usr: /usr/src and /usr/local/share are places where people keep their own work. */
  private static final List<Path> SYSTEM =
      Stream.of(
              "/bin",
              "/sbin",
              "/lib",
              "/lib32",
              "/lib64",
              "/usr/bin",
              "/usr/sbin",
              "/usr/lib",
              "/usr/lib32",
              "/usr/lib64",
              "/usr/libexec",
              "/usr/include",
              "/usr/share",
              "/usr/local/bin",
              "/usr/local/lib",
              "/usr/local/lib64",
              "/usr/local/libexec",
              "/usr/local/include",
              "/etc/alternatives",
              "/etc/ld.so.cache")
          .map(Path::of)
          .toList();

  private final List<Path> toolchain;
  private final List<Path> secrets;
  private final boolean unprivileged;

  /**
   * Secrets are real paths. They stay unseen even if they lie inside a mounted folder.
   *
   * @param unprivileged whether the sandbox is started by a user who owns none of the files
   */
  Mounts(List<Path> toolchain, List<Path> secrets, boolean unprivileged) {
    this.unprivileged = unprivileged;
    this.toolchain =
        toolchain.stream()
            .filter(path -> !isSystem(path) && Files.exists(path))
            .distinct()
            .sorted()
            .toList();
    this.secrets = secrets;
  }

  static boolean isSystem(Path path) {
    return SYSTEM.stream().anyMatch(path::startsWith);
  }

  /** The paths outside the system, which an unprivileged user may be unable to reach. */
  List<Path> toolchain() {
    return toolchain;
  }

  /**
   * For Landlock, which has no mounts: the real files and folders that may be read, with all below
   * them.
   */
  List<Path> withoutSecrets() throws IOException {
    List<Path> allowed = new ArrayList<>();
    for (Path mount :
        Stream.concat(SYSTEM.stream(), toolchain.stream()).filter(Files::exists).toList()) {
      allowAround(secretsIn(mount), HostTools.real(mount), allowed);
    }
    return allowed.stream().distinct().toList();
  }

  /**
   * Allows a path or, if a secret lies in it, its other entries. Links are skipped, since a link
   * counts as its target.
   */
  private static void allowAround(List<Path> hidden, Path path, List<Path> allowed)
      throws IOException {
    if (hidden.stream().noneMatch(secret -> secret.startsWith(path))) {
      allowed.add(path);
    } else if (!hidden.contains(path)) {
      try (Stream<Path> entries = Files.list(path)) {
        for (Path entry : entries.filter(each -> !Files.isSymbolicLink(each)).toList()) {
          allowAround(hidden, entry, allowed);
        }
      }
    }
  }

  /**
   * The secrets inside a mount. Fails if one is the mount itself, which holds a tool and so cannot
   * be hidden.
   */
  private List<Path> secretsIn(Path mount) {
    Path real = HostTools.real(mount);
    List<Path> inside =
        secrets.stream().filter(path -> path.startsWith(real) && Files.exists(path)).toList();
    if (inside.contains(real)) {
      throw new JudgeFailure(
          Reason.NO_SANDBOX,
          "the contest's files lie directly in "
              + FileNames.last(mount)
              + ", a folder that programs need to see; move them to a folder of their own");
    }
    return inside;
  }

  /** Bubblewrap's arguments. The function gives the place where it finds a toolchain's path. */
  List<String> arguments(Function<Path, String> source) {
    List<String> arguments = new ArrayList<>();
    List<Path> mounted = new ArrayList<>(toolchain);
    for (Path path : SYSTEM) {
      if (Files.isSymbolicLink(path) && isSystem(HostTools.real(path))) {
        arguments.addAll(List.of("--symlink", HostTools.real(path).toString(), path.toString()));
      } else if (Files.exists(path)) {
        arguments.addAll(List.of("--ro-bind", path.toString(), path.toString()));
        mounted.add(path);
      }
    }
    for (Path path : toolchain) {
      arguments.addAll(List.of("--ro-bind", source.apply(path), path.toString()));
    }
    mounted.forEach(mount -> arguments.addAll(covers(mount)));
    return arguments;
  }

  /**
   * The path to hide for a secret. An unprivileged user cannot mount over a path in a folder that
   * it cannot enter, so that whole folder is hidden.
   */
  private Path reachable(Path secret, Path mount) {
    Path outermost = secret;
    for (Path above = secret.getParent();
        unprivileged && above != null && above.startsWith(mount) && !above.equals(mount);
        above = above.getParent()) {
      if (!Uncheck.apply(Files::getPosixFilePermissions, above)
          .containsAll(PosixFilePermissions.fromString("------r-x"))) {
        outermost = above;
      }
    }
    return outermost;
  }

  /** Hides the secrets inside one mount. */
  private List<String> covers(Path mount) {
    Path real = HostTools.real(mount);
    List<String> arguments = new ArrayList<>();
    Path covered = null;
    for (Path secret :
        secretsIn(mount).stream().map(path -> reachable(path, real)).sorted().toList()) {
      if (covered == null || !secret.startsWith(covered)) {
        String inside = mount.resolve(real.relativize(secret)).toString();
        arguments.addAll(
            Files.isDirectory(secret)
                ? List.of("--tmpfs", inside, "--remount-ro", inside)
                : List.of("--ro-bind", "/dev/null", inside));
        covered = secret;
      }
    }
    return arguments;
  }
}
