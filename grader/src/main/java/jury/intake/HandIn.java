package jury.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import jury.model.Ignored;
import jury.model.Judgement;
import jury.model.Names;
import jury.model.Problem;
import jury.model.Result;
import jury.model.Text;
import jury.model.UsageException;
import jury.model.Verdict;
import org.jspecify.annotations.Nullable;

/** One contestant's files, matched with cases. Files are read on demand, until it is closed. */
public final class HandIn implements Closeable {
  static final int MOST_FILES = 250_000;

  private final CaseIndex cases;
  private final ZipOpener zips = ZipOpener.forContestant();
  private final IgnoredFiles ignored = new IgnoredFiles();
  private final @Nullable OutputSlot[][] slots;
  private boolean matched;
  private @Nullable String firstUnusable;
  private @Nullable Judgement judgeFailure;

  public HandIn(Entrant entrant, CaseIndex cases) {
    this.cases = cases;
    slots = new OutputSlot[cases.problems().size()][];
    for (int problem = 0; problem < slots.length; problem++) {
      slots[problem] = new OutputSlot[cases.problems().get(problem).cases().size()];
    }
    FileWalk walk = new FileWalk(zips, new Sorter());
    for (Entrant.Part part : entrant.parts()) {
      walk.visit(part);
    }
  }

  /** Whether any file was of use. */
  public boolean matchedAnything() {
    return matched;
  }

  /** Reads the output for a case, given by its place in the lists of problems and cases. */
  public SavedOutput output(int problem, int index) {
    OutputSlot slot = slots[problem][index];
    if (slot != null) {
      return slot.read(Problem.OUTPUT_LIMIT, ignored);
    }
    if (judgeFailure != null) {
      return new SavedOutput.Absent(judgeFailure);
    }
    String name = Names.fileName(cases.problems().get(problem).cases().get(index).id());
    return new SavedOutput.Absent(
        Judgement.rejected(
            Verdict.MISSING,
            Result.NO_FILE,
            "found no " + name + ".out" + (firstUnusable == null ? "" : "; " + firstUnusable)));
  }

  /** The unused files; complete once every output has been read. */
  public List<Ignored> ignored() {
    return ignored.list();
  }

  @Override
  public void close() throws IOException {
    zips.close();
  }

  /** Inputs come back with outputs so often that they pass unmentioned. */
  static boolean isInput(String name) {
    return name.regionMatches(true, name.length() - 3, ".in", 0, 3);
  }

  private final class Sorter implements FileWalk.Visitor {
    @Override
    public void file(HandedFile file, List<String> folders, String label) {
      CaseIndex.Match match = cases.match(folders, label);
      if (match instanceof CaseIndex.Hit hit) {
        @Nullable OutputSlot[] ofProblem = slots[hit.target().problem()];
        OutputSlot slot = ofProblem[hit.target().index()];
        if (slot == null) {
          slot = new OutputSlot();
          ofProblem[hit.target().index()] = slot;
        }
        slot.offer(file, hit.rank(), ignored);
        matched = true;
      } else if (!isInput(label)) {
        ignored.add(file.path(), ((CaseIndex.Miss) match).why());
      }
    }

    @Override
    public void unusable(String path, String why) {
      ignored.add(path, why);
      if (firstUnusable == null) {
        firstUnusable = Text.excerpt(path.getBytes(UTF_8), 200) + " " + why;
      }
    }

    @Override
    public void failed(String path, IOException failure) {
      ignored.add(path, "cannot be read: " + UsageException.why(failure));
      judgeFailure = HandedFile.cannotRead(path, failure);
    }
  }
}
