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
import java.util.function.UnaryOperator;

/** The call or the organizer's files are wrong. The message names the cause and the remedy. */
public class UsageException extends RuntimeException {
  private record Fault(String text, List<Remedy> remedies) {}

  private final List<Fault> faults = new ArrayList<>();

  public UsageException(String message, Remedy... remedies) {
    faults.add(new Fault(message, List.of(remedies)));
  }

  public UsageException(String message, Throwable cause) {
    this(message);
    initCause(cause);
  }

  /** The remedies follow the last line. */
  public UsageException(List<String> lines, Remedy... remedies) {
    for (String line : lines) {
      faults.add(
          new Fault(line, faults.size() == lines.size() - 1 ? List.of(remedies) : List.of()));
    }
  }

  /** One line for each thing that is wrong, and for each remedy, in the given wording. */
  public List<String> faults(Function<Remedy, String> wording) {
    List<String> lines = new ArrayList<>();
    for (Fault fault : faults) {
      lines.add(fault.text());
      fault
          .remedies()
          .forEach(each -> lines.add("  " + each.purpose() + ", " + wording.apply(each)));
    }
    return lines;
  }

  public List<String> faults() {
    return faults(Remedy::asKey);
  }

  public List<Remedy> remedies() {
    return faults.stream().flatMap(fault -> fault.remedies().stream()).toList();
  }

  @Override
  public String getMessage() {
    return String.join("\n", faults());
  }

  /** The same faults and remedies, with other words for the first fault. */
  public UsageException reworded(UnaryOperator<String> edit) {
    UsageException reworded = new UsageException(List.of());
    reworded.faults.addAll(faults);
    reworded.faults.set(0, new Fault(edit.apply(faults.get(0).text()), faults.get(0).remedies()));
    return reworded;
  }

  /** All their faults, in order. */
  public static UsageException ofAll(List<UsageException> failures) {
    UsageException all = new UsageException(List.of());
    failures.forEach(failure -> all.faults.addAll(failure.faults));
    return all;
  }

  /** Takes a step for every item, and if some fail, throws all their faults together. */
  public static <T, R> List<R> collect(List<T> items, Function<T, R> step) {
    List<R> results = new ArrayList<>();
    List<UsageException> failures = new ArrayList<>();
    for (T item : items) {
      try {
        results.add(step.apply(item));
      } catch (UsageException e) {
        failures.add(e);
      }
    }
    if (!failures.isEmpty()) {
      throw ofAll(failures);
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
