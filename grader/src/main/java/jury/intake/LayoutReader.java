package jury.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Applies layouts to one folder or zip. Each folder is listed once, however many are tried. */
final class LayoutReader {
  private static final int MAX_CHILDREN = 500_000;

  private final Entry root;
  private final Map<String, String> known;
  private final CaseIndex cases;
  private final ZipOpener zips;
  private final IdentityHashMap<Entry, List<Entry>> listed = new IdentityHashMap<>();

  /**
   * A pattern, how much of it has matched, and what that has told.
   *
   * @param first whether no earlier pattern starts in the same folder, so that this one also takes
   *     entries with no work in them
   */
  private record Progress(
      List<Segment> pattern, boolean first, int depth, Map<String, String> values) {
    Segment.@Nullable Match match(Entry entry, CaseIndex cases) {
      return pattern.get(depth).match(entry, cases, values.containsKey(Segment.PROBLEM));
    }

    boolean isAtPlainName() {
      return pattern.get(depth).isPlainName();
    }
  }

  /** The problem is the one that all in the root is for, if that is known. */
  LayoutReader(Entry root, @Nullable String problem, CaseIndex cases, ZipOpener zips) {
    this.root = root;
    this.known = problem == null ? Map.of() : Map.of(Segment.PROBLEM, problem);
    this.cases = cases;
    this.zips = zips;
  }

  Entry root() {
    return root;
  }

  Reading read(Layout layout) {
    Entrants entrants = new Entrants();
    List<Entrant.Part> leftOver = new ArrayList<>();
    if (layout == Layout.ONE_CONTESTANT) {
      Entrants.Draft sole = entrants.named(Map.of(Segment.CONTESTANT, root.title()), "");
      for (Entry child : root.isHolder() ? children(root) : List.of(root)) {
        sole.add(
            new Entrant.Part(child, child.name(), null, child.name()),
            new Segment.Match(Map.of(), child.name()));
      }
    } else {
      List<Progress> start = new ArrayList<>();
      Set<List<String>> startingFolders = new HashSet<>();
      for (List<Segment> pattern : layout.patterns()) {
        List<String> folder =
            pattern.stream().takeWhile(Segment::isPlainName).map(Segment::text).toList();
        start.add(new Progress(pattern, startingFolders.add(folder), 0, known));
      }
      new Walk(entrants, leftOver).folder(root, "", start, null);
    }
    return new Reading(layout, entrants.list(cases), leftOver);
  }

  /**
   * What is in a folder or zip; nothing, for another file.
   *
   * @throws UncheckedIOException if it cannot be read
   */
  List<Entry> children(Entry holder) {
    List<Entry> children = listed.get(holder);
    if (children == null) {
      children = holder.canBeOpened() ? Uncheck.get(() -> list(holder)) : List.of();
      listed.put(holder, children);
    }
    return children;
  }

  private List<Entry> list(Entry holder) throws IOException {
    List<Entry> children =
        (holder instanceof Entry.File zip ? zips.open(zip) : (Entry.Folder) holder)
            .children(MAX_CHILDREN, name -> true);
    if (children.size() > MAX_CHILDREN) {
      throw new IOException(
          "more than " + MAX_CHILDREN + " entries in one folder; split the contest");
    }
    return children;
  }

  private final class Walk {
    private final Entrants entrants;
    private final List<Entrant.Part> leftOver;

    Walk(Entrants entrants, List<Entrant.Part> leftOver) {
      this.entrants = entrants;
      this.leftOver = leftOver;
    }

    /** The owner is the contestant whose folder this is, if the layout has named one above it. */
    void folder(Entry folder, String prefix, List<Progress> live, Entrants.@Nullable Draft owner) {
      for (Entry child : children(folder)) {
        if (!take(child, prefix, claimants(child, live), owner)) {
          String problem = live.get(0).values().get(Segment.PROBLEM);
          Entrant.Part part = new Entrant.Part(child, prefix + child.name(), problem, child.name());
          if (owner == null) {
            leftOver.add(part);
          } else {
            owner.leaveOut(part.path(), "does not fit the layout");
          }
        }
      }
    }

    /** A folder that some patterns name is theirs alone, whatever the order. */
    private List<Progress> claimants(Entry entry, List<Progress> live) {
      List<Progress> naming =
          live.size() == 1
              ? live
              : live.stream()
                  .filter(each -> each.isAtPlainName() && each.match(entry, cases) != null)
                  .toList();
      return naming.isEmpty() ? live : naming;
    }

    /** Gives an entry to the first pattern that matches it, and returns whether one did. */
    private boolean take(
        Entry entry, String prefix, List<Progress> live, Entrants.@Nullable Draft owner) {
      String path = prefix + entry.name();
      List<Progress> deeper = new ArrayList<>();
      for (Progress progress : live) {
        Segment.Match match = progress.match(entry, cases);
        if (match == null) {
          continue;
        }
        Map<String, String> values = new LinkedHashMap<>(progress.values());
        values.putAll(match.values());
        Entrant.Part part =
            new Entrant.Part(entry, path, values.get(Segment.PROBLEM), match.label());
        if (progress.depth() + 1 < progress.pattern().size()) {
          if (entry.canBeOpened()) {
            deeper.add(
                new Progress(progress.pattern(), progress.first(), progress.depth() + 1, values));
          } else if (entry.isHolder() && match.values().containsKey(Segment.CONTESTANT)) {
            entrants.named(values, prefix).add(part, match);
            return true;
          }
        } else if (deeper.stream().noneMatch(earlier -> goesOn(earlier, entry))
            && (progress.first() || Glimpse.holdsWork(part, cases))) {
          (owner != null ? owner : entrants.named(values, prefix)).add(part, match);
          return true;
        }
      }
      return !deeper.isEmpty() && enter(entry, prefix, deeper, owner);
    }

    private boolean goesOn(Progress progress, Entry folder) {
      return children(folder).stream().anyMatch(child -> progress.match(child, cases) != null);
    }

    /**
     * A contestant's zip is taken whole, since only its owner's results may suffer from its faults.
     */
    private boolean enter(
        Entry entry, String prefix, List<Progress> deeper, Entrants.@Nullable Draft above) {
      Map<String, String> values = deeper.get(0).values();
      Entrants.Draft owner =
          above == null && values.containsKey(Segment.CONTESTANT)
              ? entrants.named(values, prefix)
              : above;
      String path = prefix + entry.name();
      if (owner != null && entry instanceof Entry.File) {
        owner.add(
            new Entrant.Part(entry, path, values.get(Segment.PROBLEM), ""),
            new Segment.Match(Map.of(), ""));
      } else {
        folder(entry, path + "/", deeper, owner);
      }
      return true;
    }
  }
}
