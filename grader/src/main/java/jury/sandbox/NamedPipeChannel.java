package jury.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import jury.storage.Scratch;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;

/** The named pipes between two runners; {@code line.h} says how they are used. */
final class NamedPipeChannel implements Channel {
  static final String INSIDE = "/jury/line";

  private final Scratch scratch;

  private final CpuAllocator processors;
  private final int processor;
  private boolean closed;

  NamedPipeChannel(HostTools tools, CpuAllocator processors) {
    try {
      scratch = Scratch.create();
      // The scratch folder is closed to others; a sandbox is given this one inside it.
      Files.setPosixFilePermissions(
          Files.createDirectory(folder()), PosixFilePermissions.fromString("rwxr-xr-x"));
    } catch (IOException e) {
      throw failure(UsageException.why(e));
    }
    Stream<String> pipes =
        Stream.of("to-program", "from-program", "lull")
            .map(name -> folder().resolve(name).toString());
    HostTools.Reply reply =
        tools.call(Stream.concat(Stream.of("mkfifo", "-m", "666"), pipes).toList());
    if (!reply.succeeded()) {
      scratch.close();
      throw failure(reply.text());
    }
    this.processors = processors;
    processor = processors.take();
  }

  /** The processor that both sides run on, counted among those that Jury may use. */
  int processor() {
    return processor;
  }

  Path folder() {
    return scratch.path().resolve("line");
  }

  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      processors.giveBack(processor);
      scratch.close();
    }
  }

  private static JudgeFailure failure(String cause) {
    return new JudgeFailure(Reason.RUN_FAILED, "cannot make the pipes to an interactor: " + cause);
  }
}
