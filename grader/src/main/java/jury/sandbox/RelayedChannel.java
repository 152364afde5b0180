package jury.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Exchanger;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import jury.parallel.Workers;
import org.apache.commons.io.IOUtils;

/**
 * Carries an interaction between two unconfined processes, as {@code relay.h} does between runners.
 */
final class RelayedChannel implements Channel {
  /**
   * An interactor that has not ended this long after the program's output did is waiting for more.
   */
  private static final long PATIENCE_MILLIS = 300;

  private final Exchanger<Process> partners = new Exchanger<>();
  private volatile long lastMessage;

  /** The program's side: returns once the interactor has started too. */
  void offer(Process program) throws InterruptedException {
    partners.exchange(program);
  }

  /** The interactor's side: starts to carry the interaction, which the result then tells of. */
  CompletableFuture<Execution.Exchange> relay(Process interactor, long unheardBytes)
      throws InterruptedException {
    Process program = partners.exchange(interactor);
    Transcriber transcriber = new Transcriber();
    CompletableFuture<Boolean> said =
        onItsOwnThread(
            () -> {
              pump(interactor, program, '<', transcriber, Long.MAX_VALUE);
              IOUtils.closeQuietly(program.getOutputStream());
              return true;
            });
    return onItsOwnThread(
        () -> {
          boolean flooded = !pump(program, interactor, '>', transcriber, unheardBytes);
          boolean waiting =
              interactor
                  .onExit()
                  .completeOnTimeout(interactor, PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                  .join()
                  .isAlive();
          IOUtils.closeQuietly(interactor.getOutputStream());
          said.join();
          return new Execution.Exchange(transcriber.transcript.bytes(), waiting, flooded);
        });
  }

  /**
   * Changes with every message, so that a process that waits for its partner is not thought asleep.
   */
  long activity() {
    return lastMessage;
  }

  @Override
  public void close() {}

  /** Returns false if more than some bytes came after the reader had gone. */
  private boolean pump(
      Process writer, Process reader, char mark, Transcriber transcriber, long mostDropped) {
    byte[] buffer = new byte[1 << 16];
    long dropped = 0;
    try (InputStream from = writer.getInputStream()) {
      for (int length; dropped <= mostDropped && (length = from.read(buffer)) > 0; ) {
        transcriber.add(mark, buffer, length);
        lastMessage = System.nanoTime();
        if (!deliver(reader.getOutputStream(), buffer, length)) {
          dropped += length;
        }
      }
    } catch (IOException closedWithItsProcess) {
      return true;
    }
    return dropped <= mostDropped;
  }

  private static boolean deliver(OutputStream to, byte[] buffer, int length) {
    try {
      to.write(buffer, 0, length);
      to.flush();
      return true;
    } catch (IOException readerGone) {
      return false;
    }
  }

  private static <T> CompletableFuture<T> onItsOwnThread(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, Workers::startAside);
  }

  /** Begins each line with the mark of who wrote it. */
  private static final class Transcriber {
    private final HeadTailBuffer transcript = new HeadTailBuffer();
    private char speaker;

    synchronized void add(char mark, byte[] bytes, int length) {
      StringBuilder text = new StringBuilder();
      for (int at = 0; at < length; at++) {
        if (speaker != mark) {
          text.append(speaker == 0 ? "" : "\n").append(mark);
        }
        text.append((char) (bytes[at] & 0xFF));
        speaker = bytes[at] == '\n' ? 0 : mark;
      }
      transcript.add(text.toString().getBytes(ISO_8859_1), text.length());
    }
  }
}
