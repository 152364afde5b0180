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
import jury.intake.files.BadZipException;
import jury.intake.files.FileNode;
import jury.intake.files.ZipOpener;
import jury.intake.handin.Sender;
import jury.intake.handin.Stamp;
import jury.intake.layout.SubmitterCollector.SubmitterBuilder;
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
      List<LayoutSegment> pattern,
      boolean first,
      int depth,
      Map<String, String> values,
      List<Sender> senders,
      Stamp stamp) {
    LayoutSegment next() {
      return pattern.get(depth);
    }

    LayoutSegment.@Nullable Match match(FileNode entry, ListedFolder folder, PathIndex cases) {
      return next().match(entry, folder, cases, values.containsKey(LayoutSegment.PROBLEM));
    }

    PartialMatch after(LayoutSegment.Match match, FileNode entry, ListedFolder folder) {
      Map<String, String> all = new LinkedHashMap<>(values);
      all.putAll(match.values());
      Stamp own = match.stamp();
      return new PartialMatch(
          pattern,
          first,
          depth + 1,
          all,
          senders.isEmpty() ? match.senders() : senders,
          new Stamp(
              match.senders().isEmpty() ? stamp.origin() : origin(match, entry, folder),
              own.attempt() == null ? stamp.attempt() : own.attempt(),
              own.time() == null ? stamp.time() : own.time(),
              own.markedLate() || stamp.markedLate()));
    }

    /** Numbered uploads replace each other wherever they lie, so they have one origin. */
    private static String origin(LayoutSegment.Match match, FileNode entry, ListedFolder folder) {
      if (match.upload() > 0) {
        return "";
      }
      return entry.isContainer() && match.label().isEmpty() ? folder.pathOf(entry) : folder.path();
    }

    boolean isComplete() {
      return depth == pattern.size();
    }

    boolean hasAttemptsAhead() {
      return pattern.stream().skip(depth).anyMatch(LayoutSegment::namesAttempts);
    }

    Submitter.SubmittedEntry part(FileNode entry, ListedFolder folder, String label) {
      return new Submitter.SubmittedEntry(
          entry, folder.pathOf(entry), values.get(LayoutSegment.PROBLEM), label, stamp);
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
      SubmitterBuilder sole = submitters.named(Sender.named(root.baseName()), Map.of(), "");
      for (FileNode child : root.isContainer() ? children(root) : List.of(root)) {
        sole.add(
            new Submitter.SubmittedEntry(
                child, child.name(), known.get(LayoutSegment.PROBLEM), child.name()),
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
        start.add(
            new PartialMatch(
                pattern, startingFolders.add(folder), 0, known, List.of(), Stamp.NONE));
      }
      new Walk(submitters, leftOver).folder(root, "", start, List.of());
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
     * Matches a folder's entries. The owners are the contestants whose folder it is, if the layout
     * has named them above it.
     */
    void folder(
        FileNode container, String path, List<PartialMatch> live, List<SubmitterBuilder> owners) {
      ListedFolder folder = new ListedFolder(path, children(container));
      for (FileNode child : folder.entries()) {
        List<PartialMatch> claimants = claimants(child, folder, live);
        if (!take(child, folder, claimants, owners)) {
          Submitter.SubmittedEntry part = live.get(0).part(child, folder, child.name());
          requireReadableTime(part, folder, claimants);
          if (owners.isEmpty()) {
            leftOver.add(part);
          } else if (claimants.stream().anyMatch(each -> each.next().namesAttempts())) {
            // Work with no attempt or time in its name is still theirs, in a delivery of its own.
            LayoutSegment.Match unnamed = new LayoutSegment.Match(Map.of(), part.label());
            owners.forEach(owner -> owner.add(part, unnamed));
          } else {
            owners.forEach(owner -> owner.addMisfit(part));
          }
        }
      }
    }

    /** Work is not passed over just because its time is written oddly. */
    private void requireReadableTime(
        Submitter.SubmittedEntry part, ListedFolder folder, List<PartialMatch> live) {
      for (PartialMatch partial : live) {
        if (partial.next() instanceof WildcardSegment segment
            && segment.names().contains(LayoutSegment.TIME)
            && QuickScan.holdsWork(part, cases)) {
          segment.requireReadableTime(part.entry(), folder, cases);
        }
      }
    }

    /**
     * The patterns that apply to an entry. If some name it literally, only those do, whatever their
     * order.
     */
    private List<PartialMatch> claimants(
        FileNode entry, ListedFolder folder, List<PartialMatch> live) {
      List<PartialMatch> naming =
          live.size() == 1
              ? live
              : live.stream()
                  .filter(
                      each -> each.next().isPlainName() && each.match(entry, folder, cases) != null)
                  .toList();
      return naming.isEmpty() ? live : naming;
    }

    /** Gives an entry to the first pattern that matches it, and returns whether one did. */
    private boolean take(
        FileNode entry,
        ListedFolder folder,
        List<PartialMatch> live,
        List<SubmitterBuilder> owners) {
      List<PartialMatch> deeper = new ArrayList<>();
      for (PartialMatch partial : live) {
        LayoutSegment.Match match = partial.match(entry, folder, cases);
        if (match == null) {
          continue;
        }
        PartialMatch matched = partial.after(match, entry, folder);
        Submitter.SubmittedEntry part = matched.part(entry, folder, match.label());
        boolean taken = false;
        if (matched.isComplete()) {
          taken =
              deeper.stream().noneMatch(earlier -> goesOn(earlier, part))
                  && (partial.first() || QuickScan.holdsWork(part, cases));
        } else if (entry.canBeOpened()) {
          deeper.add(matched);
        } else {
          taken = entry.isContainer() && !match.senders().isEmpty();
        }
        if (taken) {
          owners(matched, folder, owners).forEach(owner -> owner.add(part, match));
          return true;
        }
      }
      if (!deeper.isEmpty()) {
        enter(entry, folder, deeper, owners(deeper.get(0), folder, owners));
      }
      return !deeper.isEmpty();
    }

    private List<SubmitterBuilder> owners(
        PartialMatch matched, ListedFolder folder, List<SubmitterBuilder> above) {
      if (!above.isEmpty()) {
        return above;
      }
      return matched.senders().stream()
          .map(sender -> submitters.named(sender, matched.values(), folder.path()))
          .distinct()
          .toList();
    }

    private boolean goesOn(PartialMatch partial, Submitter.SubmittedEntry container) {
      ListedFolder folder = new ListedFolder(container.path() + "/", children(container.entry()));
      return folder.entries().stream()
          .anyMatch(child -> partial.match(child, folder, cases) != null);
    }

    /**
     * Goes into a folder or zip. A contestant's zip is taken whole, unless the layout has attempts
     * in it.
     */
    private void enter(
        FileNode entry,
        ListedFolder folder,
        List<PartialMatch> deeper,
        List<SubmitterBuilder> owners) {
      String path = folder.pathOf(entry) + "/";
      if (owners.isEmpty() || !(entry instanceof FileNode.File zip)) {
        folder(entry, path, deeper, owners);
        return;
      }
      FileNode opened = deeper.get(0).hasAttemptsAhead() ? open(zip, owners.get(0)) : null;
      if (opened != null) {
        // Zipping the folder ann gives ann.zip/ann.
        List<FileNode> inside = children(opened);
        if (inside.size() == 1
            && inside.get(0) instanceof FileNode.Folder
            && inside.get(0).name().equals(zip.baseName())) {
          folder(inside.get(0), path + zip.baseName() + "/", deeper, owners);
        } else {
          folder(opened, path, deeper, owners);
        }
        return;
      }
      Submitter.SubmittedEntry whole = deeper.get(0).part(entry, folder, "");
      owners.forEach(owner -> owner.add(whole, new LayoutSegment.Match(Map.of(), "")));
    }

    /** Null if the zip is at fault, which its owner's results will explain. */
    private @Nullable FileNode open(FileNode.File zip, SubmitterBuilder owner) {
      try {
        return zips.openFor(owner, zip);
      } catch (BadZipException e) {
        return null;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
