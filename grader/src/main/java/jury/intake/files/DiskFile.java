package jury.intake.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;

/** A regular file on disk. */
public record DiskFile(String name, Path path, long size) implements FileNode.File {
  private static final int SHARED_BYTES = 1 << 16;

  /**
   * Reading a file needs a direct buffer, and getting one for each file is slow, so each thread
   * reuses one.
   */
  private static final ThreadLocal<ByteBuffer> SHARED =
      ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(SHARED_BYTES));

  private static final Set<OpenOption> OPTIONS = Set.of(StandardOpenOption.READ, NOFOLLOW_LINKS);

  @Override
  public InputStream open() throws IOException {
    return Files.newInputStream(path, NOFOLLOW_LINKS);
  }

  /** One system call reads a file whose size is known; with a spare byte it also shows the end. */
  @Override
  public byte[] readAll() throws IOException {
    try (FileChannel channel = FileChannel.open(path, OPTIONS)) {
      ByteBuffer bytes =
          size < SHARED_BYTES ? SHARED.get().clear() : ByteBuffer.allocate((int) size + 1);
      int read;
      do {
        read = channel.read(bytes);
      } while (read > 0 && bytes.position() < size);
      if (bytes.position() != size) {
        throw new IOException("it is still being written");
      }
      byte[] content = new byte[(int) size];
      bytes.get(0, content);
      return content;
    }
  }
}
