package jury.text;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The call or the organizer's files are wrong. The message names the cause and the remedy. */
public class UsageException extends RuntimeException {
  private final List<String> faults;

  public UsageException(String message) {
    this(List.of(message));
  }

  public UsageException(String message, Throwable cause) {
    super(message, cause);
    faults = List.of(message);
  }

  public UsageException(List<String> faults) {
    super(String.join("\n", faults));
    this.faults = List.copyOf(faults);
  }

  /** One line for each thing that is wrong. */
  public List<String> faults() {
    return faults;
  }

  /** Takes a step for every item, and if some fail, throws all their faults together. */
  public static <T, R> List<R> collect(List<T> items, Function<T, R> step) {
    List<R> results = new ArrayList<>();
    List<String> faults = new ArrayList<>();
    for (T item : items) {
      try {
        results.add(step.apply(item));
      } catch (UsageException e) {
        faults.addAll(e.faults());
      }
    }
    if (!faults.isEmpty()) {
      throw new UsageException(faults);
    }
    return results;
  }

  /** An I/O failure, as in "cannot write report.json: permission denied". */
  public static UsageException cannot(String action, Path path, IOException cause) {
    return new UsageException(
        "cannot " + action + " " + FileNames.of(path) + ": " + why(cause), cause);
  }

  /** Why a file operation failed, without the file's path. */
  public static String why(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder; check the path";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied; check its owner and mode";
    }
    if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
      return "a file stands where a folder should be";
    }
    String reason =
        failure instanceof FileSystemException files ? files.getReason() : failure.getMessage();
    return requireNonNullElse(reason, failure.getClass().getSimpleName());
  }
}
