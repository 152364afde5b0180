package jury.cache;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.zip.CRC32C;
import jury.parallel.KeyLocks;
import jury.sandbox.Execution;
import jury.storage.CacheDirectory;
import jury.text.Content;
import org.jspecify.annotations.Nullable;

/**
 * Runs by their keys, which are digests of all that decides them. Each is stored as it ends, which
 * is what lets an interrupted grading go on. A damaged or unwritable entry is only a miss.
 * Thread-safe.
 */
public final class Cache {
  /** Content up to this size fits in the disk block that its entry takes anyway. */
  private static final int INLINE_BYTES = 2048;

  private final CacheDirectory directory;
  private final OutputStore outputs;
  private final KeyLocks locks = new KeyLocks();

  /**
   * A stored run, or several that were made together.
   *
   * @param libraries what was installed when it failed; empty if that cannot be the cause
   */
  public record Entry(List<Execution> runs, String libraries) {}

  public Cache(CacheDirectory directory) {
    this.directory = directory;
    this.outputs = new OutputStore(directory);
  }

  /** Does work while no other thread does any for the same run, so that a run has one outcome. */
  public <T> T exclusively(String program, String key, Supplier<T> work) {
    return locks.holding(program + key, work);
  }

  public @Nullable Entry read(String program, String key) {
    try {
      byte[] entry = Files.readAllBytes(directory.programs().resolve(program).resolve(key));
      int length = entry.length - Long.BYTES;
      return length > 0 && ByteBuffer.wrap(entry).getLong(length) == checksum(entry, length)
          ? read(new DataInputStream(new ByteArrayInputStream(entry)))
          : null;
    } catch (IOException absent) {
      return null;
    }
  }

  /** Returns whether the run was stored. */
  public boolean write(String program, String key, Entry entry) {
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      DataOutputStream out = new DataOutputStream(bytes);
      write(out, entry);
      out.writeLong(checksum(bytes.toByteArray(), bytes.size()));
      if (!directory.reserve(bytes.size())) {
        return false;
      }
      Path folder = directory.programs().resolve(program);
      Files.write(
          (Files.isDirectory(folder) ? folder : Files.createDirectories(folder)).resolve(key),
          bytes.toByteArray());
      return true;
    } catch (IOException fullOrGone) {
      return false;
    }
  }

  /** Marks a program's entries as in use. */
  public void touch(String program) {
    CacheDirectory.touch(directory.programs().resolve(program));
  }

  private Entry read(DataInputStream in) throws IOException {
    String libraries = in.readUTF();
    List<Execution> runs = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      runs.add(readRun(in));
    }
    return new Entry(runs, libraries);
  }

  private Execution readRun(DataInputStream in) throws IOException {
    Execution.Stop stop = Execution.Stop.valueOf(in.readUTF());
    int exitCode = in.readInt();
    int signal = in.readInt();
    long cpuMillis = in.readLong();
    long peakKiB = in.readLong();
    byte[] stderr = in.readNBytes(in.readInt());
    Content stdout = readContent(in);
    Map<String, Content> files = new TreeMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      files.put(in.readUTF(), readContent(in));
    }
    Execution.Exchange exchange =
        in.readBoolean()
            ? new Execution.Exchange(readContent(in).bytes(), in.readBoolean(), in.readBoolean())
            : null;
    return new Execution(
        stop, exitCode, signal, 1000 * cpuMillis, peakKiB, stdout, stderr, files, exchange);
  }

  private void write(DataOutputStream out, Entry entry) throws IOException {
    out.writeUTF(entry.libraries());
    out.writeInt(entry.runs().size());
    for (Execution run : entry.runs()) {
      writeRun(out, run);
    }
  }

  private void writeRun(DataOutputStream out, Execution run) throws IOException {
    out.writeUTF(run.stop().name());
    out.writeInt(run.exitCode());
    out.writeInt(run.signal());
    out.writeLong(run.cpuMillis());
    out.writeLong(run.peakKiB());
    out.writeInt(run.stderr().length);
    out.write(run.stderr());
    writeContent(out, run.stdout());
    out.writeInt(run.files().size());
    for (Map.Entry<String, Content> file : run.files().entrySet()) {
      out.writeUTF(file.getKey());
      writeContent(out, file.getValue());
    }
    Execution.Exchange exchange = run.exchange();
    out.writeBoolean(exchange != null);
    if (exchange != null) {
      writeContent(out, Content.of(exchange.transcript()));
      out.writeBoolean(exchange.interactorSawEnd());
      out.writeBoolean(exchange.flooded());
    }
  }

  private Content readContent(DataInputStream in) throws IOException {
    return in.readBoolean() ? Content.of(in.readNBytes(in.readInt())) : outputs.get(in.readUTF());
  }

  private void writeContent(DataOutputStream out, Content content) throws IOException {
    boolean inline = content.size() <= INLINE_BYTES;
    out.writeBoolean(inline);
    if (inline) {
      out.writeInt((int) content.size());
      content.writeTo(out);
    } else {
      out.writeUTF(outputs.put(content));
    }
  }

  private static long checksum(byte[] bytes, int length) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, 0, length);
    return crc.getValue();
  }
}
