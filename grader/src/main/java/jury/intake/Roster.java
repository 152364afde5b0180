package jury.intake;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jury.model.Ignored;
import jury.model.Names;
import jury.model.UsageException;
import org.apache.commons.io.IOUtils;

/** The contestants in a folder or zip of submissions. It keeps that zip open until it is closed. */
public final class Roster implements Closeable {
  private final ZipOpener zips;
  private final Layout layout;

  private Roster(ZipOpener zips, Layout layout) {
    this.zips = zips;
    this.layout = layout;
  }

  /**
   * Finds the contestants.
   *
   * @param organizers files and folders that are nobody's submission, should they lie among them
   */
  public static Roster open(Path submissions, CaseIndex cases, List<Path> organizers) {
    ZipOpener zips = ZipOpener.forContest();
    try {
      Path root = submissions.toRealPath();
      String name = Names.last(submissions);
      Entry.Folder folder;
      if (Files.isDirectory(root)) {
        Set<Path> hidden = new HashSet<>();
        for (Path path : organizers) {
          if (Files.exists(path)) {
            hidden.add(path.toRealPath());
          }
        }
        folder = new DiskFolder(name, root, hidden);
      } else if (Files.isRegularFile(root) && Names.extension(name).equalsIgnoreCase("zip")) {
        folder = zips.open(new DiskFile(name, root, Files.size(root)));
        name = Names.stem(name);
      } else if (Files.isRegularFile(root) && cases.sourceNames().isSource(name)) {
        Entrant.Part program =
            new Entrant.Part(new DiskFile(name, root, Files.size(root)), name, List.of(), name);
        return new Roster(
            zips,
            new Layout(
                "one program",
                List.of(new Entrant(Names.stem(name), List.of(program))),
                List.of()));
      } else {
        throw new UsageException(
            Names.of(submissions)
                + " is not a folder, a .zip or a program; give the folder that holds the contestants' files");
      }
      return new Roster(zips, new LayoutFinder(cases, zips).find(folder, name));
    } catch (IOException e) {
      IOUtils.closeQuietly(zips);
      throw UsageException.cannot("read the submissions", submissions, e);
    }
  }

  /** The contestants, by name. */
  public List<Entrant> entrants() {
    return layout.entrants();
  }

  /** How the files were laid out, for the organizer to confirm. */
  public String layout() {
    return layout.description();
  }

  /** The files that belong to no contestant. */
  public List<Ignored> ignored() {
    return layout.ignored();
  }

  @Override
  public void close() throws IOException {
    zips.close();
  }
}
