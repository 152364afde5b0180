package jury.storage;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.TextNormalizer;
import org.jspecify.annotations.Nullable;

/** An input or answer on disk, read and made clean on first use. */
public final class CaseFile extends Content {
  public static final long MAX_BYTES = 1L << 30;

  /** Drops a byte-order mark, and turns CRLF into LF. */
  public static final UnaryOperator<Content> AS_TEXT =
      stored -> TextNormalizer.withUnixLines(TextNormalizer.withoutByteOrderMark(stored));

  /** Files up to this size stay in memory for as long as there is room to spare. */
  private static final int KEPT_BYTES = 1 << 16;

  private final Path file;
  private final UnaryOperator<Content> cleaning;
  private SoftReference<@Nullable Content> cleaned = new SoftReference<>(null);

  public CaseFile(Path file, UnaryOperator<Content> cleaning) {
    this.file = file;
    this.cleaning = cleaning;
  }

  public Path file() {
    return file;
  }

  /** Why a file cannot be an input or an answer; null if it can. */
  public static @Nullable String fault(Path file) {
    return Files.isRegularFile(file)
            && Files.isReadable(file)
            && Content.of(file).size() <= MAX_BYTES
        ? null
        : FileNames.of(file) + " must be a readable, regular file of at most 1 GiB";
  }

  /** What an input or answer is called in messages. */
  public static String nameOf(Content content) {
    return content instanceof CaseFile onDisk ? FileNames.of(onDisk.file) : "a case's file";
  }

  @Override
  public long size() {
    return cleaned().size();
  }

  @Override
  public InputStream open() throws IOException {
    return cleaned().open();
  }

  @Override
  public byte[] bytes() {
    return cleaned().bytes();
  }

  /**
   * The fast checksum in place of SHA-256: test data is trusted, and hashing a large case takes as
   * long as running it.
   */
  @Override
  public synchronized String digest() {
    return checksum();
  }

  private synchronized Content cleaned() {
    Content content = cleaned.get();
    if (content == null) {
      Content stored = Content.of(file);
      content =
          stored.size() <= KEPT_BYTES
              ? Content.of(cleaning.apply(Content.of(stored.bytes())).bytes())
              : cleaning.apply(stored);
      cleaned = new SoftReference<>(content);
    }
    return content;
  }
}
