package jury.storage;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import jury.text.BlockInputStream;
import jury.text.Content;
import org.apache.commons.io.IOUtils;

/** Content in an open file, which stays readable whatever becomes of the file's name. */
public final class OpenFileContent extends Content {
  private static final int BUFFER_BYTES = 1 << 18;

  private final FileChannel file;
  private final long size;

  private OpenFileContent(FileChannel file, long size) {
    this.file = file;
    this.size = size;
  }

  /** Takes so many bytes from a stream: a few into memory, and many into a file with no name. */
  public static Content take(InputStream in, long size) throws IOException {
    if (size <= SMALL_BYTES) {
      return Content.of(IOUtils.toByteArray(in, (int) size));
    }
    FileChannel file = nameless();
    try {
      if (IOUtils.copyLarge(in, Channels.newOutputStream(file), 0, size, new byte[BUFFER_BYTES])
          < size) {
        throw new EOFException();
      }
      return new OpenFileContent(file, size);
    } catch (IOException e) {
      file.close();
      throw e;
    }
  }

  /** A file as it is now, even if it is then deleted. */
  public static Content hold(Path path) throws IOException {
    long size = Files.size(path);
    return size <= SMALL_BYTES
        ? Content.of(Files.readAllBytes(path))
        : new OpenFileContent(FileChannel.open(path), size);
  }

  /** A temporary file whose name is removed at once. */
  public static FileChannel nameless() throws IOException {
    return FileChannel.open(Files.createTempFile("jury-", ""), READ, WRITE, DELETE_ON_CLOSE);
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public InputStream open() {
    return new BlockInputStream() {
      private long position;

      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = file.read(ByteBuffer.wrap(buffer, offset, length), position);
        position += Math.max(0, read);
        return read;
      }
    };
  }

  @Override
  public void release() {
    IOUtils.closeQuietly(file);
  }
}
