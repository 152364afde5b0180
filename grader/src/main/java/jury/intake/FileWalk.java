package jury.intake;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import jury.model.Names;
import jury.model.UsageException;

/** Visits all of one contestant's files, through folders and zips, within the limits. */
final class FileWalk {
  private static final int MOST_FOLDER_LEVELS = 32;
  private static final int MOST_ZIP_LEVELS = 3;

  /** Receives what the walk finds. */
  interface Visitor {
    /** A regular file other than a zip. The folders above it are folded. */
    void file(HandedFile file, List<String> folders, String label);

    /** Something that may hold work, but cannot be opened. */
    void unusable(String path, String why);

    /** A failure of the judge's own, which may have hidden any of the contestant's files. */
    void failed(String path, IOException failure);
  }

  private final ZipOpener zips;
  private final Visitor visitor;
  private int remaining = HandIn.MOST_FILES;

  FileWalk(ZipOpener zips, Visitor visitor) {
    this.zips = zips;
    this.visitor = visitor;
  }

  void visit(Entrant.Part part) {
    visit(part.entry(), part.path(), part.folders(), part.label(), 0, 0);
  }

  private void visit(
      Entry entry, String path, List<String> folders, String label, int level, int zipLevel) {
    try {
      if (entry instanceof Entry.Unusable unusable) {
        visitor.unusable(path, unusable.why());
      } else if (entry instanceof Entry.Folder folder) {
        enter(folder, path, below(folders, label), level + 1, zipLevel);
      } else if (entry instanceof Entry.File file && file.isOtherArchive()) {
        visitor.unusable(path, "is an archive, but only zips are opened; unpack it");
      } else if (entry instanceof Entry.File file && !file.isZip()) {
        visitor.file(new HandedFile(file, path), folders, label);
      } else if (zipLevel == MOST_ZIP_LEVELS) {
        visitor.unusable(
            path, "goes past the limit of " + MOST_ZIP_LEVELS + " zips inside one another");
      } else {
        enter(
            zips.open((Entry.File) entry),
            path,
            below(folders, Names.stem(label)),
            level + 1,
            zipLevel + 1);
      }
    } catch (BadZipException e) {
      visitor.unusable(path, UsageException.why(e));
    } catch (IOException e) {
      visitor.failed(path, e);
    }
  }

  private void enter(
      Entry.Folder folder, String path, List<String> folders, int level, int zipLevel)
      throws IOException {
    if (level > MOST_FOLDER_LEVELS) {
      visitor.unusable(
          path, "goes past the limit of " + MOST_FOLDER_LEVELS + " folders inside one another");
      return;
    }
    List<Entry> children = folder.children(remaining);
    if (children.size() > remaining) {
      remaining = 0;
      visitor.unusable(path, "goes past the limit of " + HandIn.MOST_FILES + " files");
      return;
    }
    remaining -= children.size();
    for (Entry child : children) {
      visit(child, path + "/" + child.name(), folders, child.name(), level, zipLevel);
    }
  }

  private static List<String> below(List<String> folders, String label) {
    List<String> below = new ArrayList<>(folders);
    if (!label.isEmpty()) {
      below.add(Names.fold(label));
    }
    return below;
  }
}
