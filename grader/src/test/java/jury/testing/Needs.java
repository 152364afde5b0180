package jury.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import jury.text.Text;
import org.apache.commons.io.function.Uncheck;

/** Skips a test, naming the tool, on a machine that lacks it. CI allows no skips. */
public final class Needs {
  private static final Map<String, Boolean> WORKS = new ConcurrentHashMap<>();

  private Needs() {}

  public static void tools(String... tools) {
    for (String tool : tools) {
      assumeTrue(works("command -v " + tool), tool + " is not installed");
    }
  }

  /** The tool's place on the PATH. */
  public static Path program(String tool) {
    tools(tool);
    return Text.split(System.getenv("PATH"), ':').stream()
        .map(folder -> Path.of(folder, tool))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow();
  }

  /** Confinement, and these tools. */
  public static void sandbox(String... tools) {
    tools("bwrap", "gcc");
    assumeTrue(works("echo '#include <seccomp.h>' | gcc -E -"), "libseccomp-dev is not installed");
    assumeTrue(
        works("bwrap --unshare-all --unshare-user --ro-bind / / --proc /proc true"),
        "user namespaces are not allowed");
    tools(tools);
  }

  private static boolean works(String command) {
    return WORKS.computeIfAbsent(
        command,
        unused ->
            Uncheck.get(
                () ->
                    new ProcessBuilder("sh", "-c", command)
                            .redirectErrorStream(true)
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                        == 0));
  }
}
