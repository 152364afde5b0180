package jury.intake.layout;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jury.intake.files.FileNode;
import jury.intake.files.ZipOpener;
import jury.intake.scan.PathIndex;
import jury.intake.scan.QuickScan;
import jury.intake.scan.Submitter;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Applies layouts to one folder or zip. Each folder is listed once, however many are tried. */
public final class LayoutReader {
  private static final int MAX_CHILDREN = 500_000;

  private final FileNode root;
  private final Map<String, String> known;
  private final PathIndex cases;
  private final ZipOpener zips;
  private final IdentityHashMap<FileNode, List<FileNode>> listed = new IdentityHashMap<>();

  /**
   * A partly matched pattern, and the values captured so far.
   *
   * @param first whether no earlier pattern starts in the same folder, so that this one also takes
   *     entries with no work in them
   */
  private record PartialMatch(
      List<LayoutSegment> pattern, boolean first, int depth, Map<String, String> values) {
    LayoutSegment.@Nullable Match match(FileNode entry, PathIndex cases) {
      return pattern.get(depth).match(entry, cases, values.containsKey(LayoutSegment.PROBLEM));
    }

    boolean isAtPlainName() {
      return pattern.get(depth).isPlainName();
    }
  }

  /**
   * Nothing is read until a layout is applied.
   *
   * @param problem the one that everything below the root is for; null if that is not known
   */
  public LayoutReader(FileNode root, @Nullable String problem, PathIndex cases, ZipOpener zips) {
    this.root = root;
    this.known = problem == null ? Map.of() : Map.of(LayoutSegment.PROBLEM, problem);
    this.cases = cases;
    this.zips = zips;
  }

  public FileNode root() {
    return root;
  }

  public LayoutResult read(Layout layout) {
    SubmitterCollector submitters = new SubmitterCollector();
    List<Submitter.SubmittedEntry> leftOver = new ArrayList<>();
    if (layout == Layout.ONE_CONTESTANT) {
      SubmitterCollector.SubmitterBuilder sole =
          submitters.named(Map.of(LayoutSegment.CONTESTANT, root.baseName()), "");
      for (FileNode child : root.isContainer() ? children(root) : List.of(root)) {
        sole.add(
            new Submitter.SubmittedEntry(child, child.name(), null, child.name()),
            new LayoutSegment.Match(Map.of(), child.name()));
      }
    } else {
      List<PartialMatch> start = new ArrayList<>();
      Set<List<String>> startingFolders = new HashSet<>();
      for (List<LayoutSegment> pattern : layout.patterns()) {
        List<String> folder =
            pattern.stream()
                .takeWhile(LayoutSegment::isPlainName)
                .map(LayoutSegment::text)
                .toList();
        start.add(new PartialMatch(pattern, startingFolders.add(folder), 0, known));
      }
      new Walk(submitters, leftOver).folder(root, "", start, null);
    }
    return new LayoutResult(layout, submitters.list(cases), leftOver);
  }

  /**
   * What is in a folder or zip; nothing, for another file.
   *
   * @throws UncheckedIOException if it cannot be read
   */
  public List<FileNode> children(FileNode container) {
    List<FileNode> children = listed.get(container);
    if (children == null) {
      children = container.canBeOpened() ? Uncheck.get(() -> list(container)) : List.of();
      listed.put(container, children);
    }
    return children;
  }

  private List<FileNode> list(FileNode container) throws IOException {
    List<FileNode> children =
        (container instanceof FileNode.File zip ? zips.open(zip) : (FileNode.Folder) container)
            .children(MAX_CHILDREN, name -> true);
    if (children.size() > MAX_CHILDREN) {
      throw new IOException(
          "more than " + MAX_CHILDREN + " entries in one folder; split the contest");
    }
    return children;
  }

  private final class Walk {
    private final SubmitterCollector submitters;
    private final List<Submitter.SubmittedEntry> leftOver;

    Walk(SubmitterCollector submitters, List<Submitter.SubmittedEntry> leftOver) {
      this.submitters = submitters;
      this.leftOver = leftOver;
    }

    /**
     * Matches a folder's entries. The owner is the contestant whose folder it is, if the layout has
     * named one above it.
     */
    void folder(
        FileNode folder,
        String prefix,
        List<PartialMatch> live,
        SubmitterCollector.@Nullable SubmitterBuilder owner) {
      for (FileNode child : children(folder)) {
        if (!take(child, prefix, claimants(child, live), owner)) {
          String problem = live.get(0).values().get(LayoutSegment.PROBLEM);
          Submitter.SubmittedEntry part =
              new Submitter.SubmittedEntry(child, prefix + child.name(), problem, child.name());
          if (owner == null) {
            leftOver.add(part);
          } else {
            owner.leaveOut(part.path(), "does not fit the layout");
          }
        }
      }
    }

    /**
     * The patterns that apply to an entry. If some name it literally, only those do, whatever their
     * order.
     */
    private List<PartialMatch> claimants(FileNode entry, List<PartialMatch> live) {
      List<PartialMatch> naming =
          live.size() == 1
              ? live
              : live.stream()
                  .filter(each -> each.isAtPlainName() && each.match(entry, cases) != null)
                  .toList();
      return naming.isEmpty() ? live : naming;
    }

    /** Gives an entry to the first pattern that matches it, and returns whether one did. */
    private boolean take(
        FileNode entry,
        String prefix,
        List<PartialMatch> live,
        SubmitterCollector.@Nullable SubmitterBuilder owner) {
      String path = prefix + entry.name();
      List<PartialMatch> deeper = new ArrayList<>();
      for (PartialMatch partial : live) {
        LayoutSegment.Match match = partial.match(entry, cases);
        if (match == null) {
          continue;
        }
        Map<String, String> values = new LinkedHashMap<>(partial.values());
        values.putAll(match.values());
        Submitter.SubmittedEntry part =
            new Submitter.SubmittedEntry(
                entry, path, values.get(LayoutSegment.PROBLEM), match.label());
        if (partial.depth() + 1 < partial.pattern().size()) {
          if (entry.canBeOpened()) {
            deeper.add(
                new PartialMatch(partial.pattern(), partial.first(), partial.depth() + 1, values));
          } else if (entry.isContainer() && match.values().containsKey(LayoutSegment.CONTESTANT)) {
            submitters.named(values, prefix).add(part, match);
            return true;
          }
        } else if (deeper.stream().noneMatch(earlier -> goesOn(earlier, entry))
            && (partial.first() || QuickScan.holdsWork(part, cases))) {
          SubmitterCollector.SubmitterBuilder taker =
              owner != null ? owner : submitters.named(values, prefix);
          taker.add(part, match);
          return true;
        }
      }
      return !deeper.isEmpty() && enter(entry, prefix, deeper, owner);
    }

    private boolean goesOn(PartialMatch partial, FileNode folder) {
      return children(folder).stream().anyMatch(child -> partial.match(child, cases) != null);
    }

    /**
     * Goes into a folder or zip. A contestant's zip is not opened here, so that a damaged one fails
     * only its owner.
     */
    private boolean enter(
        FileNode entry,
        String prefix,
        List<PartialMatch> deeper,
        SubmitterCollector.@Nullable SubmitterBuilder above) {
      Map<String, String> values = deeper.get(0).values();
      SubmitterCollector.SubmitterBuilder owner =
          above == null && values.containsKey(LayoutSegment.CONTESTANT)
              ? submitters.named(values, prefix)
              : above;
      String path = prefix + entry.name();
      if (owner != null && entry instanceof FileNode.File) {
        owner.add(
            new Submitter.SubmittedEntry(entry, path, values.get(LayoutSegment.PROBLEM), ""),
            new LayoutSegment.Match(Map.of(), ""));
      } else {
        folder(entry, path + "/", deeper, owner);
      }
      return true;
    }
  }
}
