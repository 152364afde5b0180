package jury.format;

import jury.text.Remedy;
import jury.text.UsageException;

/** A problem is of a kind that Jury cannot judge. The others of its contest can be graded. */
public final class UnsupportedProblemException extends UsageException {
  public UnsupportedProblemException(String message, Remedy... remedies) {
    super(message, remedies);
  }
}
