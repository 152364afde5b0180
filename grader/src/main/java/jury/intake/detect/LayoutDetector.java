package jury.intake.detect;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.intake.layout.CanvasName;
import jury.intake.layout.Layout;
import jury.intake.layout.LayoutReader;
import jury.intake.layout.LayoutResult;
import jury.intake.layout.WildcardSegment;
import jury.intake.scan.QuickScan;
import jury.intake.scan.Submitter;
import jury.text.AmbiguityException;
import jury.text.FileNames;
import jury.text.Remedy;

/**
 * Takes the layout that grades the most work, and asks if one with other people would lose less. A
 * roster can answer. What a folder is called may cause a question, but never decides.
 */
public record LayoutDetector(LayoutReader reader, Reading.Scanner scanner, RosterLookup roster) {
  /** What one person calls their own files and folders. These names only ever cause a question. */
  private static final Pattern PART_NAME =
      Pattern.compile(
          "src|source|lib|include|tests?|outputs?|docs|scripts|sol|solution|gen|generator|brute|checker"
              + "|old|new|final|backup|(v|version|try|run|day|part|attempt)[-_ ]?\\d{1,2}");

  /** A candidate whose files have been looked at. */
  private record Tried(Reading reading, int wrappers) {
    int graded() {
      return reading.work().graded();
    }
  }

  /**
   * Returns the reading that is meant.
   *
   * @throws AmbiguityException if it may be either of two
   */
  public Reading find() {
    if (!reader.root().isContainer()) {
      return scanner.scan(reader.read(Layout.ONE_CONTESTANT));
    }
    List<Candidates.Candidate> candidates = new Candidates(reader, scanner.cases()).list();
    for (Candidates.Candidate candidate : candidates) {
      if (candidate.download()) {
        return scanner.scan(unlessCoincidence(candidate.result()));
      }
    }

    List<Tried> tried = tryInTurn(candidates);
    Tried best = tried.get(0);
    for (Tried other : tried) {
      best = other.graded() > best.graded() ? other : best;
    }
    for (Tried other : tried) {
      best = other.graded() > 0 && rosterPrefers(other.reading(), best.reading()) ? other : best;
    }
    Reading settled =
        new Rooms(reader, scanner, roster).settle(withoutClassroomPrefix(best.reading()));
    Versions versions = new Versions(reader, scanner);
    for (Tried other : tried) {
      if (isRival(other, best) && !rosterPrefers(settled, other.reading())) {
        throw question(
            settled.result(), other.reading().result(), versions.asAttempts(other.reading()));
      }
    }
    // A roster tells who the people are, but not that their folders are attempts.
    if (settled.work().apart() > 0) {
      Optional<LayoutResult> attempts = versions.asAttempts(settled).filter(Versions::areTheRule);
      if (attempts.isPresent()) {
        throw question(settled.result(), attempts.get(), Optional.empty());
      }
    }
    return settled;
  }

  /** Stops early, at a layout that no later one can beat or put in doubt. */
  private List<Tried> tryInTurn(List<Candidates.Candidate> candidates) {
    List<Tried> tried = new ArrayList<>();
    for (Candidates.Candidate candidate : candidates) {
      Reading reading = scanner.scan(candidate.result());
      boolean several = reading.workers().size() > 1;
      if (several || candidate.wrappers() == 0) {
        tried.add(new Tried(reading, candidate.wrappers()));
      }
      if (several
          && reading.work().unowned() == 0
          && !reading.hasBareFiles()
          && !areNamedAsParts(reading)) {
        return tried;
      }
    }
    tried.add(new Tried(scanner.scan(reader.read(Layout.ONE_CONTESTANT)), 0));
    return tried;
  }

  private boolean isRival(Tried other, Tried best) {
    if (other.graded() == 0 || names(other.reading()).equals(names(best.reading()))) {
      return false;
    }
    boolean alone = other.reading().workers().size() == 1;
    boolean asMuch = other.graded() == best.graded();
    return other.reading().work().lost() < best.reading().work().lost()
        || (asMuch && other.wrappers() > best.wrappers() && !other.reading().hasBareFiles())
        || (asMuch && alone && mayBeOneProgram(best.reading()))
        || (alone && areNamedAsParts(best.reading()));
  }

  private boolean mayBeOneProgram(Reading reading) {
    return reading.hasBareFiles()
        && QuickScan.haveOverlappingWork(reading.people(), scanner.cases());
  }

  /** Whether the contestants' names suggest one person's work as much as several people. */
  private boolean areNamedAsParts(Reading reading) {
    long parts =
        reading.people().stream()
            .map(each -> FileNames.fold(each.name()))
            .filter(PART_NAME.asMatchPredicate().or(scanner.cases()::isCaseFolder))
            .count();
    return reading.workers().size() > 1 && 2 * parts >= reading.workers().size();
  }

  /** Only a roster can tell that {@code hw1-ann} is ann, where {@code team-7} is not 7. */
  private Reading withoutClassroomPrefix(Reading reading) {
    Layout layout = reading.result().layout();
    String pattern = layout.texts().get(0);
    if (roster == RosterLookup.NONE || !pattern.endsWith(Candidates.EACH)) {
      return reading;
    }
    List<String> names =
        reading.people().stream().map(Submitter::name).filter(name -> name.contains("-")).toList();
    String first = 2 * names.size() > reading.workers().size() ? names.get(0) : "";
    for (int dash = first.indexOf('-'); dash >= 0; dash = first.indexOf('-', dash + 1)) {
      String prefix = first.substring(0, dash + 1);
      if (names.stream().allMatch(name -> name.startsWith(prefix))) {
        String each = WildcardSegment.escaped(prefix) + Candidates.EACH;
        Layout own = Layout.parse(List.of(pattern.replace(Candidates.EACH, each)));
        LayoutResult result =
            reader.read(names.size() < reading.workers().size() ? own.orElse(layout) : own);
        if (rosterPrefers(result, reading.result())) {
          return scanner.scan(result);
        }
      }
    }
    return reading;
  }

  private LayoutResult unlessCoincidence(LayoutResult download) {
    String pattern = download.layout().texts().get(0);
    if (pattern.endsWith("canvas") && CanvasName.mayBeCoincidence(download, scanner.cases())) {
      String each = pattern.substring(0, pattern.lastIndexOf('/') + 1) + Candidates.EACH;
      throw question(download, reader.read(Layout.parse(List.of(each))), Optional.empty());
    }
    return download;
  }

  private boolean rosterPrefers(Reading one, Reading other) {
    return rosterPrefers(one.result(), other.result());
  }

  /** Whether it lists somebody whom only the one finds, and nobody whom only the other finds. */
  private boolean rosterPrefers(LayoutResult one, LayoutResult other) {
    Set<String> listed = roster.listedAmong(one.submitters());
    Set<String> others = roster.listedAmong(other.submitters());
    return listed.size() > others.size() && listed.containsAll(others);
  }

  private static Set<String> names(Reading reading) {
    return reading.people().stream().map(Submitter::name).collect(toSet());
  }

  static AmbiguityException question(
      LayoutResult one, LayoutResult other, Optional<LayoutResult> withAttempts) {
    return new AmbiguityException(
        "the submissions can be read in "
            + (withAttempts.isPresent() ? "three" : "two")
            + " ways, which give different scores:",
        Stream.concat(Stream.of(one, other), withAttempts.stream())
            .map(LayoutResult::asChoice)
            .toArray(Remedy[]::new));
  }
}
