package jury.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** Opens sandboxes, or says why this machine cannot and what to do about it. */
final class Bubblewrap {
  private static final String NOBODY = "65534";
  private static final String RUNNER = "/jury/runner";
  private static final String TRUSTED =
      " To run programs that you trust without confinement, pass --no-sandbox.";
  private static final String INSTALL =
      " On Debian or Ubuntu: apt install bubblewrap gcc libc6-dev libseccomp-dev.";

  private final Path bwrap;
  private final Path runner;
  private final @Nullable Path setpriv;
  private final List<Path> secrets;

  /**
   * Compiles the runner, unless the folder has it.
   *
   * @throws JudgeFailure if something that confinement needs is missing
   */
  Bubblewrap(Tools tools, Path folder, List<Path> secrets) {
    if (!System.getProperty("os.name").equals("Linux")) {
      throw unavailable("it needs Linux. Use a Linux machine or virtual machine.");
    }
    this.secrets = secrets;
    bwrap = required(tools, "bwrap");
    setpriv = isRoot() ? required(tools, "setpriv") : null;
    runner =
        folder.resolve(
            "runner-"
                + RunnerSource.digest().substring(0, 16)
                + "-"
                + System.getProperty("os.arch"));
    if (!Files.isExecutable(runner)) {
      compileRunner(tools, folder);
    }
  }

  Box open(List<Path> toolchain, String path, Map<String, byte[]> program, Box.Caps caps) {
    try {
      return new BubblewrapBox(
          command(new Mounts(toolchain, secrets, setpriv != null), path, caps), program, caps);
    } catch (IOException e) {
      throw unavailable(
          "the sandbox does not start ("
              + UsageException.why(e)
              + "). On Ubuntu 24.04 or later, allow user namespaces:"
              + " sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0. In Docker, start the container with --privileged.");
    }
  }

  private List<String> command(Mounts mounts, String path, Box.Caps caps) {
    List<Path> outside = new ArrayList<>(mounts.toolchain());
    outside.add(runner);
    Function<Path, String> source =
        file -> setpriv == null ? file.toString() : "/tmp/" + outside.indexOf(file);
    List<String> command = new ArrayList<>();
    if (setpriv != null) {
      // Limits on processes do not bind root, so the sandbox is started by an unprivileged user. A
      // first mount namespace lays out, where that user can reach them, the files that are needed.
      Collections.addAll(command, bwrap.toString(), "--dev-bind", "/", "/", "--tmpfs", "/tmp");
      outside.forEach(
          file -> Collections.addAll(command, "--ro-bind", file.toString(), source.apply(file)));
      Collections.addAll(
          command,
          "--ro-bind",
          bwrap.toString(),
          "/tmp/bwrap",
          "--ro-bind",
          setpriv.toString(),
          "/tmp/setpriv",
          "--cap-add",
          "ALL",
          "/tmp/setpriv",
          "--reuid",
          NOBODY,
          "--regid",
          NOBODY,
          "--clear-groups",
          "--inh-caps=-all");
    }
    Collections.addAll(
        command,
        setpriv == null ? bwrap.toString() : "/tmp/bwrap",
        "--unshare-all",
        "--unshare-user",
        "--uid",
        NOBODY,
        "--gid",
        NOBODY,
        "--hostname",
        "jury",
        "--new-session",
        "--as-pid-1",
        "--cap-add",
        "CAP_SYS_ADMIN");
    Sandbox.environment(path, BubblewrapBox.WORK_FOLDER)
        .forEach((name, value) -> Collections.addAll(command, "--setenv", name, value));
    command.addAll(mounts.arguments(source));
    for (String device : List.of("/dev/null", "/dev/random", "/dev/urandom")) {
      Collections.addAll(command, "--dev-bind", device, device);
    }
    List<String> streams = List.of("/dev/stdin", "/dev/stdout", "/dev/stderr");
    streams.forEach(
        stream ->
            Collections.addAll(
                command, "--symlink", "/proc/self/fd/" + streams.indexOf(stream), stream));
    if (mounts.toolchain().stream().noneMatch(file -> file.startsWith("/tmp"))) {
      Collections.addAll(command, "--symlink", BubblewrapBox.WORK_FOLDER, "/tmp");
    }
    Collections.addAll(
        command,
        "--dir",
        BubblewrapBox.PROGRAM_FOLDER,
        "--dir",
        BubblewrapBox.WORK_FOLDER,
        "--ro-bind",
        source.apply(runner),
        RUNNER,
        "--proc",
        "/proc",
        "--remount-ro",
        "/proc",
        "--remount-ro",
        "/",
        RUNNER,
        caps.mayFork() ? "1" : "0",
        String.valueOf(caps.largestAllocation()));
    return command;
  }

  private void compileRunner(Tools tools, Path folder) {
    Path gcc = required(tools, "gcc");
    try {
      Path scratch = Files.createTempDirectory(folder, "runner-");
      try {
        for (String name : RunnerSource.FILES) {
          Files.write(scratch.resolve(name), RunnerSource.read(name));
        }
        Path binary = scratch.resolve("runner");
        Tools.Reply reply =
            tools.call(
                List.of(
                    gcc.toString(),
                    "-O2",
                    "-o",
                    binary.toString(),
                    scratch.resolve(RunnerSource.FILES.get(0)).toString(),
                    "-lseccomp"));
        if (!reply.succeeded()) {
          String error =
              reply
                  .text()
                  .lines()
                  .filter(line -> line.contains("error"))
                  .findFirst()
                  .orElse(reply.text());
          throw unavailable(
              "its runner does not compile (" + error.replace(scratch + "/", "") + ")." + INSTALL);
        }
        Files.setPosixFilePermissions(binary, PosixFilePermissions.fromString("rwxr-xr-x"));
        Files.move(binary, runner, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        PathUtils.deleteDirectory(scratch);
      }
    } catch (IOException e) {
      throw unavailable(
          "its runner cannot be stored ("
              + UsageException.why(e)
              + "). Set XDG_CACHE_HOME to a folder that you can write to.");
    }
  }

  private static boolean isRoot() {
    try {
      return Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
    } catch (IOException e) {
      throw unavailable("/proc is not mounted.");
    }
  }

  private static Path required(Tools tools, String tool) {
    return tools.find(tool).orElseThrow(() -> unavailable(tool + " is not on the PATH." + INSTALL));
  }

  private static JudgeFailure unavailable(String causeAndRemedy) {
    return new JudgeFailure(
        Reason.NO_SANDBOX,
        "programs were not run, because confinement is not available: " + causeAndRemedy + TRUSTED);
  }
}
