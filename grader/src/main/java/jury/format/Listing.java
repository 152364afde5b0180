package jury.format;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.text.FileNames;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** The visible files and folders in one of the organizer's folders, by name. Links are followed. */
public record Listing(Path folder, SortedMap<String, Path> files, SortedMap<String, Path> folders) {
  public static Listing of(Path folder) {
    Listing listing = new Listing(folder, new TreeMap<>(), new TreeMap<>());
    try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
      for (Path child : children) {
        String name = FileNames.of(child.getFileName());
        if (isVisible(name)) {
          if (Files.isDirectory(child)) {
            listing.folders.put(name, child);
          } else {
            listing.files.put(name, child);
          }
        }
      }
    } catch (IOException e) {
      throw UsageException.cannot("read the folder", folder, e);
    }
    return listing;
  }

  static boolean isVisible(String name) {
    return !name.startsWith(".") && !FileNames.isLitter(name) && !name.equals("__pycache__");
  }

  public SortedMap<String, Path> all() {
    SortedMap<String, Path> all = new TreeMap<>(files);
    all.putAll(folders);
    return all;
  }

  /** The files in and below the folder, by their paths with slashes. */
  public SortedMap<String, Path> filesBelow() {
    SortedMap<String, Path> all = new TreeMap<>(files);
    folders.forEach(
        (name, child) ->
            below(child).filesBelow().forEach((path, file) -> all.put(name + "/" + path, file)));
    return all;
  }

  /** The file of this name in any letter case. */
  public @Nullable Path file(String name) {
    return find(files, name);
  }

  /** The folder of this name in any letter case. */
  public @Nullable Path folder(String name) {
    return find(folders, name);
  }

  /** The file or folder of this name in any letter case. */
  @Nullable Path child(String name) {
    return file(name) != null ? file(name) : folder(name);
  }

  /** The listing of the folder of this name; empty if there is none. */
  public Listing inside(String name) {
    Path child = folder(name);
    return child == null
        ? new Listing(folder.resolve(name), new TreeMap<>(), new TreeMap<>())
        : below(child);
  }

  /** The files with an extension, in any letter case, by their stems. */
  public SortedMap<String, Path> withExtension(String extension) {
    SortedMap<String, Path> byStem = new TreeMap<>();
    for (Map.Entry<String, Path> file : files.entrySet()) {
      if (FileNames.extension(file.getKey()).equalsIgnoreCase(extension)) {
        Path twin = byStem.put(FileNames.stem(file.getKey()), file.getValue());
        if (twin != null) {
          throw new UsageException(
              FileNames.of(twin)
                  + " and "
                  + file.getKey()
                  + " differ only in letter case; keep one");
        }
      }
    }
    return byStem;
  }

  /** The listing of a folder in this one. A link that leads back up is refused. */
  public Listing below(Path child) {
    try {
      if (Files.isSymbolicLink(child)) {
        Path target = child.toRealPath();
        for (Path above = folder.toAbsolutePath(); above != null; above = above.getParent()) {
          if (above.toRealPath().equals(target)) {
            throw new UsageException(
                FileNames.of(child) + " links to a folder that holds it; remove the link");
          }
        }
      }
    } catch (IOException e) {
      throw UsageException.cannot("follow", child, e);
    }
    return of(child);
  }

  private static @Nullable Path find(SortedMap<String, Path> paths, String name) {
    Path exact = paths.get(name);
    if (exact != null) {
      return exact;
    }
    for (Map.Entry<String, Path> path : paths.entrySet()) {
      if (path.getKey().equalsIgnoreCase(name)) {
        return path.getValue();
      }
    }
    return null;
  }
}
