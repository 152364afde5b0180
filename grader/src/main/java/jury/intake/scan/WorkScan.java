package jury.intake.scan;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import jury.intake.files.FileNode;
import jury.intake.files.ZipOpener;
import jury.intake.handin.SubmittedFile;
import org.jspecify.annotations.Nullable;

/** The kinds of work that one contestant has for each problem, and how much of it is graded. */
public final class WorkScan implements FileWalk.Visitor {
  private static final Set<String> TESTS_FOLDERS = Set.of("test", "tests", "testcases", "testdata");

  private final PathIndex cases;
  private final BitSet programs = new BitSet();
  private final BitSet outputs = new BitSet();
  private final BitSet answers = new BitSet();
  private final List<String> zipsInCodePages;
  private WorkPlaces places;
  private WorkMeasure measure = WorkMeasure.NOTHING;
  private boolean hasInputs;

  /** Only files of the same group can be lost to each other. */
  public WorkScan(
      List<List<Submitter.SubmittedEntry>> groups, PathIndex cases, @Nullable Charset zipEncoding) {
    this.cases = cases;
    places = new WorkPlaces(cases);
    try (ZipOpener zips = ZipOpener.forContestant(zipEncoding)) {
      FileWalk walk = new FileWalk(zips, this);
      for (List<Submitter.SubmittedEntry> group : groups) {
        group.forEach(walk::visit);
        measure = measure.plus(places.measure());
        places = new WorkPlaces(cases);
      }
      zipsInCodePages = zips.zipsInCodePages();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public WorkMeasure measure() {
    return measure;
  }

  /** The zips whose names could not be read, for want of their encoding. */
  public List<String> zipsInCodePages() {
    return zipsInCodePages;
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
   * Classifies .out files by name, because a stat call for each would double the time of the scan.
   */
  @Override
  public boolean canClassifyByName(String name) {
    return name.endsWith(".out") && cases.isOutputName(name);
  }

  @Override
  public void named(List<String> folders, String name) {
    if (!(cases.match(folders, name) instanceof PathIndex.Hit hit)) {
      hasInputs |= PathIndex.isInput(name);
    } else if (hit.target().required()) {
      boolean answer = name.endsWith(".ans") || !Collections.disjoint(folders, TESTS_FOLDERS);
      (answer ? answers : outputs).set(hit.target().problem());
      places.addOutput(folders, hit.target());
    }
  }

  @Override
  public void file(SubmittedFile file, List<String> folders, String label) {
    if (!cases.languages().isSource(label)) {
      named(folders, label);
    } else if (!PathIndex.isInToolsFolder(folders)) {
      String named = cases.problemOfSource(folders, label);
      int[] problems =
          IntStream.range(0, cases.problems().size())
              .filter(problem -> cases.isFor(named, problem))
              .toArray();
      IntStream.of(problems).forEach(programs::set);
      if (problems.length > 0) {
        places.addSource(file, folders, label, cases.problems().get(problems[0]).id());
      } else if (named != null) {
        // Work for a problem that is not graded shows the layout as well as any.
        places.addSource(file, folders, label, named);
      }
    }
  }

  @Override
  public void unusable(FileNode entry, String path, String why) {
    if (entry.isContainer()) {
      places.addUnknown();
    }
  }

  @Override
  public void failed(String path, IOException failure) {
    places.addUnknown();
  }
}
