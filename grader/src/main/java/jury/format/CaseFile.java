package jury.format;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import jury.text.Content;
import jury.text.Names;
import jury.text.SavedText;
import org.jspecify.annotations.Nullable;

/** An input or answer on disk, read on first use and made clean if it was saved on Windows. */
public final class CaseFile extends Content {
  public static final long MAX_BYTES = 1L << 30;

  /** Files up to this size stay in memory for as long as there is room to spare. */
  private static final int KEPT_BYTES = 1 << 16;

  private final Path file;
  private final boolean keepLineEnds;
  private SoftReference<@Nullable Content> cleaned = new SoftReference<>(null);

  /** A byte-order mark is always dropped. CRLF becomes LF unless line ends are to be kept. */
  public CaseFile(Path file, boolean keepLineEnds) {
    this.file = file;
    this.keepLineEnds = keepLineEnds;
  }

  /** Why a file cannot be an input or an answer; null if it can. */
  public static @Nullable String fault(Path file) {
    return Files.isRegularFile(file)
            && Files.isReadable(file)
            && Content.of(file).size() <= MAX_BYTES
        ? null
        : Names.of(file) + " must be a readable, regular file of at most 1 GiB";
  }

  /** What an input or answer is called in messages. */
  public static String nameOf(Content content) {
    return content instanceof CaseFile onDisk ? Names.of(onDisk.file) : "a case's file";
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

  /** The organizer forges nothing, and a true digest of a large case takes as long as a run. */
  @Override
  public synchronized String digest() {
    return checksum();
  }

  private synchronized Content cleaned() {
    Content content = cleaned.get();
    if (content == null) {
      Content stored = Content.of(file);
      boolean small = stored.size() <= KEPT_BYTES;
      content = SavedText.unmarked(small ? Content.of(stored.bytes()) : stored);
      content = keepLineEnds ? content : SavedText.withUnixLines(content);
      content = small ? Content.of(content.bytes()) : content;
      cleaned = new SoftReference<>(content);
    }
    return content;
  }
}
