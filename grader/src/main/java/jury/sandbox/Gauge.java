package jury.sandbox;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A process that times a few fixed pieces of work; {@code gauge.c} says which. */
public final class Gauge implements AutoCloseable {
  public static final int PIECES = 3;

  private final Process process;
  private final BufferedReader readings;

  Gauge(Path program) throws IOException {
    process = Processes.start(new ProcessBuilder(program.toString()), Map.of());
    readings = process.inputReader();
  }

  /** The nanoseconds that each piece takes now; empty if the process has ended. */
  public Optional<long[]> read() {
    try {
      process.getOutputStream().write('\n');
      process.getOutputStream().flush();
      return Optional.ofNullable(readings.readLine())
          .map(line -> Stream.of(line.split(" ", -1)).mapToLong(Long::parseLong).toArray());
    } catch (IOException ended) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
