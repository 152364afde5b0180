package jury.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A short look into files and folders, to see what work they hold. */
final class Glimpse implements FileWalk.Visitor {
  private static final int ENOUGH_FOR_A_CLASH = 64;
  private static final String UNKNOWN = "?";

  private final CaseIndex cases;
  private final int enough;
  private final Set<String> work = new HashSet<>();

  private Glimpse(CaseIndex cases, int enough) {
    this.cases = cases;
    this.enough = enough;
  }

  /** Whether there is an output or a program in it. An archive that cannot be read may hold one. */
  static boolean holdsWork(Entrant.Part part, CaseIndex cases) {
    return !new Glimpse(cases, 1).look(List.of(part)).isEmpty();
  }

  static boolean holdsWork(Entrant entrant, CaseIndex cases) {
    return entrant.parts().stream().anyMatch(part -> holdsWork(part, cases));
  }

  /** Whether two of them have an output for one case or a program for one problem, as rivals do. */
  static boolean clash(List<Entrant> entrants, CaseIndex cases) {
    Set<String> seen = new HashSet<>();
    return entrants.stream()
        .flatMap(entrant -> workIn(entrant.parts(), cases).stream())
        .anyMatch(slot -> !seen.add(slot));
  }

  /** Names for the cases and problems that some parts have work for. */
  static Set<String> workIn(List<Entrant.Part> parts, CaseIndex cases) {
    Set<String> work = new Glimpse(cases, ENOUGH_FOR_A_CLASH).look(parts);
    work.remove(UNKNOWN);
    return work;
  }

  private Set<String> look(List<Entrant.Part> parts) {
    try (ZipOpener zips = ZipOpener.forContestant(null)) {
      FileWalk walk = new FileWalk(zips, this);
      parts.forEach(walk::visit);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return work;
  }

  @Override
  public void file(HandedFile file, List<String> folders, String label) {
    if (cases.match(folders, label) instanceof CaseIndex.Hit hit) {
      if (hit.target().demanded()) {
        work.add("output " + hit.target().problem() + " " + hit.target().index());
      }
    } else if (cases.isScoredOutputName(label)) {
      work.add(UNKNOWN);
    } else if (cases.languages().isSource(label) && !ProgramFiles.isInToolsFolder(folders)) {
      String problem = cases.problemOfSource(folders, label);
      if (problem != null || cases.problems().size() == 1 || cases.isProgramName(label)) {
        work.add("program " + (cases.problems().size() == 1 ? "" : problem));
      }
    }
  }

  @Override
  public void unusable(Entry entry, String path, String why) {
    if (entry.isHolder()) {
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
