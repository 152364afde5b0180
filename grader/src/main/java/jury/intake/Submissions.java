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
import jury.parallel.OrderedParallel;
import jury.problem.Problem;
import jury.problem.Takes;
import jury.result.Ignored;
import jury.text.Names;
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

  private final CaseIndex cases;
  private final @Nullable Charset zipEncoding;
  private final ZipOpener zips;
  private final Reading reading;

  /** Null if the organizer gave the layout. */
  private final @Nullable LayoutFinder finder;

  private final Set<String> zipsInCodePages = new ConcurrentSkipListSet<>();

  /**
   * Where the hand-ins are, and how to read them.
   *
   * @param layout null if it is to be found
   * @param zipEncoding of the names in zips that do not state theirs
   */
  public record Source(Path path, @Nullable Layout layout, @Nullable Charset zipEncoding) {}

  private Submissions(
      CaseIndex cases,
      @Nullable Charset zipEncoding,
      ZipOpener zips,
      Reading reading,
      @Nullable LayoutFinder finder) {
    this.finder = finder;
    this.cases = cases;
    this.zipEncoding = zipEncoding;
    this.zips = zips;
    this.reading = reading;
    zipsInCodePages.addAll(zips.zipsInCodePages());
  }

  /**
   * Finds the contestants.
   *
   * @param organizers files and folders that are nobody's submission, should they lie among them
   * @throws AmbiguityException if no layout is given, and two fit
   */
  public static Submissions open(Source source, CaseIndex cases, List<Path> organizers) {
    ZipOpener zips = ZipOpener.forContest(source.zipEncoding());
    try {
      LayoutReader reader =
          new LayoutReader(root(source.path(), cases, organizers), null, cases, zips);
      LayoutFinder finder = source.layout() == null ? new LayoutFinder(reader, cases) : null;
      Reading reading =
          finder != null ? finder.find() : reader.read(requireNonNull(source.layout()));
      if (reading.entrants().isEmpty() && source.layout() != null) {
        throw new UsageException(
            "nothing in "
                + Names.of(source.path())
                + " fits the "
                + source.layout()
                + "; it holds "
                + Text.some(reading.leftOver().stream().map(Entrant.Part::path).toList()));
      }
      return new Submissions(cases, source.zipEncoding(), zips, reading, finder);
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

  private static Entry root(Path path, CaseIndex cases, List<Path> organizers) throws IOException {
    Path real = path.toRealPath();
    String name = Names.last(path);
    if (Files.isDirectory(real)) {
      Set<Path> hidden = new HashSet<>();
      for (Path own : organizers) {
        if (Files.exists(own)) {
          hidden.add(path.resolve(real.relativize(own.toRealPath())));
        }
      }
      return new DiskFolder(name, path, hidden);
    }
    DiskFile file = new DiskFile(name, real, Files.size(real));
    if (!Files.isRegularFile(real) || !(file.isZip() || cases.languages().isSource(name))) {
      throw new UsageException(
          Names.of(path)
              + " is not a folder, a .zip or a program; give the folder that holds the contestants' files");
    }
    return file;
  }

  /** The contestants, by name. */
  public List<Entrant> entrants() {
    return reading.entrants();
  }

  public Layout layout() {
    return reading.layout();
  }

  /** The files that belong to no contestant. */
  public List<Ignored> ignored() {
    return reading.leftOver().stream()
        .filter(part -> !Inventory.isInput(part.label()))
        .map(part -> new Ignored(part.path(), whyLeftOver(part.entry())))
        .toList();
  }

  /** The paths of those that look like somebody's work. */
  public List<String> strayWork() {
    return reading.leftOver().stream()
        .filter(
            part ->
                part.entry() instanceof Entry.Unusable
                    || cases.languages().mayBeSource(part.label())
                    || Glimpse.holdsWork(part, cases))
        .map(Entrant.Part::path)
        .toList();
  }

  /** The zips seen so far whose names are not UTF-8, when no encoding is given. */
  public List<String> zipsInCodePages() {
    return List.copyOf(zipsInCodePages);
  }

  /**
   * Looks at everybody's files, and counts for each problem who has which kind of work.
   *
   * @throws AmbiguityException if no layout is given, and one entrant may be a room full of people
   */
  public List<Census> census(int jobs) {
    List<Census> counts =
        new ArrayList<>(Collections.nCopies(cases.problems().size(), Census.NOBODY));

    OrderedParallel.map(
        entrants(),
        jobs,
        SURVEYED_AHEAD,
        this::survey,
        held -> {
          for (int problem = 0; problem < counts.size(); problem++) {
            counts.set(problem, counts.get(problem).plus(held, problem));
          }
          if (finder != null) {
            finder.requireNoRoom(held, reading);
          }
        });
    return counts;
  }

  private Holdings survey(Entrant entrant) {
    try (ZipOpener own = ZipOpener.forContestant(zipEncoding)) {
      Holdings held = new Holdings(entrant, cases, own);
      zipsInCodePages.addAll(own.zipsInCodePages());
      return held;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Works with a contestant's hand-in, whose outputs can be read until the work returns.
   * Thread-safe.
   *
   * @param problems those that the submissions were opened for, with what each takes settled
   */
  public <T> T withHandIn(Entrant entrant, List<Problem> problems, Function<HandIn, T> work) {
    List<Takes> takes = problems.stream().map(problem -> requireNonNull(problem.takes())).toList();
    try (ZipOpener own = ZipOpener.forContestant(zipEncoding)) {
      Inventory inventory = new Inventory(entrant, cases, own);
      return work.apply(HandInBuilder.build(entrant, inventory, cases, takes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String whyLeftOver(Entry entry) {
    if (entry instanceof Entry.Unusable unusable) {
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
