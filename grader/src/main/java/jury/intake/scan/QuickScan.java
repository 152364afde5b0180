package jury.intake.scan;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jury.intake.files.FileNode;
import jury.intake.files.ZipOpener;
import jury.intake.handin.SubmittedFile;

/** A short look into files and folders, to see what work they hold. */
public final class QuickScan implements FileWalk.Visitor {
  private static final int ENOUGH_TO_COMPARE = 64;
  private static final String UNKNOWN = "?";

  private final PathIndex cases;
  private final int enough;
  private final Set<String> work = new HashSet<>();
  private boolean sawSource;

  private QuickScan(PathIndex cases, int enough) {
    this.cases = cases;
    this.enough = enough;
  }

  /** Whether there is an output or a program in it. An archive that cannot be read may hold one. */
  public static boolean holdsWork(Submitter.SubmittedEntry part, PathIndex cases) {
    return !new QuickScan(cases, 1).look(List.of(part)).isEmpty();
  }

  /** Whether it may be somebody's work: a program in it counts, even one for no known problem. */
  public static boolean looksLikeWork(Submitter.SubmittedEntry part, PathIndex cases) {
    if (part.entry() instanceof FileNode.UnopenableNode
        || cases.languages().mayBeSource(part.label())) {
      return true;
    }
    QuickScan scan = new QuickScan(cases, 1);
    return !scan.look(List.of(part)).isEmpty() || scan.sawSource;
  }

  public static boolean holdsWork(Submitter submitter, PathIndex cases) {
    return submitter.parts().stream().anyMatch(part -> holdsWork(part, cases));
  }

  /**
   * Whether two contestants have an output for the same case, or a program for the same problem.
   */
  public static boolean haveOverlappingWork(List<Submitter> submitters, PathIndex cases) {
    Set<String> seen = new HashSet<>();
    return submitters.stream()
        .flatMap(submitter -> workIn(submitter.parts(), cases).stream())
        .anyMatch(item -> !seen.add(item));
  }

  /** Names for the cases and problems that some parts have work for. */
  public static Set<String> workIn(List<Submitter.SubmittedEntry> parts, PathIndex cases) {
    Set<String> work = new QuickScan(cases, ENOUGH_TO_COMPARE).look(parts);
    work.remove(UNKNOWN);
    return work;
  }

  private Set<String> look(List<Submitter.SubmittedEntry> parts) {
    try (ZipOpener zips = ZipOpener.forContestant(null)) {
      FileWalk walk = new FileWalk(zips, this);
      parts.forEach(walk::visit);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return work;
  }

  @Override
  public void file(SubmittedFile file, List<String> folders, String label) {
    if (cases.match(folders, label) instanceof PathIndex.Hit hit) {
      if (hit.target().required()) {
        work.add("output " + hit.target().problem() + " " + hit.target().index());
      }
    } else if (cases.isScoredOutputName(label)) {
      work.add(UNKNOWN);
    } else if (cases.languages().isSource(label) && !PathIndex.isInToolsFolder(folders)) {
      sawSource = true;
      String problem = cases.problemOfSource(folders, label);
      if (problem != null || cases.problems().size() == 1 || cases.isProgramName(label)) {
        work.add("program " + (cases.problems().size() == 1 ? "" : problem));
      }
    }
  }

  @Override
  public void unusable(FileNode entry, String path, String why) {
    if (entry.isContainer()) {
      work.add(UNKNOWN);
    }
  }

  @Override
  public void failed(String path, IOException failure) {
    work.add(UNKNOWN);
  }

  @Override
  public boolean hasSeenEnough() {
    return work.size() >= enough;
  }
}
