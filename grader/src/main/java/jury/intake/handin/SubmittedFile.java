package jury.intake.handin;

import java.io.IOException;
import jury.intake.files.BadZipException;
import jury.intake.files.FileNode;
import jury.text.Content;
import jury.text.TextNormalizer;
import jury.text.UsageException;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;

/** A contestant's regular file, and where it lies in the submissions. */
public final class SubmittedFile implements SavedOutput {
  private final FileNode.File file;
  private final String folder;

  /** The folder ends with a slash, or is empty. */
  public SubmittedFile(FileNode.File file, String folder) {
    this.file = file;
    this.folder = folder;
  }

  public String path() {
    return folder + file.name();
  }

  /** As a zip states it, which may be untrue. */
  public long size() {
    return file.size();
  }

  /** The bytes of a file that is known to be small. */
  public byte[] bytes() throws IOException {
    return file.readAll();
  }

  /**
   * The file without its byte-order mark. A large one is read through once, to see that it can be.
   */
  public Content text() throws IOException {
    return size() <= Content.SMALL_BYTES
        ? Content.of(TextNormalizer.withoutByteOrderMark(bytes()))
        : TextNormalizer.withoutByteOrderMark(Content.measured(file::open));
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
