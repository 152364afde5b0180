package jury.problem;

import java.util.List;
import jury.text.UsageException;

/** A problem's rules were read, but some of its inputs or answers cannot be used. */
public final class BadCasesException extends UsageException {
  /** Takes one line for each file. */
  public BadCasesException(List<String> faults) {
    super(faults);
  }
}
