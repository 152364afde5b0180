package jury.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.function.Consumer;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.io.function.Uncheck;

/** Builds zips with a library that shares no code with Jury's reader. */
public final class Zip {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final ZipArchiveOutputStream out = new ZipArchiveOutputStream(bytes);

  public Zip with(Consumer<ZipArchiveOutputStream> settings) {
    settings.accept(out);
    return this;
  }

  public Zip add(String name, String text) {
    return add(name, text.getBytes(UTF_8));
  }

  public Zip add(String name, byte[] content) {
    return add(new ZipArchiveEntry(name), content);
  }

  private Zip add(ZipArchiveEntry entry, byte[] content) {
    Uncheck.run(
        () -> {
          out.putArchiveEntry(entry);
          out.write(content);
          out.closeArchiveEntry();
        });
    return this;
  }

  public Zip link(String name, String target) {
    ZipArchiveEntry entry = new ZipArchiveEntry(name);
    entry.setUnixMode(0xA1FF);
    return add(entry, target.getBytes(UTF_8));
  }

  public byte[] bytes() {
    Uncheck.run(out::close);
    return bytes.toByteArray();
  }
}
