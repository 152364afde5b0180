package jury.intake.select;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import jury.intake.files.FileNode;
import jury.intake.files.ZipOpener;
import jury.intake.handin.HandedWork;
import jury.intake.handin.ProblemSubmission;
import jury.intake.handin.SubmittedFile;
import jury.intake.scan.Submitter;
import jury.intake.scan.Submitter.SubmittedEntry;
import jury.problem.SubmissionKind;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import jury.verdict.Reason;
import org.jspecify.annotations.Nullable;

/**
 * The file or folder that an adjustment's {@code use} names for a problem. It must be the
 * contestant's own, or nobody's.
 */
record NamedWork(Submitter owner, int problem, String path, HandInBuilder.Context context) {

  /**
   * The attempt that has the path, or else the work that lies there.
   *
   * @throws UsageException if there is none, or several
   */
  StampedWork find(List<StampedWork> attempts) {
    List<StampedWork> named =
        attempts.stream().filter(each -> each.work().path().equals(path)).toList();
    if (named.isEmpty()) {
      named = attempts.stream().filter(each -> isBelow(each.work().path(), path)).toList();
    }
    if (named.size() > 1) {
      throw refusal("holds several attempts; name one of " + paths(named));
    }
    StampedWork found = named.isEmpty() ? read(attempts) : named.get(0);
    if (found.work().submission() instanceof ProblemSubmission.Ungradable refused
        && refused.judgement().reason() == Reason.CONFLICT) {
      throw refusal("holds several programs; name one of them");
    }
    return found;
  }

  private StampedWork read(List<StampedWork> attempts) {
    List<SubmittedEntry> around =
        Stream.concat(owner.allEntries(), context.unowned().stream())
            .filter(part -> part.path().equals(path) || isBelow(path, part.path()))
            .toList();
    for (SubmittedEntry part : around) {
      SubmittedEntry entry = descend(part);
      if (entry != null) {
        return new StampedWork(workIn(entry, part), part.stamp());
      }
    }
    throw refusal(
        "is no file or folder of theirs, nor one that is nobody's; paths start in the submissions"
            + (attempts.isEmpty() ? "" : ", as in " + paths(attempts)));
  }

  /** The entry with the path, at or below a part; null if there is none. */
  private @Nullable SubmittedEntry descend(SubmittedEntry part) {
    if (part.path().equals(path)) {
      return part;
    }
    FileNode node = part.entry();
    for (String name : Text.split(path.substring(part.path().length() + 1), '/')) {
      List<FileNode> children = childrenCalled(name, node);
      if (children.isEmpty()) {
        return null;
      }
      node = children.get(0);
    }
    return new SubmittedEntry(node, path, part.problem(), node.name(), part.stamp());
  }

  private List<FileNode> childrenCalled(String name, FileNode parent) {
    if (!parent.canBeOpened()) {
      return List.of();
    }
    try {
      FileNode.Folder folder =
          parent instanceof FileNode.File zip ? context.zips().open(zip) : (FileNode.Folder) parent;
      return folder.children(ZipOpener.MAX_FILES, name::equals);
    } catch (IOException e) {
      throw refusal("cannot be reached: " + UsageException.why(e));
    }
  }

  private HandedWork workIn(SubmittedEntry entry, SubmittedEntry part) {
    String sourceName = sourceName(entry.label());
    if (entry.entry() instanceof FileNode.File file
        && !file.isArchive()
        && sourceName != null
        && takes() != SubmissionKind.OUTPUTS) {
      // The program may use other files that came with it.
      List<SubmittedEntry> together =
          Stream.concat(Stream.of(part), owner.parts().stream())
              .filter(each -> each.stamp().equals(part.stamp()))
              .distinct()
              .toList();
      return new Delivery(part.stamp(), together, context)
          .programFrom(problem, new SubmittedFile(file, FileNames.folder(path)), sourceName);
    }
    // Names are heeded first, since a folder may hold work for other problems too.
    String folded = FileNames.fold(problemId());
    SubmittedEntry forProblem = new SubmittedEntry(entry.entry(), path, folded, "", entry.stamp());
    for (SubmittedEntry reading : List.of(entry, forProblem)) {
      Delivery delivery = new Delivery(entry.stamp(), List.of(reading), context);
      if (delivery.hasWork(problem)) {
        return delivery.work(problem, true);
      }
    }
    throw refusal(
        switch (takes()) {
          case PROGRAMS -> "is or holds no program in a known language";
          case OUTPUTS -> "is or holds no saved output for a case";
          case EITHER -> "is or holds no program in a known language, and no saved output";
        });
  }

  /**
   * The name without the endings that follow a language's, as in sum.cpp.txt; null if it has none.
   */
  private @Nullable String sourceName(String label) {
    String name = label;
    while (!context.cases().languages().isSource(name)) {
      if (FileNames.extension(name).isEmpty() || FileNames.stem(name).equals(name)) {
        return null;
      }
      name = FileNames.stem(name);
    }
    return name;
  }

  private SubmissionKind takes() {
    return context.takes().get(problem);
  }

  private String problemId() {
    return context.cases().problems().get(problem).id();
  }

  private static boolean isBelow(String inner, String folder) {
    return inner.startsWith(folder + "/");
  }

  private static String paths(List<StampedWork> attempts) {
    return Text.abbreviatedList(attempts.stream().map(each -> each.work().path()).toList());
  }

  private UsageException refusal(String why) {
    return new UsageException(
        "the adjustment of "
            + owner.name()
            + " for "
            + problemId()
            + " says to use "
            + path
            + ", which "
            + why);
  }
}
