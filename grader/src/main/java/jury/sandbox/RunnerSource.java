package jury.sandbox;

import java.util.List;
import jury.text.Digest;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** The C source of the runner, which ships in the jar. */
final class RunnerSource {
  /** The first file includes the others. */
  static final List<String> FILES =
      List.of(
          "runner.c",
          "protocol.h",
          "ends.h",
          "errors.h",
          "filter.h",
          "line.h",
          "relay.h",
          "usage.h",
          "watch.h");

  private RunnerSource() {}

  static byte[] read(String name) {
    return Uncheck.get(() -> IOUtils.resourceToByteArray("/jury/sandbox/" + name));
  }

  static String digest() {
    Digest digest = new Digest();
    FILES.forEach(name -> digest.add(read(name)));
    return digest.hex();
  }
}
