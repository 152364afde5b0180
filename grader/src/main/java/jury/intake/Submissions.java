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
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Function;
import jury.intake.detect.LayoutDetector;
import jury.intake.files.DiskFile;
import jury.intake.files.DiskFolder;
import jury.intake.files.FileNode;
import jury.intake.files.ZipOpener;
import jury.intake.handin.HandIn;
import jury.intake.layout.Layout;
import jury.intake.layout.LayoutReader;
import jury.intake.layout.LayoutResult;
import jury.intake.scan.PathIndex;
import jury.intake.scan.QuickScan;
import jury.intake.scan.Submitter;
import jury.intake.scan.WorkCounts;
import jury.intake.scan.WorkScan;
import jury.intake.select.ClassifiedFiles;
import jury.intake.select.HandInBuilder;
import jury.parallel.OrderedParallel;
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

  private static final int SURVEYED_AHEAD = 64;

  private final PathIndex cases;
  private final @Nullable Charset zipEncoding;
  private final ZipOpener zips;
  private final LayoutResult result;

  /** Null if the organizer gave the layout. */
  private final @Nullable LayoutDetector detector;

  private final Set<String> zipsInCodePages = new ConcurrentSkipListSet<>();

  /**
   * Where the hand-ins are, and how to read them.
   *
   * @param layout null if it is to be found
   * @param zipEncoding of the names in zips that do not state theirs
   */
  public record Location(Path path, @Nullable Layout layout, @Nullable Charset zipEncoding) {}

  private Submissions(
      PathIndex cases,
      @Nullable Charset zipEncoding,
      ZipOpener zips,
      LayoutResult result,
      @Nullable LayoutDetector detector) {
    this.detector = detector;
    this.cases = cases;
    this.zipEncoding = zipEncoding;
    this.zips = zips;
    this.result = result;
    zipsInCodePages.addAll(zips.zipsInCodePages());
  }

  /**
   * Finds the contestants.
   *
   * @param organizerPaths files and folders that are nobody's submission, should they lie among
   *     them
   * @throws AmbiguityException if no layout is given, and two fit
   */
  public static Submissions open(Location source, PathIndex cases, List<Path> organizerPaths) {
    ZipOpener zips = ZipOpener.forContest(source.zipEncoding());
    try {
      LayoutReader reader =
          new LayoutReader(root(source.path(), cases, organizerPaths), null, cases, zips);
      LayoutDetector detector = source.layout() == null ? new LayoutDetector(reader, cases) : null;
      LayoutResult result =
          detector != null ? detector.find() : reader.read(requireNonNull(source.layout()));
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
      return new Submissions(cases, source.zipEncoding(), zips, result, detector);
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

  /** The files that belong to no contestant. */
  public List<IgnoredFile> ignored() {
    return result.leftOver().stream()
        .filter(part -> !PathIndex.isInput(part.label()))
        .map(part -> new IgnoredFile(part.path(), whyLeftOver(part.entry())))
        .toList();
  }

  /** The paths of the files that belong to no contestant, but look like work. */
  public List<String> strayWork() {
    return result.leftOver().stream()
        .filter(
            part ->
                part.entry() instanceof FileNode.UnopenableNode
                    || cases.languages().mayBeSource(part.label())
                    || QuickScan.holdsWork(part, cases))
        .map(Submitter.SubmittedEntry::path)
        .toList();
  }

  /** The zips seen so far whose names are not UTF-8, when no encoding is given. */
  public List<String> zipsInCodePages() {
    return List.copyOf(zipsInCodePages);
  }

  /**
   * Looks at everybody's files, and counts for each problem who has which kind of work.
   *
   * @throws AmbiguityException if no layout is given, and one contestant may be a room full of
   *     people
   */
  public List<WorkCounts> countWork(int jobs) {
    List<WorkCounts> counts =
        new ArrayList<>(Collections.nCopies(cases.problems().size(), WorkCounts.NOBODY));

    OrderedParallel.map(
        submitters(),
        jobs,
        SURVEYED_AHEAD,
        this::survey,
        scan -> {
          for (int problem = 0; problem < counts.size(); problem++) {
            counts.set(problem, counts.get(problem).plus(scan, problem));
          }
          if (detector != null) {
            detector.requireNoRoom(scan, result);
          }
        });
    return counts;
  }

  private WorkScan survey(Submitter submitter) {
    try (ZipOpener own = ZipOpener.forContestant(zipEncoding)) {
      WorkScan scan = new WorkScan(submitter, cases, own);
      zipsInCodePages.addAll(own.zipsInCodePages());
      return scan;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Works with a contestant's hand-in, whose outputs can be read until the work returns.
   * Thread-safe.
   *
   * @param problems the same as were given to {@link #open}
   */
  public <T> T withHandIn(
      Submitter submitter, List<SettledProblem> problems, Function<HandIn, T> work) {
    List<SubmissionKind> takes = problems.stream().map(SettledProblem::takes).toList();
    try (ZipOpener own = ZipOpener.forContestant(zipEncoding)) {
      ClassifiedFiles classified = new ClassifiedFiles(submitter, cases, own);
      return work.apply(HandInBuilder.build(submitter, classified, cases, takes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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
