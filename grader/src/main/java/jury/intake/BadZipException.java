package jury.intake;

import java.io.IOException;

/** A contestant's zip is damaged, encrypted or over a limit. The message completes "The file …". */
final class BadZipException extends IOException {
  BadZipException(String message) {
    super(message);
  }
}
