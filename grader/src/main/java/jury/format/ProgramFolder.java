package jury.format;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.problem.LanguageLookup;
import jury.problem.Sources;
import jury.text.FileNames;
import jury.text.UsageException;

/** Reads an organizer's program, which is one file or one folder. */
public final class ProgramFolder {
  private static final long MAX_BYTES = 64L << 20;

  private final SortedMap<String, byte[]> files = new TreeMap<>();
  private long bytes;

  private ProgramFolder() {}

  /** The program's files, by their paths below its folder. */
  public static SortedMap<String, byte[]> read(Path program) {
    ProgramFolder folder = new ProgramFolder();
    if (Files.isDirectory(program)) {
      Listing.of(program).filesBelow().forEach(folder::add);
    } else {
      folder.add(FileNames.last(program), program);
    }
    return folder.files;
  }

  /** One file of a program. */
  public static byte[] bytes(Path file) {
    ProgramFolder folder = new ProgramFolder();
    folder.add("", file);
    return requireNonNull(folder.files.get(""));
  }

  /** The program, and if it is one file, the headers and modules beside it that it may refer to. */
  public static Sources withNeighbours(Path program, LanguageLookup names) {
    SortedMap<String, byte[]> own = read(program);
    ProgramFolder nearby = new ProgramFolder();
    if (!Files.isDirectory(program)) {
      Listing.of(requireNonNull(program.toAbsolutePath().getParent()))
          .files()
          .forEach(
              (name, file) -> {
                boolean small =
                    file.toFile().length() <= Sources.MAX_BYTES && nearby.bytes < MAX_BYTES / 2;
                if (!own.containsKey(name)
                    && (names.isSource(name) || names.isHeader(name))
                    && Files.isRegularFile(file)
                    && Files.isReadable(file)
                    && small) {
                  nearby.add(name, file);
                }
              });
    }
    return new Sources(own, nearby.files);
  }

  private void add(String name, Path file) {
    try {
      bytes += Files.size(file);
      if (!Files.isRegularFile(file) || bytes > MAX_BYTES) {
        throw new UsageException(
            FileNames.of(file)
                + " cannot be part of a program, which is regular files of at most 64 MiB in all");
      }
      files.put(name, Files.readAllBytes(file));
    } catch (IOException e) {
      throw UsageException.cannot("read", file, e);
    }
  }
}
