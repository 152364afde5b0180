package jury.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Boxes with namespaces of their own, in which nothing else of the machine exists. */
final class Bubblewrap implements Confinement {
  static final String NAME = "bubblewrap";

  private static final String NOBODY = "65534";
  private static final String RUNNER = "/jury/runner";

  private final Path bwrap;
  private final NativeHelpers runner;
  private final @Nullable Path setpriv;
  private final List<Path> secrets;

  /** Throws if a tool that it needs is missing. */
  Bubblewrap(HostTools tools, NativeHelpers runner, List<Path> secrets) throws IOException {
    this.runner = runner;
    this.secrets = secrets;
    bwrap = required(tools, "bwrap");
    setpriv =
        Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0)
            ? required(tools, "setpriv")
            : null;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Box open(Box.BoxEnvironment environment, Box.Contents program, Box.ResourceLimits limits)
      throws IOException {
    Mounts mounts = new Mounts(environment.visible(), secrets, setpriv != null);
    List<String> command = command(mounts, environment, limits);
    return new RunnerBox(
        new RunnerBox.Launch(runner, command, Map.of(), RunnerBox.USUAL, List.of(), null),
        program,
        limits);
  }

  private List<String> command(
      Mounts mounts, Box.BoxEnvironment environment, Box.ResourceLimits limits) {
    NamedPipeChannel channel = environment.pipes();
    List<Path> outside = new ArrayList<>(mounts.toolchain());
    outside.add(runner.program());
    if (channel != null) {
      outside.add(channel.folder());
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
      Collections.addAll(command, "--ro-bind", bwrap.toString(), "/tmp/bwrap");
      Collections.addAll(command, "--ro-bind", setpriv.toString(), "/tmp/setpriv");
      Collections.addAll(command, "--cap-add", "ALL");
      Collections.addAll(command, "/tmp/setpriv", "--reuid", NOBODY, "--regid", NOBODY);
      Collections.addAll(command, "--clear-groups", "--inh-caps=-all");
    }
    command.add(setpriv == null ? bwrap.toString() : "/tmp/bwrap");
    Collections.addAll(command, "--unshare-all", "--unshare-user");
    Collections.addAll(command, "--uid", NOBODY, "--gid", NOBODY);
    Collections.addAll(command, "--hostname", "jury", "--new-session", "--as-pid-1");
    Collections.addAll(command, "--cap-add", "CAP_SYS_ADMIN");
    environment
        .variablesIn(RunnerBox.USUAL.work())
        .forEach((name, value) -> Collections.addAll(command, "--setenv", name, value));
    command.addAll(mounts.arguments(source));
    for (String device : List.of("/dev/null", "/dev/random", "/dev/urandom")) {
      Collections.addAll(command, "--dev-bind", device, device);
    }
    if (channel != null) {
      Collections.addAll(
          command, "--ro-bind", source.apply(channel.folder()), NamedPipeChannel.INSIDE);
    }
    Collections.addAll(command, "--symlink", "/proc/self/fd", "/dev/fd");
    Collections.addAll(command, "--symlink", "/proc/self/fd/0", "/dev/stdin");
    Collections.addAll(command, "--symlink", "/proc/self/fd/1", "/dev/stdout");
    Collections.addAll(command, "--symlink", "/proc/self/fd/2", "/dev/stderr");
    if (mounts.toolchain().stream().noneMatch(file -> file.startsWith("/tmp"))) {
      Collections.addAll(command, "--symlink", RunnerBox.USUAL.work(), "/tmp");
    }
    Collections.addAll(command, "--dir", RunnerBox.USUAL.program());
    Collections.addAll(command, "--dir", RunnerBox.USUAL.work());
    Collections.addAll(command, "--ro-bind", source.apply(runner.program()), RUNNER);
    Collections.addAll(command, "--proc", "/proc", "--remount-ro", "/proc", "--remount-ro", "/");
    command.add(RUNNER);
    command.addAll(RunnerBox.USUAL.arguments(limits, channel, NamedPipeChannel.INSIDE));
    return command;
  }

  private static Path required(HostTools tools, String tool) throws IOException {
    return tools.find(tool).orElseThrow(() -> new IOException(tool + " is not on the PATH"));
  }
}
