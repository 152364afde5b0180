package jury.intake;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import jury.result.Ignored;
import jury.text.Names;
import jury.text.UsageException;
import jury.verdict.Judgement;
import org.jspecify.annotations.Nullable;

/**
 * One contestant's files, sorted by the case or problem that each stands for. None has been read.
 */
final class Inventory {
  static final int MAX_FILES = 250_000;

  private final CaseIndex cases;
  private final @Nullable OutputSlot[][] slots;
  private final boolean[] hasOutputs;
  private final List<ProgramFiles.Source> sources = new ArrayList<>();
  private final IgnoredFiles ignored = new IgnoredFiles();
  private final List<Suspect> suspects = new ArrayList<>();
  private @Nullable Judgement judgeFailure;

  /**
   * An unused file that may be, or hold, what a contestant meant to hand in.
   *
   * @param problem the folded name of the problem that it seems to be for, if any
   * @param unopened whether it is an archive or a link, which may hold anything
   */
  record Suspect(Ignored file, @Nullable String problem, boolean unopened) {}

  /** Files in the contestant's zips can be read for as long as the opener is open. */
  Inventory(Entrant entrant, CaseIndex cases, ZipOpener zips) {
    this.cases = cases;
    slots = new OutputSlot[cases.problems().size()][];
    hasOutputs = new boolean[slots.length];
    for (int problem = 0; problem < slots.length; problem++) {
      slots[problem] = new OutputSlot[cases.problems().get(problem).cases().size()];
    }
    entrant.ignored().forEach(file -> ignored.add(file.path(), file.why()));
    FileWalk walk = new FileWalk(zips, new Sorter());
    entrant.parts().forEach(walk::visit);
  }

  /** Whether there is a saved output for a case that must be solved. */
  boolean hasOutputs(int problem) {
    return hasOutputs[problem];
  }

  @Nullable OutputSlot slot(int problem, int index) {
    return slots[problem][index];
  }

  ProgramFiles programs() {
    return new ProgramFiles(cases, sources);
  }

  /** The files that stand for nothing. */
  IgnoredFiles ignored() {
    return ignored;
  }

  List<Suspect> suspects() {
    return suspects;
  }

  /** A failure to read, which may have hidden any of the files; null if there was none. */
  @Nullable Judgement judgeFailure() {
    return judgeFailure;
  }

  /** Inputs come back with outputs so often that they pass unmentioned. */
  static boolean isInput(String name) {
    return name.regionMatches(true, name.length() - 3, ".in", 0, 3);
  }

  private final class Sorter implements FileWalk.Visitor {
    private static final int MAX_SUSPECTS = 100;

    @Override
    public void file(HandedFile file, List<String> folders, String label) {

      CaseIndex.Match match = cases.match(folders, label);
      if (match instanceof CaseIndex.Hit hit) {
        CaseIndex.Target target = hit.target();
        @Nullable OutputSlot[] ofProblem = slots[target.problem()];
        ofProblem[target.index()] = new OutputSlot(file, hit.rank(), ofProblem[target.index()]);
        hasOutputs[target.problem()] |= target.demanded();
      } else if (cases.languages().isSource(label) || cases.languages().isHeader(label)) {
        source(file, folders, label);
      } else if (!isInput(label)) {
        String why = ((CaseIndex.Miss) match).why();
        ignored.add(file.path(), why);
        suspect(new Ignored(file.path(), why), cases.problemOfSource(folders, label), false);
      }
    }

    private void source(HandedFile file, List<String> folders, String label) {
      boolean header = cases.languages().isHeader(label);
      String misplacement = cases.misplacement(folders, label);
      if (ProgramFiles.isInToolsFolder(folders)) {
        ignored.add(file.path(), "is a tool's own file");
      } else if (misplacement != null) {
        ignored.add(file.path(), misplacement);
        suspect(
            new Ignored(file.path(), misplacement), cases.problemOfSource(folders, label), false);
      } else {
        sources.add(
            new ProgramFiles.Source(
                file,
                Names.folder(file.path()) + label,
                header ? cases.problemAmong(folders) : cases.problemOfSource(folders, label),
                header));
      }
    }

    @Override
    public void unusable(Entry entry, String path, String why) {
      ignored.add(path, why);
      suspect(new Ignored(path, why), null, true);
    }

    @Override
    public void failed(String path, IOException failure) {
      ignored.add(path, "cannot be read: " + UsageException.why(failure));
      judgeFailure = HandedFile.cannotRead(path, failure);
    }

    private void suspect(Ignored file, @Nullable String problem, boolean unopened) {
      if (suspects.size() < MAX_SUSPECTS) {
        suspects.add(new Suspect(file, problem, unopened));
      }
    }
  }
}
