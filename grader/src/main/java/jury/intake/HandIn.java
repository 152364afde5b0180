package jury.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import jury.model.Case;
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
  private final ProgramFiles programs;
  private @Nullable String firstUnusable;
  private @Nullable Judgement judgeFailure;

  public HandIn(Entrant entrant, CaseIndex cases) {
    this.cases = cases;
    programs = new ProgramFiles(cases);
    slots = new OutputSlot[cases.problems().size()][];
    for (int problem = 0; problem < slots.length; problem++) {
      slots[problem] = new OutputSlot[cases.problems().get(problem).cases().size()];
    }
    FileWalk walk = new FileWalk(zips, new Sorter());
    for (Entrant.Part part : entrant.parts()) {
      walk.visit(part);
    }
  }

  /** Whether a problem has a saved output for a case that passes the test. */
  public boolean hasOutput(int problem, Predicate<Case> wanted) {
    List<Case> all = cases.problems().get(problem).cases();
    for (int index = 0; index < all.size(); index++) {
      if (slots[problem][index] != null && wanted.test(all.get(index))) {
        return true;
      }
    }
    return false;
  }

  /** Lists a problem's saved outputs as unused. */
  public void ignoreOutputs(int problem, String why) {
    for (OutputSlot slot : slots[problem]) {
      if (slot != null) {
        slot.ignoreAll(why, ignored);
      }
    }
  }

  /** Reads the sources for a problem; null if there are none. */
  public @Nullable HandedProgram program(int problem) {
    return programs.read(problem);
  }

  /** Keeps source files off the list of unused ones. */
  public void markUsed(Collection<String> paths) {
    programs.markUsed(paths);
  }

  /** The verdict for something that is absent, such as "pots-012.out". */
  public Judgement absent(int problem, String what) {
    Problem asked = cases.problems().get(problem);
    String reason = asked.hasOnlySamples() ? "no_sample_file" : Result.NO_FILE;
    return judgeFailure != null
        ? judgeFailure
        : Judgement.rejected(
            Verdict.MISSING,
            reason,
            "found no " + what + (firstUnusable == null ? "" : "; " + firstUnusable));
  }

  /** Reads the output for a case, given by its place in the lists of problems and cases. */
  public SavedOutput output(int problem, int index) {
    OutputSlot slot = slots[problem][index];
    Problem asked = cases.problems().get(problem);
    return slot != null
        ? slot.read(asked.limits().outputBytes(), ignored)
        : new SavedOutput.Absent(
            absent(problem, Names.fileName(asked.cases().get(index).id()) + ".out"));
  }

  /** The unused files. Call it once, when all else is done. */
  public List<Ignored> ignored() {
    programs.reportUnused(ignored);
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
      } else if (!isInput(label) && !programs.offer(file, folders, label)) {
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
