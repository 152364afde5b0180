package jury.intake;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import jury.text.Names;

/**
 * A folder on disk.
 *
 * @param hidden the organizer's own files and folders, which are passed over
 */
record DiskFolder(String name, Path path, Set<Path> hidden) implements Entry.Folder {
  @Override
  public List<Entry> children(int max, Predicate<String> wanted) throws IOException {
    List<Entry> children = new ArrayList<>();
    boolean holdsHidden = hidden.stream().anyMatch(own -> path.equals(own.resolveSibling("")));
    try (DirectoryStream<Path> paths = Files.newDirectoryStream(path)) {
      for (Path child : paths) {
        String childName = Names.of(child.getFileName());
        if (!Names.isLitter(childName)
            && !(holdsHidden && hidden.contains(child))
            && wanted.test(childName)) {
          children.add(entry(childName, child));
        }
        if (children.size() > max) {
          break;
        }
      }
    } catch (DirectoryIteratorException e) {
      throw e.getCause();
    }
    children.sort(BY_NAME);
    return children;
  }

  private Entry entry(String childName, Path child) throws IOException {
    BasicFileAttributes attributes =
        Files.readAttributes(child, BasicFileAttributes.class, NOFOLLOW_LINKS);
    if (attributes.isRegularFile()) {
      return new DiskFile(childName, child, attributes.size());
    }
    if (attributes.isDirectory()) {
      return new DiskFolder(childName, child, hidden);
    }
    return new Unusable(
        childName,
        attributes.isSymbolicLink()
            ? Unusable.LINK
            : "is a pipe, socket or device, not a regular file");
  }
}
