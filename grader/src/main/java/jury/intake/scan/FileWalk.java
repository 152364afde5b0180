package jury.intake.scan;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jury.intake.files.BadZipException;
import jury.intake.files.FileNode;
import jury.intake.files.ZipOpener;
import jury.intake.handin.SubmittedFile;
import jury.text.FileNames;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** Visits files through folders and zips. All that one walk visits shares the limit on files. */
public final class FileWalk {
  private static final int MAX_FOLDER_LEVELS = 32;
  private static final int MAX_ZIP_LEVELS = 3;

  /** Receives what the walk finds. */
  public interface Visitor {
    /** A regular file other than a zip. The folders above it are folded. */
    void file(SubmittedFile file, List<String> folders, String label);

    /** Something that may hold work, but cannot be opened. */
    void unusable(FileNode entry, String path, String why);

    /** A failure of the judge's own, which may have hidden any of the contestant's files. */
    void failed(String path, IOException failure);

    /** Whether the name alone tells what an entry is, so that it needs no stat call. */
    default boolean canClassifyByName(String name) {
      return false;
    }

    /** An entry that is classified by its name alone. */
    default void named(List<String> folders, String name) {}

    default boolean hasSeenEnough() {
      return false;
    }
  }

  private final ZipOpener zips;
  private final Visitor visitor;
  private int remaining = ZipOpener.MAX_FILES;

  public FileWalk(ZipOpener zips, Visitor visitor) {
    this.zips = zips;
    this.visitor = visitor;
  }

  public void visit(Submitter.SubmittedEntry part) {
    visit(
        part.entry(),
        FileNames.folder(part.path()),
        Stream.ofNullable(part.problem()).toList(),
        part.label(),
        0,
        0);
  }

  private void visit(
      FileNode entry, String parent, List<String> folders, String label, int level, int zipLevel) {
    if (entry instanceof FileNode.File file && !file.isArchive()) {
      visitor.file(new SubmittedFile(file, parent), folders, label);
      return;
    }
    String path = parent + entry.name();
    try {
      String refusal = refusal(entry, level, zipLevel);
      if (refusal != null) {
        visitor.unusable(entry, path, refusal);
      } else if (entry instanceof FileNode.Folder folder) {
        enter(folder, path, below(folders, label), level + 1, zipLevel);
      } else {
        enter(
            zips.open((FileNode.File) entry),
            path,
            below(folders, FileNames.stem(label)),
            level + 1,
            zipLevel + 1);
      }
    } catch (BadZipException e) {
      visitor.unusable(entry, path, UsageException.why(e));
    } catch (IOException e) {
      visitor.failed(path, e);
    }
  }

  /** Why something that is not a plain file is not opened; null if it is. */
  private static @Nullable String refusal(FileNode entry, int level, int zipLevel) {
    if (entry instanceof FileNode.UnopenableNode unusable) {
      return unusable.why();
    }
    if (!entry.canBeOpened()) {
      return "is an archive, but only zips are opened; unpack it";
    }
    if (entry instanceof FileNode.File && zipLevel == MAX_ZIP_LEVELS) {
      return "goes past the limit of " + MAX_ZIP_LEVELS + " zips inside one another";
    }
    return level < MAX_FOLDER_LEVELS
        ? null
        : "goes past the limit of " + MAX_FOLDER_LEVELS + " folders inside one another";
  }

  private void enter(
      FileNode.Folder folder, String path, List<String> folders, int level, int zipLevel)
      throws IOException {
    List<FileNode> children =
        folder.children(
            remaining,
            name -> {
              boolean enough = visitor.canClassifyByName(name);
              if (enough) {
                visitor.named(folders, name);
              }
              return !enough;
            });
    if (children.size() > remaining) {
      remaining = 0;
      visitor.unusable(folder, path, "goes past the limit of " + ZipOpener.MAX_FILES + " files");
      return;
    }
    remaining -= children.size();
    String parent = path + "/";
    for (int at = 0; at < children.size() && !visitor.hasSeenEnough(); at++) {
      visit(children.get(at), parent, folders, children.get(at).name(), level, zipLevel);
    }
  }

  private static List<String> below(List<String> folders, String label) {
    List<String> below = new ArrayList<>(folders);
    if (!label.isEmpty()) {
      below.add(FileNames.fold(label));
    }
    return below;
  }
}
