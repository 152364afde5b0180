package jury.intake.files;

import static java.util.Comparator.comparing;

import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import jury.text.FileNames;

/** Something in a folder or a zip. */
public sealed interface FileNode {
  String name();

  /** Whether it has others in it: a folder or an archive. */
  default boolean isContainer() {
    return this instanceof Folder || (this instanceof File file && file.isArchive());
  }

  default boolean canBeOpened() {
    return this instanceof Folder || (this instanceof File file && file.isZip());
  }

  /** The name without a file's extension, as a contestant would be called. */
  default String baseName() {
    String baseName = this instanceof File ? FileNames.stem(name()) : name();
    return this instanceof File && baseName.endsWith(".tar") ? FileNames.stem(baseName) : baseName;
  }

  /** A regular file. */
  non-sealed interface File extends FileNode {
    long size();

    /**
     * Opens the file's bytes.
     *
     * @throws BadZipException now or while reading, if the contestant's zip is at fault
     */
    InputStream open() throws IOException;

    /** Reads a file that is known to be small. */
    default byte[] readAll() throws IOException {
      try (InputStream in = open()) {
        byte[] bytes = in.readNBytes((int) Math.max(0, size()));
        // A zip's entry is verified at its end.
        if (in.read(new byte[1]) >= 0) {
          throw new IOException("it is longer than its size");
        }
        return bytes;
      }
    }

    default boolean isZip() {
      return name().regionMatches(true, name().length() - 4, ".zip", 0, 4);
    }

    default boolean isArchive() {
      return switch (FileNames.fold(FileNames.extension(name()))) {
        case "zip", "rar", "7z", "tar", "gz", "tgz", "xz", "bz2" -> true;
        default -> false;
      };
    }
  }

  non-sealed interface Folder extends FileNode {
    /**
     * The wanted entries by name, without litter. At most one more than the given number are
     * listed.
     */
    List<FileNode> children(int max, Predicate<String> wanted) throws IOException;
  }

  /** A link, a pipe or anything else that is never opened. */
  record UnopenableNode(String name, String why) implements FileNode {
    static final String LINK = "is a link, and links are never followed";
  }

  Comparator<FileNode> BY_NAME = comparing(FileNode::name);
}
