package jury.intake.select;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import jury.intake.files.FileNode;
import jury.intake.files.ZipOpener;
import jury.intake.handin.SubmittedFile;
import jury.intake.scan.FileWalk;
import jury.intake.scan.PathIndex;
import jury.intake.scan.Submitter;
import jury.result.IgnoredFile;
import jury.text.FileNames;
import jury.text.UsageException;
import jury.verdict.Judgement;
import org.jspecify.annotations.Nullable;

/** One delivery's files, sorted by the case or problem that each stands for. None has been read. */
final class ClassifiedFiles {
  /** What a repository has in a folder before it has any work there. */
  private static final Pattern REPOSITORY_FILE =
      Pattern.compile("(?i)readme(\\.(md|rst|txt))?|\\.(keep|gitkeep|gitignore|gitattributes)");

  private final PathIndex cases;
  private final @Nullable OutputCandidates[][] outputs;
  private final boolean[] hasOutputs;
  private final List<SourceCandidates.CandidateSource> sources = new ArrayList<>();
  private final IgnoredFiles ignored = new IgnoredFiles();
  private final List<NearMissFile> nearMisses = new ArrayList<>();
  private final List<NearMissFile> savedAsText = new ArrayList<>();
  private final Map<String, NearMissFile> firstInputByProblem = new LinkedHashMap<>();
  private @Nullable Judgement judgeFailure;

  /**
   * An unused file that may be, or hold, what a contestant meant to hand in.
   *
   * @param problem the folded name of the problem that it seems to be for, if any
   * @param unopened whether it is an archive or a link, which may hold anything
   */
  record NearMissFile(IgnoredFile file, @Nullable String problem, boolean unopened) {}

  /** Files in the contestant's zips can be read for as long as the opener is open. */
  ClassifiedFiles(List<Submitter.SubmittedEntry> parts, PathIndex cases, ZipOpener zips) {
    this.cases = cases;
    outputs = new OutputCandidates[cases.problems().size()][];
    hasOutputs = new boolean[outputs.length];
    for (int problem = 0; problem < outputs.length; problem++) {
      outputs[problem] = new OutputCandidates[cases.problems().get(problem).cases().size()];
    }
    FileWalk walk = new FileWalk(zips, new Sorter());
    parts.forEach(walk::visit);
  }

  /** Whether there is a saved output for a case that must be solved. */
  boolean hasOutputs(int problem) {
    return hasOutputs[problem];
  }

  @Nullable OutputCandidates outputsOf(int problem, int index) {
    return outputs[problem][index];
  }

  SourceCandidates programs() {
    return new SourceCandidates(cases, sources);
  }

  /** The files that stand for nothing. */
  IgnoredFiles ignored() {
    return ignored;
  }

  List<NearMissFile> nearMisses() {
    return nearMisses;
  }

  /**
   * The files such as {@code sum.cpp.txt} that would be for a problem without their last ending.
   */
  List<IgnoredFile> savedAsText(int problem) {
    return savedAsText.stream()
        .filter(source -> cases.isFor(source.problem(), problem))
        .map(NearMissFile::file)
        .toList();
  }

  /** The first file that ends in .in, of each problem's folder and of the rest. */
  List<NearMissFile> inputs() {
    return List.copyOf(firstInputByProblem.values());
  }

  /** A failure to read, which may have hidden any of the files; null if there was none. */
  @Nullable Judgement judgeFailure() {
    return judgeFailure;
  }

  private final class Sorter implements FileWalk.Visitor {
    private static final int MAX_NEAR_MISSES = 100;

    @Override
    public void file(SubmittedFile file, List<String> folders, String label) {

      PathIndex.Match match = cases.match(folders, label);
      if (match instanceof PathIndex.Hit hit) {
        PathIndex.CaseRef target = hit.target();
        @Nullable OutputCandidates[] ofProblem = outputs[target.problem()];
        ofProblem[target.index()] =
            new OutputCandidates(file, hit.rank(), ofProblem[target.index()]);
        hasOutputs[target.problem()] |= target.required();
      } else if (cases.languages().isSource(label) || cases.languages().isHeader(label)) {
        source(file, folders, label);
      } else if (PathIndex.isInput(label)) {
        input(file, cases.problemAmong(folders));
      } else {
        String why = ((PathIndex.Miss) match).why();
        IgnoredFile unused = new IgnoredFile(file.path(), why);
        ignored.add(file.path(), why);
        if (!REPOSITORY_FILE.matcher(label).matches()) {
          addNearMiss(unused, cases.problemOfSource(folders, label), false);
        }
        if (cases.isSourceSavedAsText(label) && savedAsText.size() < MAX_NEAR_MISSES) {
          String problem = cases.problemOfSource(folders, FileNames.stem(label));
          savedAsText.add(new NearMissFile(unused, problem, false));
        }
      }
    }

    private void input(SubmittedFile file, @Nullable String problem) {
      String why = "is named like an input; an output ends in .out, .txt or .ans";
      firstInputByProblem.computeIfAbsent(
          requireNonNullElse(problem, ""),
          unused -> new NearMissFile(new IgnoredFile(file.path(), why), problem, false));
    }

    private void source(SubmittedFile file, List<String> folders, String label) {
      boolean header = cases.languages().isHeader(label);
      String wrongPathReason = cases.wrongPathReason(folders, label);
      if (PathIndex.isInToolsFolder(folders)) {
        ignored.add(file.path(), "is a tool's own file");
      } else if (wrongPathReason != null) {
        ignored.add(file.path(), wrongPathReason);
        addNearMiss(
            new IgnoredFile(file.path(), wrongPathReason),
            cases.problemOfSource(folders, label),
            false);
      } else {
        sources.add(
            new SourceCandidates.CandidateSource(
                file,
                FileNames.folder(file.path()) + label,
                header ? cases.problemAmong(folders) : cases.problemOfSource(folders, label),
                cases.problemAmong(folders) != null,
                header));
      }
    }

    @Override
    public void unusable(FileNode entry, String path, String why) {
      ignored.add(path, why);
      addNearMiss(new IgnoredFile(path, why), null, true);
    }

    @Override
    public void failed(String path, IOException failure) {
      ignored.add(path, "cannot be read: " + UsageException.why(failure));
      judgeFailure = SubmittedFile.cannotRead(path, failure);
    }

    private void addNearMiss(IgnoredFile file, @Nullable String problem, boolean unopened) {
      if (nearMisses.size() < MAX_NEAR_MISSES) {
        nearMisses.add(new NearMissFile(file, problem, unopened));
      }
    }
  }
}
