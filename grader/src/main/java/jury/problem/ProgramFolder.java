package jury.problem;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.model.Names;
import jury.model.SourceNames;
import jury.model.Sources;
import jury.model.UsageException;

/** Reads an organizer's program, which is one file or one folder. */
public final class ProgramFolder {
  private static final long MOST_BYTES = 64L << 20;

  private final SortedMap<String, byte[]> files = new TreeMap<>();
  private long bytes;

  private ProgramFolder() {}

  /** The program's files, by their paths below its folder. */
  public static SortedMap<String, byte[]> read(Path program) {
    ProgramFolder folder = new ProgramFolder();
    if (Files.isDirectory(program)) {
      folder.addAll(Listing.of(program), "");
    } else {
      folder.add(Names.last(program), program);
    }
    return folder.files;
  }

  /** The program, and if it is one file, the headers and modules beside it that it may refer to. */
  public static Sources withNeighbours(Path program, SourceNames names) {
    SortedMap<String, byte[]> own = read(program);
    ProgramFolder nearby = new ProgramFolder();
    if (!Files.isDirectory(program)) {
      Listing.of(requireNonNull(program.toAbsolutePath().getParent()))
          .files()
          .forEach(
              (name, file) -> {
                boolean small =
                    file.toFile().length() <= Sources.MOST_BYTES && nearby.bytes < MOST_BYTES / 2;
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

  private void addAll(Listing listing, String prefix) {
    listing.files().forEach((name, file) -> add(prefix + name, file));
    listing.folders().forEach((name, folder) -> addAll(listing.below(folder), prefix + name + "/"));
  }

  private void add(String name, Path file) {
    try {
      bytes += Files.size(file);
      if (!Files.isRegularFile(file) || bytes > MOST_BYTES) {
        throw new UsageException(
            Names.of(file)
                + " cannot be part of a program, which is regular files of at most 64 MiB in all");
      }
      files.put(name, Files.readAllBytes(file));
    } catch (IOException e) {
      throw UsageException.cannot("read", file, e);
    }
  }
}
