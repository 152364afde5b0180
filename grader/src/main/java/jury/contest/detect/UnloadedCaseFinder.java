package jury.contest.detect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import jury.format.CaseFiles;
import jury.format.PackageZips;
import jury.format.names.FileKinds;
import jury.format.names.SeemingCases;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.UsageException;
import org.apache.commons.io.IOUtils;

/** Finds the cases that would be lost if only some files were read, loose or in archives. */
public final class UnloadedCaseFinder {
  private final Set<Path> read;
  private final Set<Path> foldersOfCases;
  private final Map<Long, List<Path>> readBySize;
  private final Map<Long, Set<Long>> checksumsBySize = new HashMap<>();

  private UnloadedCaseFinder(Set<Path> read) {
    this.read = read;
    this.foldersOfCases = CaseFiles.foldersOf(read);
    this.readBySize = read.stream().collect(groupingBy(file -> Content.of(file).size()));
  }

  /**
   * Those of the files that are not read, but look like cases or are archives that may hold some.
   *
   * @param files by their paths with slashes
   * @param read by their absolute paths
   */
  public static List<Path> seemingCases(Map<String, Path> files, Set<Path> read) {
    List<String> readPaths = new ArrayList<>();
    List<String> unread = new ArrayList<>();
    files.forEach(
        (path, file) -> {
          if (read.contains(absolute(file))) {
            readPaths.add(path);
          } else if (!isExecutable(file)) {
            unread.add(path);
          }
        });
    Set<String> seeming = SeemingCases.among(unread, readPaths);
    List<Path> suspects =
        unread.stream()
            .filter(path -> seeming.contains(path) || FileKinds.isArchive(path))
            .map(files::get)
            .toList();
    return suspects.isEmpty()
        ? suspects
        : suspects.stream().filter(new UnloadedCaseFinder(read)::wouldBeLost).toList();
  }

  /**
   * A copy of a loaded file is harmless outside the folders of cases. Inside one, it is a missed
   * case.
   */
  private boolean wouldBeLost(Path file) {
    if (FileKinds.isArchive(FileNames.last(file))) {
      return !isExportOf(read, file) && mayHoldOtherCases(file);
    }
    return foldersOfCases.contains(absolute(file).resolveSibling("")) || !isCopy(file);
  }

  /**
   * Whether a file is an archive beside a folder of its name, in which some of these places are.
   */
  public static boolean isExportOf(Set<Path> places, Path file) {
    String name = FileNames.last(file);
    Path folder = FileNames.resolve(absolute(file).resolveSibling(""), FileKinds.unpacked(name));
    return FileKinds.isArchive(name) && places.stream().anyMatch(place -> place.startsWith(folder));
  }

  /** Only a sound zip can be looked into. Any other archive is judged by its name. */
  private boolean mayHoldOtherCases(Path archive) {
    return Optional.of(archive)
        .filter(PackageZips::isZip)
        .flatMap(PackageZips::filesIn)
        .map(this::holdsOtherCases)
        .orElseGet(() -> !FileKinds.isNamedForNoCases(FileNames.last(archive)));
  }

  private boolean holdsOtherCases(SortedMap<String, PackageZips.Stamp> inside) {
    Set<String> seeming = SeemingCases.among(inside.keySet(), List.of());
    return inside.entrySet().stream()
        .anyMatch(
            file ->
                (seeming.contains(file.getKey()) && !isRead(file.getValue()))
                    || (FileKinds.isArchive(file.getKey())
                        && !FileKinds.isNamedForNoCases(file.getKey())));
  }

  private boolean isCopy(Path file) {
    if (!canBeRead(file)) {
      return false;
    }
    long size = Content.of(file).size();
    return readBySize.containsKey(size) && isRead(new PackageZips.Stamp(size, checksum(file)));
  }

  private boolean isRead(PackageZips.Stamp stamp) {
    return checksumsBySize
        .computeIfAbsent(
            stamp.size(),
            size ->
                readBySize.getOrDefault(size, List.of()).stream()
                    .map(UnloadedCaseFinder::checksum)
                    .collect(toSet()))
        .contains(stamp.crc());
  }

  private static long checksum(Path file) {
    try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
      IOUtils.consume(in);
      return in.getChecksum().getValue();
    } catch (IOException e) {
      throw UsageException.cannot("read", file, e);
    }
  }

  /** A built program often has no extension, or the extension out. */
  private static boolean isExecutable(Path file) {
    return canBeRead(file) && new String(Content.of(file).head(4), ISO_8859_1).equals("\177ELF");
  }

  static boolean canBeRead(Path file) {
    return Files.isRegularFile(file) && Files.isReadable(file);
  }

  public static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }
}
