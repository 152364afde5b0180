package jury.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import jury.storage.Scratch;
import jury.storage.Shelf;
import jury.text.Content;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;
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
   * Compiles the runner, unless the shelf has it.
   *
   * @throws JudgeFailure if something that confinement needs is missing
   */
  Bubblewrap(Tools tools, Shelf shelf, List<Path> secrets) {
    if (!System.getProperty("os.name").equals("Linux")) {
      throw unavailable("it needs Linux. Use a Linux machine or virtual machine.");
    }
    this.secrets = secrets;
    bwrap = required(tools, "bwrap");
    setpriv = isRoot() ? required(tools, "setpriv") : null;
    String name =
        "runner-" + RunnerSource.digest().substring(0, 16) + "-" + System.getProperty("os.arch");
    runner = shelf.find(name).orElseGet(() -> compileRunner(tools, shelf, name)).resolve("runner");
  }

  Box open(Box.Surroundings surroundings, Map<String, Content> program, Box.Caps caps) {
    try {
      Mounts mounts = new Mounts(surroundings.visible(), secrets, setpriv != null);
      return new BubblewrapBox(command(mounts, surroundings, caps), program, caps);
    } catch (IOException e) {
      throw unavailable(
          "the sandbox does not start ("
              + UsageException.why(e)
              + "). On Ubuntu 24.04 or later, allow user namespaces:"
              + " sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0. In Docker, start the container with --privileged.");
    }
  }

  private List<String> command(Mounts mounts, Box.Surroundings surroundings, Box.Caps caps) {
    List<Path> outside = new ArrayList<>(mounts.toolchain());
    outside.add(runner);
    if (surroundings.line() instanceof PipeLine line) {
      outside.add(line.folder());
    }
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
    surroundings
        .environment(BubblewrapBox.WORK_FOLDER)
        .forEach((name, value) -> Collections.addAll(command, "--setenv", name, value));
    command.addAll(mounts.arguments(source));
    for (String device : List.of("/dev/null", "/dev/random", "/dev/urandom")) {
      Collections.addAll(command, "--dev-bind", device, device);
    }
    if (surroundings.line() instanceof PipeLine line) {
      Collections.addAll(command, "--ro-bind", source.apply(line.folder()), PipeLine.INSIDE);
    }
    Collections.addAll(command, "--symlink", "/proc/self/fd", "/dev/fd");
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
        caps.mayFork() ? "1" : "0");
    if (surroundings.line() instanceof PipeLine line) {
      command.add(String.valueOf(line.processor()));
    }
    return command;
  }

  private static Path compileRunner(Tools tools, Shelf shelf, String name) {
    Path gcc = required(tools, "gcc");
    try (Scratch scratch = Scratch.create()) {
      for (String file : RunnerSource.FILES) {
        Files.write(scratch.path().resolve(file), RunnerSource.read(file));
      }
      Path binary = scratch.path().resolve("runner");
      Path source = scratch.path().resolve(RunnerSource.FILES.get(0));
      Tools.Reply reply =
          tools
              .with("TMPDIR", scratch.path().toString())
              .call(
                  List.of(
                      gcc.toString(),
                      "-O2",
                      "-o",
                      binary.toString(),
                      source.toString(),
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
            "its runner does not compile ("
                + error.replace(scratch.path() + "/", "")
                + ")."
                + INSTALL);
      }
      return shelf.put(name, Map.of("runner", Content.of(binary)));
    } catch (IOException e) {
      throw unavailable(
          "its runner cannot be stored in "
              + Scratch.usualParent()
              + " ("
              + UsageException.why(e)
              + ").");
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
