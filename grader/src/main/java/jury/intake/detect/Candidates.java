package jury.intake.detect;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jury.intake.files.FileNode;
import jury.intake.layout.CourseSystem;
import jury.intake.layout.Layout;
import jury.intake.layout.LayoutReader;
import jury.intake.layout.LayoutResult;
import jury.intake.layout.WildcardSegment;
import jury.intake.scan.PathIndex;
import jury.intake.scan.QuickScan;
import jury.intake.scan.Submitter;
import jury.text.FileNames;

/** The usual layouts, tried on a folder and on each wrapper: a folder in it with all the work. */
record Candidates(LayoutReader reader, PathIndex cases) {
  static final String EACH = "{contestant}";

  private static final int MAX_WRAPPERS = 8;
  private static final String CLASSROOM = "-submissions";

  private static final List<String> FLAT =
      List.of(
          "{contestant}_{problem}.*",
          "{contestant}-{problem}.*",
          "{problem}_{contestant}.*",
          "{problem}-{contestant}.*");

  private static final List<String> PLAIN =
      Stream.of(List.of("{problem}/{contestant}"), FLAT, List.of(EACH))
          .flatMap(List::stream)
          .toList();

  /** For the work that a pattern leaves, such as {@code ann_pots_v2.c} or a latecomer's folder. */
  private static final List<String> FOR_THE_REST =
      Stream.concat(
              FLAT.stream(),
              Stream.of("{contestant}_{problem}*.*", "{contestant}-{problem}*.*", EACH))
          .toList();

  /**
   * A layout that finds somebody.
   *
   * @param wrappers how many of them it looks into
   * @param download whether a course system has named some of the work, which leaves no doubt
   */
  record Candidate(LayoutResult result, int wrappers, boolean download) {}

  /** The outermost first, and at each level the most specific first. */
  List<Candidate> list() {
    List<Candidate> found = new ArrayList<>();
    String prefix = "";
    FileNode folder = reader.root();
    for (int wrappers = 0; wrappers <= MAX_WRAPPERS; wrappers++) {
      List<String> downloads = downloadPatterns(folder);
      for (String pattern : Stream.concat(downloads.stream(), PLAIN.stream()).toList()) {
        LayoutResult result = read(prefix + pattern);
        if (result.submitters().stream().anyMatch(this::holdsWork)) {
          found.add(
              new Candidate(withTheRest(result, prefix), wrappers, downloads.contains(pattern)));
        } else if (!result.submitters().isEmpty()) {
          found.add(new Candidate(result, wrappers, false));
        }
      }
      List<FileNode> holders = holdersOfWork(folder);
      if (holders.size() != 1 || !isWrapper(holders.get(0))) {
        break;
      }
      folder = holders.get(0);
      prefix += WildcardSegment.escaped(folder.name()) + "/";
    }
    return found;
  }

  /** GitHub Classroom clones {@code hw1-ann} and the others into {@code hw1-submissions}. */
  private static List<String> downloadPatterns(FileNode folder) {
    List<String> patterns = new ArrayList<>();
    CourseSystem.all().forEach(system -> patterns.add(system.text()));
    String name = folder.baseName();
    if (name.endsWith(CLASSROOM)) {
      patterns.add(WildcardSegment.escaped(name.substring(0, name.lastIndexOf('-') + 1)) + EACH);
    }
    return patterns;
  }

  private LayoutResult withTheRest(LayoutResult first, String prefix) {
    LayoutResult result = first;
    for (String pattern : FOR_THE_REST) {
      if (!result.leftOver().isEmpty() && !first.layout().texts().contains(prefix + EACH)) {
        LayoutResult wider =
            reader.read(result.layout().orElse(Layout.parse(List.of(prefix + pattern))));
        result = wider.leftOver().size() < result.leftOver().size() ? wider : result;
      }
    }
    return result;
  }

  /** The first two. A zip beside its unpacked folder is not a second one. */
  private List<FileNode> holdersOfWork(FileNode folder) {
    List<FileNode> holders = new ArrayList<>();
    for (FileNode child : reader.children(folder)) {
      if (holders.size() < 2
          && holders.stream().noneMatch(holder -> holder.name().equals(child.baseName()))
          && QuickScan.holdsWork(
              new Submitter.SubmittedEntry(child, child.name(), null, child.name()), cases)) {
        holders.add(child);
      }
    }
    return holders;
  }

  private boolean isWrapper(FileNode holder) {
    try {
      return cases.problemOfFolder(FileNames.fold(holder.baseName())) == null
          && !reader.children(holder).isEmpty();
    } catch (UncheckedIOException damaged) {
      return false;
    }
  }

  private LayoutResult read(String pattern) {
    return reader.read(Layout.parse(List.of(pattern)));
  }

  private boolean holdsWork(Submitter submitter) {
    return QuickScan.holdsWork(submitter, cases);
  }
}
