package jury.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jury.storage.Scratch;
import jury.storage.Shelf;
import jury.text.Content;
import jury.text.Digest;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** The C source of the runner, which ships in the jar and is compiled on first use. */
final class RunnerSource {
  /** The first file includes the others. */
  private static final List<String> FILES =
      List.of(
          "runner.c",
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

  private RunnerSource() {}

  /**
   * The runner, from the shelf if that has it.
   *
   * @throws JudgeFailure if it cannot be compiled
   */
  static Path compiled(Tools tools, Shelf shelf) {
    String name = "runner-" + digest().substring(0, 16) + "-" + System.getProperty("os.arch");
    return shelf.find(name).orElseGet(() -> compile(tools, shelf, name)).resolve("runner");
  }

  private static Path compile(Tools tools, Shelf shelf, String name) {
    Path gcc =
        tools
            .find("gcc")
            .orElseThrow(
                () -> Confinements.unavailable("gcc is not on the PATH." + Confinements.INSTALL));
    try (Scratch scratch = Scratch.create()) {
      for (String file : FILES) {
        Files.write(scratch.path().resolve(file), read(file));
      }
      Path binary = scratch.path().resolve("runner");
      Path source = scratch.path().resolve(FILES.get(0));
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
        throw Confinements.unavailable(
            "its runner does not compile ("
                + error.replace(scratch.path() + "/", "")
                + ")."
                + Confinements.INSTALL);
      }
      Path folder = shelf.put(name, Map.of("runner", Content.of(binary)));
      Processes.awaitRunnableFiles();
      return folder;
    } catch (IOException e) {
      throw Confinements.unavailable(
          "its runner cannot be stored in "
              + Scratch.usualParent()
              + " ("
              + UsageException.why(e)
              + ").");
    }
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
