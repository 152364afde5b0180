package jury.problem;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import jury.model.Case;
import jury.model.CaseData;
import jury.model.Names;
import jury.model.Text;
import jury.model.UsageException;

/** Inputs and answers read from their files, and kept for as long as there is memory to spare. */
public final class StoredCases implements CaseData {
  private static final long MOST_BYTES = 1L << 30;

  private final List<Case> cases;
  private final Map<List<Object>, SoftReference<byte[]>> kept = new ConcurrentHashMap<>();

  /** Adds a fault for each file that is missing, is not a regular file or is too large. */
  public StoredCases(List<Case> cases, List<String> faults) {
    this.cases = cases;
    for (Case each : cases) {
      if (each.answer() == null) {
        faults.add(
            Names.of(each.input())
                + " has no .ans file beside it; add one, empty if the validator needs none");
      }
      Stream.of(each.input(), requireNonNullElse(each.answer(), each.input()))
          .distinct()
          .filter(
              file ->
                  !Files.isRegularFile(file)
                      || !Files.isReadable(file)
                      || file.toFile().length() > MOST_BYTES)
          .forEach(
              file ->
                  faults.add(
                      Names.of(file) + " must be a readable, regular file of at most 1 GiB"));
    }
  }

  @Override
  public byte[] input(int index) {
    return bytes(cases.get(index), cases.get(index).input());
  }

  @Override
  public byte[] answer(int index) {
    return bytes(cases.get(index), requireNonNull(cases.get(index).answer()));
  }

  /** The files that a case puts in a program's working folder. */
  public static Map<String, byte[]> filesOf(Case each) {
    return each.arguments().files() == null
        ? Map.of()
        : ProgramFolder.read(each.arguments().files());
  }

  /** A file as it is stored. */
  public static byte[] raw(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw UsageException.cannot("read", file, e);
    }
  }

  /** A file saved on Windows is made clean, except where whitespace is part of the answer. */
  private byte[] bytes(Case each, Path file) {
    boolean exactSpace = each.arguments().outputValidator().contains("space_change_sensitive");
    List<Object> key = List.of(file, exactSpace);
    SoftReference<byte[]> reference = kept.get(key);
    byte[] bytes = reference == null ? null : reference.get();
    if (bytes == null) {
      bytes = Text.unmarked(raw(file));
      bytes =
          !exactSpace && isWindowsText(bytes)
              ? new String(bytes, ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1)
              : bytes;
      kept.put(key, new SoftReference<>(bytes));
    }
    return bytes;
  }

  private static boolean isWindowsText(byte[] bytes) {
    for (int at = 0; at < bytes.length; at++) {
      if (bytes[at] == 0 || (bytes[at] == '\n' && (at == 0 || bytes[at - 1] != '\r'))) {
        return false;
      }
    }
    return true;
  }
}
