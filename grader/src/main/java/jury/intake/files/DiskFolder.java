package jury.intake.files;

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
import jury.text.FileNames;

/**
 * A folder on disk.
 *
 * @param hidden the organizer's own files and folders, which are passed over
 */
public record DiskFolder(String name, Path path, Set<Path> hidden) implements FileNode.Folder {
  @Override
  public List<FileNode> children(int max, Predicate<String> wanted) throws IOException {
    List<FileNode> children = new ArrayList<>();
    boolean holdsHidden = hidden.stream().anyMatch(own -> path.equals(own.resolveSibling("")));
    try (DirectoryStream<Path> paths = Files.newDirectoryStream(path)) {
      for (Path child : paths) {
        String childName = FileNames.of(child.getFileName());
        if (!FileNames.isLitter(childName)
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

  private FileNode entry(String childName, Path child) throws IOException {
    BasicFileAttributes attributes =
        Files.readAttributes(child, BasicFileAttributes.class, NOFOLLOW_LINKS);
    if (attributes.isRegularFile()) {
      return new DiskFile(childName, child, attributes.size());
    }
    if (attributes.isDirectory()) {
      return new DiskFolder(childName, child, hidden);
    }
    return new UnopenableNode(
        childName,
        attributes.isSymbolicLink()
            ? UnopenableNode.LINK
            : "is a pipe, socket or device, not a regular file");
  }
}
