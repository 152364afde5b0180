package jury.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import jury.model.Digest;

/** The files of this package that ship in the jar. */
final class Shipped {
  /** The runner's source; the first file includes the others. */
  static final List<String> RUNNER = List.of("runner.c", "protocol.h", "filter.h", "watch.h");

  private Shipped() {}

  static byte[] file(String name) {
    try (InputStream in = requireNonNull(Shipped.class.getResourceAsStream(name), name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String runnerDigest() {
    Digest digest = new Digest();
    RUNNER.forEach(name -> digest.add(file(name)));
    return digest.hex();
  }
}
