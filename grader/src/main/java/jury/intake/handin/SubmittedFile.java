package jury.intake.handin;

import java.io.IOException;
import java.io.InputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import jury.intake.files.BadZipException;
import jury.intake.files.FileNode;
import jury.text.Content;
import jury.text.Digest;
import jury.text.TextNormalizer;
import jury.text.UsageException;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A contestant's regular file, and where it lies in the submissions. */
public final class SubmittedFile implements SavedOutput {
  private static final RecentDigests DIGESTS = new RecentDigests();

  private final FileNode.File file;
  private final String folder;

  /** Of the bytes that were read last, so that it costs no reading of its own. */
  private volatile @Nullable String sha256;

  /** The folder ends with a slash, or is empty. */
  public SubmittedFile(FileNode.File file, String folder) {
    this.file = file;
    this.folder = folder;
  }

  public String path() {
    return folder + file.name();
  }

  /** It ends with a slash, or is empty. */
  public String folder() {
    return folder;
  }

  /** As a zip states it, which may be untrue. */
  public long size() {
    return file.size();
  }

  /** The bytes of a file that is known to be small. */
  public byte[] bytes() throws IOException {
    byte[] bytes = file.readAll();
    sha256 = DIGESTS.sha256(file.name(), bytes);
    return bytes;
  }

  /**
   * The file without its byte-order mark. A large one is read through once, to see that it can be.
   */
  public Content text() throws IOException {
    return size() <= Content.SMALL_BYTES
        ? Content.of(TextNormalizer.withoutByteOrderMark(bytes()))
        : TextNormalizer.withoutByteOrderMark(Content.of(readThrough(), file::open));
  }

  /** Returns the number of bytes. */
  private long readThrough() throws IOException {
    MessageDigest digest = Digest.sha256();
    try (InputStream in = new DigestInputStream(file.open(), digest)) {
      long length = IOUtils.consume(in);
      sha256 = HexFormat.of().formatHex(digest.digest());
      return length;
    }
  }

  /** Of the file as it is stored; null if it cannot be read. */
  public @Nullable String sha256() {
    if (sha256 == null) {
      try {
        readThrough();
      } catch (IOException reportedIfItIsJudged) {
        return null;
      }
    }
    return sha256;
  }

  /** The verdict for a file that cannot be read: the contestant's fault only if their zip is. */
  public Judgement unreadable(IOException failure) {
    return failure instanceof BadZipException
        ? Judgement.rejected(Verdict.MISSING, Reason.BAD_ZIP, path() + " " + failure.getMessage())
        : cannotRead(path(), failure);
  }

  public static Judgement cannotRead(String path, IOException failure) {
    return Judgement.rejected(
        Verdict.JE, Reason.UNREADABLE, "cannot read " + path + ": " + UsageException.why(failure));
  }
}
