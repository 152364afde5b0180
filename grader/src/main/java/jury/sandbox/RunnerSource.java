package jury.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import jury.storage.PreparedFileStore;
import jury.storage.Scratch;
import jury.text.Content;
import jury.text.Digest;
import jury.text.UsageException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** The C source of the runner, which ships in the jar and is compiled on first use. */
final class RunnerSource {
  /** The first three include the others. */
  private static final List<String> FILES =
      List.of(
          "runner.c",
          "fork_server.c",
          "gauge.c",
          "confine.h",
          "python.h",
          "launch.h",
          "place.h",
          "protocol.h",
          "landlock.h",
          "sight.h",
          "questions.h",
          "run_filter.h",
          "folder.h",
          "ends.h",
          "errors.h",
          "filter.h",
          "line.h",
          "relay.h",
          "usage.h",
          "watch.h");

  private static final String PROGRAM = "runner";
  private static final String GAUGE = "gauge";
  private static final String LIBRARY = "fork-server.so";

  private RunnerSource() {}

  /**
   * The runner, from the store if that has it.
   *
   * @throws NoConfinement if it cannot be compiled
   */
  static NativeHelpers compiled(HostTools tools, PreparedFileStore store) {
    String name = "runner-" + digest().substring(0, 16) + "-" + System.getProperty("os.arch");
    Path folder = store.find(name).orElseGet(() -> compile(tools, store, name));
    return new NativeHelpers(
        folder.resolve(PROGRAM), folder.resolve(LIBRARY), folder.resolve(GAUGE));
  }

  private static Path compile(HostTools tools, PreparedFileStore store, String name) {
    Path gcc =
        tools
            .find("gcc")
            .orElseThrow(() -> new NoConfinement("gcc is not on the PATH." + Confinements.INSTALL));
    try (Scratch scratch = Scratch.create()) {
      for (String file : FILES) {
        Files.write(scratch.path().resolve(file), read(file));
      }
      Content program = build(tools, gcc, scratch.path(), "runner.c", PROGRAM, "-lseccomp");
      Content library =
          build(tools, gcc, scratch.path(), "fork_server.c", LIBRARY, "-shared", "-fPIC", "-ldl");
      Content gauge = build(tools, gcc, scratch.path(), "gauge.c", GAUGE);
      Path folder = store.put(name, Map.of(PROGRAM, program, LIBRARY, library, GAUGE, gauge));
      Processes.awaitRunnableFiles();
      return folder;
    } catch (IOException e) {
      throw new NoConfinement(
          "its runner cannot be stored in "
              + Scratch.usualParent()
              + " ("
              + UsageException.why(e)
              + ").");
    }
  }

  private static Content build(
      HostTools tools, Path gcc, Path folder, String source, String product, String... options) {
    List<String> command = new ArrayList<>(List.of(gcc.toString(), "-O2"));
    Collections.addAll(command, "-o", folder.resolve(product).toString());
    command.add(folder.resolve(source).toString());
    Collections.addAll(command, options);
    HostTools.Reply reply = tools.with("TMPDIR", folder.toString()).call(command);
    if (!reply.succeeded()) {
      String said = reply.text();
      String error = said.lines().filter(line -> line.contains("error")).findFirst().orElse(said);
      throw new NoConfinement(
          "its runner does not compile ("
              + error.replace(folder + "/", "")
              + ")."
              + Confinements.INSTALL);
    }
    return Content.of(folder.resolve(product));
  }

  private static byte[] read(String name) {
    return Uncheck.get(() -> IOUtils.resourceToByteArray("/jury/sandbox/" + name));
  }

  static String digest() {
    Digest digest = new Digest();
    FILES.forEach(name -> digest.add(read(name)));
    return digest.hex();
  }
}
