package jury.intake;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import jury.intake.detect.LayoutDetector;
import jury.intake.detect.Reading;
import jury.intake.detect.RosterLookup;
import jury.intake.files.DiskFile;
import jury.intake.files.DiskFolder;
import jury.intake.files.FileNode;
import jury.intake.files.ZipOpener;
import jury.intake.handin.HandIn;
import jury.intake.handin.Timetable;
import jury.intake.layout.Layout;
import jury.intake.layout.LayoutReader;
import jury.intake.layout.LayoutResult;
import jury.intake.scan.PathIndex;
import jury.intake.scan.QuickScan;
import jury.intake.scan.Submitter;
import jury.intake.scan.WorkCounts;
import jury.intake.scan.WorkScan;
import jury.intake.select.HandInBuilder;
import jury.problem.SettledProblem;
import jury.problem.SubmissionKind;
import jury.result.IgnoredFile;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The contestants in a folder or zip, and what each handed in. It keeps that zip open until it is
 * closed.
 */
public final class Submissions implements Closeable {
  private final PathIndex cases;
  private final @Nullable Charset zipEncoding;
  private final ZipOpener zips;
  private final LayoutResult result;
  private final List<WorkScan> scans;
  private final Set<String> zipsInCodePages = new TreeSet<>();

  /**
   * Where the hand-ins are, and how to read them.
   *
   * @param layout null if it is to be found
   * @param zipEncoding of the names in zips that do not state theirs
   */
  public record Location(Path path, @Nullable Layout layout, @Nullable Charset zipEncoding) {}

  private Submissions(
      PathIndex cases, @Nullable Charset zipEncoding, ZipOpener zips, Reading reading) {
    this.cases = cases;
    this.zipEncoding = zipEncoding;
    this.zips = zips;
    result = reading.result();
    scans = reading.scans();
    zipsInCodePages.addAll(zips.zipsInCodePages());
    scans.forEach(scan -> zipsInCodePages.addAll(scan.zipsInCodePages()));
  }

  /**
   * Finds the contestants, and looks once at everybody's files.
   *
   * @param organizerPaths files and folders that are nobody's submission, should they lie among
   *     them
   * @throws AmbiguityException if no layout is given, and two fit
   */
  public static Submissions open(
      Location source, PathIndex cases, List<Path> organizerPaths, RosterLookup roster, int jobs) {
    ZipOpener zips = ZipOpener.forContest(source.zipEncoding());
    try {
      FileNode root = root(source.path(), cases, organizerPaths);
      String problem = root.isContainer() ? null : problemOfFolder(source.path(), cases);
      LayoutReader reader = new LayoutReader(root, problem, cases, zips);
      Reading.Scanner scanner = new Reading.Scanner(cases, source.zipEncoding(), jobs);
      Reading reading =
          source.layout() == null
              ? new LayoutDetector(reader, scanner, roster).find()
              : scanner.scan(reader.read(source.layout()));
      LayoutResult result = reading.result();
      if (result.submitters().isEmpty() && source.layout() != null) {
        throw new UsageException(
            "nothing in "
                + FileNames.of(source.path())
                + " fits the "
                + source.layout()
                + "; it holds "
                + Text.abbreviatedList(
                    result.leftOver().stream().map(Submitter.SubmittedEntry::path).toList()));
      }
      return new Submissions(cases, source.zipEncoding(), zips, reading);
    } catch (IOException | UncheckedIOException e) {
      IOUtils.closeQuietly(zips);
      throw UsageException.cannot(
          "read the submissions",
          source.path(),
          e instanceof UncheckedIOException unchecked
              ? requireNonNull(unchecked.getCause())
              : (IOException) e);
    } catch (UsageException e) {
      IOUtils.closeQuietly(zips);
      throw e;
    }
  }

  /** The graded problem that a lone program's folder is named for, if any. */
  private static @Nullable String problemOfFolder(Path file, PathIndex cases) {
    Path folder = requireNonNull(file.toAbsolutePath().normalize().getParent());
    String named = cases.problemOfFolder(FileNames.fold(FileNames.last(folder)));
    boolean graded =
        named != null
            && IntStream.range(0, cases.problems().size())
                .anyMatch(problem -> cases.isNameOfProblem(named, problem));
    return graded ? named : null;
  }

  private static FileNode root(Path path, PathIndex cases, List<Path> organizerPaths)
      throws IOException {
    Path real = path.toRealPath();
    String name = FileNames.last(path);
    if (Files.isDirectory(real)) {
      Set<Path> hidden = new HashSet<>();
      for (Path own : organizerPaths) {
        if (Files.exists(own)) {
          hidden.add(path.resolve(real.relativize(own.toRealPath())));
        }
      }
      return new DiskFolder(name, path, hidden);
    }
    DiskFile file = new DiskFile(name, real, Files.size(real));
    if (!Files.isRegularFile(real) || !(file.isZip() || cases.languages().isSource(name))) {
      throw new UsageException(
          FileNames.of(path)
              + " is not a folder, a .zip or a program; give the folder that holds the contestants' files");
    }
    return file;
  }

  /** The contestants, by name. */
  public List<Submitter> submitters() {
    return result.submitters();
  }

  public Layout layout() {
    return result.layout();
  }

  public PathIndex index() {
    return cases;
  }

  /** The files and folders that belong to no contestant. */
  public List<Submitter.SubmittedEntry> unowned() {
    return result.leftOver();
  }

  /** The same, with the cause. */
  public List<IgnoredFile> ignored() {
    return result.leftOver().stream()
        .filter(part -> !PathIndex.isInput(part.label()))
        .map(
            part ->
                IgnoredFile.of(
                    part.path(), whyLeftOver(part.entry()), QuickScan.looksLikeWork(part, cases)))
        .toList();
  }

  /** The paths of the files that belong to no contestant, but look like work. */
  public List<String> strayWork() {
    return result.leftOver().stream()
        .filter(part -> QuickScan.looksLikeWork(part, cases))
        .map(Submitter.SubmittedEntry::path)
        .toList();
  }

  /** The zips whose names are not UTF-8, when no encoding is given. */
  public List<String> zipsInCodePages() {
    return List.copyOf(zipsInCodePages);
  }

  /** For each problem, how many have which kind of work. */
  public List<WorkCounts> countWork() {
    List<WorkCounts> counts =
        new ArrayList<>(Collections.nCopies(cases.problems().size(), WorkCounts.NOBODY));
    for (WorkScan scan : scans) {
      for (int problem = 0; problem < counts.size(); problem++) {
        counts.set(problem, counts.get(problem).plus(scan, problem));
      }
    }
    return counts;
  }

  /**
   * Works with a contestant's hand-in, whose outputs can be read until the work returns.
   * Thread-safe.
   *
   * @param problems the same as were given to {@link #open}
   */
  public <T> T withHandIn(
      Submitter submitter,
      List<SettledProblem> problems,
      Timetable timetable,
      Function<HandIn, T> work) {
    List<SubmissionKind> takes = problems.stream().map(SettledProblem::takes).toList();
    try (ZipOpener own = ZipOpener.forContestant(zipEncoding)) {
      HandInBuilder.Context context =
          new HandInBuilder.Context(cases, takes, timetable, own, result.leftOver());
      return work.apply(HandInBuilder.build(submitter, context));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether two of a contestant's attempts may have no order. It looks at no file. */
  public boolean mayHaveUnorderedAttempts(Submitter submitter, Timetable timetable) {
    return HandInBuilder.hasUnorderedDeliveries(submitter, timetable);
  }

  private String whyLeftOver(FileNode entry) {
    if (entry instanceof FileNode.UnopenableNode unusable) {
      return unusable.why();
    }
    if (cases.languages().mayBeSource(entry.name()) && !cases.languages().isSource(entry.name())) {
      return "is not a program in a known language";
    }
    return cases.languages().isSource(entry.name())
            && cases.problems().size() > 1
            && cases.problemInName(entry.name()) == null
        ? "is a program for no known problem; say which with --problem"
        : "lies outside every contestant's folder";
  }

  @Override
  public void close() throws IOException {
    zips.close();
  }
}
