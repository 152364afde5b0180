package jury.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import jury.text.Text;
import jury.text.UsageException;

/** Finds and calls the machine's own programs, which are trusted. */
public final class HostTools {
  private static final int PATIENCE_SECONDS = 120;

  private final Map<String, String> environment;

  /** What a tool printed, on both streams. */
  public record Reply(boolean succeeded, String text) {}

  public HostTools(Map<String, String> environment) {
    this.environment = environment;
  }

  /**
   * A tool by its path, or by its name on the PATH. Java is the JDK that runs Jury, if it is one.
   */
  public Optional<Path> find(String tool) {
    List<String> folders =
        new ArrayList<>(Text.split(environment.getOrDefault("PATH", ""), File.pathSeparatorChar));
    Path ownJava = Path.of(System.getProperty("java.home"), "bin");
    if (tool.equals("java") && Files.exists(ownJava.resolve("javac"))) {
      folders.add(0, ownJava.toString());
    }
    return (tool.contains("/")
            ? Stream.of(Path.of(tool))
            : folders.stream().map(folder -> Path.of(folder, tool)))
        .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
        // A compiler cache would need its own folders; the compiler is further along the PATH.
        .filter(path -> !real(path).endsWith("ccache"))
        .map(
            path ->
                real(requireNonNull(path.toAbsolutePath().getParent())).resolve(path.getFileName()))
        .findFirst();
  }

  /** Empty if it is not set. */
  String variable(String name) {
    return environment.getOrDefault(name, "");
  }

  HostTools with(String variable, String value) {
    Map<String, String> changed = new HashMap<>(environment);
    changed.put(variable, value);
    return new HostTools(changed);
  }

  public Reply call(List<String> command) {
    try {
      Map<String, String> variables = new HashMap<>(environment);
      variables.keySet().removeIf(name -> name.contains("JAVA") && name.endsWith("OPTIONS"));
      Process process =
          Processes.start(new ProcessBuilder(command).redirectErrorStream(true), variables);
      process.getOutputStream().close();
      CompletableFuture<Process> ended =
          process.onExit().orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS);
      CompletableFuture<Process> unused = ended.exceptionally(late -> process.destroyForcibly());
      String text = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
      return new Reply(process.onExit().join().exitValue() == 0, text);
    } catch (IOException e) {
      return new Reply(false, UsageException.why(e));
    }
  }

  /** The path without links; as it is, if it leads nowhere. */
  public static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      return path.toAbsolutePath().normalize();
    }
  }
}
