package jury.intake.scan;

import java.io.IOException;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import jury.intake.files.FileNode;
import jury.intake.files.ZipOpener;
import jury.intake.handin.SubmittedFile;

/** The kinds of work that one contestant has for each problem, as far as names tell. */
public final class WorkScan implements FileWalk.Visitor {
  private static final Set<String> TESTS_FOLDERS = Set.of("test", "tests", "testcases", "testdata");

  private final Submitter submitter;
  private final PathIndex cases;
  private final BitSet programs = new BitSet();
  private final BitSet outputs = new BitSet();
  private final BitSet answers = new BitSet();
  private final Set<List<String>> foldersWithWork = new HashSet<>();
  private List<String> lastWithWork = List.of();
  private boolean hasInputs;

  public WorkScan(Submitter submitter, PathIndex cases, ZipOpener zips) {
    this.submitter = submitter;
    this.cases = cases;
    submitter.parts().forEach(new FileWalk(zips, this)::visit);
  }

  public Submitter submitter() {
    return submitter;
  }

  boolean hasProgram(int problem) {
    return programs.get(problem);
  }

  boolean hasOutputs(int problem) {
    return outputs.get(problem) || answers.get(problem);
  }

  /** Whether all the outputs may be the answers that came with a template's tests. */
  boolean outputsMayBeCopiedAnswers(int problem) {
    return hasInputs && answers.get(problem) && !outputs.get(problem);
  }

  /**
   * Whether work lies in more than one subfolder, in which case this may be a room of contestants.
   */
  public boolean hasWorkInSeveralFolders() {
    return foldersWithWork.size() > 1;
  }

  /**
   * Classifies .out files by name, because a stat call for each would double the time of the scan.
   */
  @Override
  public boolean canClassifyByName(String name) {
    return name.endsWith(".out") && cases.isOutputName(name);
  }

  @Override
  public void named(List<String> folders, String name) {
    if (cases.match(folders, name) instanceof PathIndex.Hit hit) {
      if (hit.target().required()) {
        boolean answer = name.endsWith(".ans") || !Collections.disjoint(folders, TESTS_FOLDERS);
        if (answer) {
          answers.set(hit.target().problem());
        } else {
          outputs.set(hit.target().problem());
        }
        noteWork(folders);
      }
    } else if (cases.languages().isSource(name) && !PathIndex.isInToolsFolder(folders)) {
      String named = cases.problemOfSource(folders, name);
      IntStream.range(0, cases.problems().size())
          .filter(problem -> cases.isFor(named, problem))
          .forEach(programs::set);
      noteWork(folders);
    } else {
      hasInputs |= PathIndex.isInput(name);
    }
  }

  /**
   * Notes a folder with work in it. Its files come one after another, so most calls add nothing.
   */
  private void noteWork(List<String> folders) {
    if (!folders.isEmpty() && !folders.equals(lastWithWork) && !hasWorkInSeveralFolders()) {
      lastWithWork = folders;
      foldersWithWork.add(folders.stream().filter(this::mayBeAPerson).toList());
    }
  }

  private boolean mayBeAPerson(String folder) {
    return !cases.isProblemName(folder) && !cases.isCaseFolder(folder);
  }

  @Override
  public void file(SubmittedFile file, List<String> folders, String label) {
    named(folders, label);
  }

  @Override
  public void unusable(FileNode entry, String path, String why) {}

  @Override
  public void failed(String path, IOException failure) {}
}
