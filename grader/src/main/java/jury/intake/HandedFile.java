package jury.intake;

import java.io.IOException;
import jury.model.Judgement;
import jury.model.UsageException;
import jury.model.Verdict;
import org.jspecify.annotations.Nullable;

/** A contestant's regular file, and where it lies in the submissions. */
record HandedFile(Entry.File file, String path) {
  /** The file's bytes; null if there are more than the given number. */
  byte @Nullable [] read(int most) throws IOException {
    return file.size() > most ? null : file.readAll();
  }

  /** The verdict for a file that cannot be read: the contestant's fault only if their zip is. */
  Judgement unreadable(IOException failure) {
    return failure instanceof BadZipException
        ? Judgement.rejected(Verdict.MISSING, "bad_zip", path + " " + failure.getMessage())
        : cannotRead(path, failure);
  }

  static Judgement cannotRead(String path, IOException failure) {
    return Judgement.rejected(
        Verdict.JE, "unreadable", "cannot read " + path + ": " + UsageException.why(failure));
  }
}
