package jury.intake.files;

import java.io.IOException;

/** A contestant's zip is damaged, encrypted or over a limit. The message completes "The file …". */
public final class BadZipException extends IOException {
  public BadZipException(String message) {
    super(message);
  }
}
