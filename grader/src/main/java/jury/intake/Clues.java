package jury.intake;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import jury.model.Names;
import jury.model.Text;

/** What names and contents suggest about an entry's part in a layout. */
final class Clues {
  private static final int MOST_LEVELS = 8;
  private static final Set<String> STRUCTURAL_WORDS =
      Set.of(
          "out",
          "output",
          "outputs",
          "answers",
          "results",
          "data",
          "sample",
          "samples",
          "secret",
          "tests",
          "in",
          "input",
          "inputs",
          "src",
          "source",
          "code",
          "solution",
          "solutions",
          "bin",
          "build",
          "docs",
          "notes");
  private static final Pattern VERSION =
      Pattern.compile(
          "(v|version|try|run|day|part|round|attempt)[-_ ]?\\d{0,2}|(problem|task)[-_ ]?\\w{1,2}|old|new|final|backup|copy");

  private final CaseIndex cases;

  Clues(CaseIndex cases) {
    this.cases = cases;
  }

  /** Whether an entry has others in it: a folder or an archive. */
  static boolean isHolder(Entry entry) {
    return entry instanceof Entry.Folder
        || (entry instanceof Entry.File file && (file.isZip() || file.isOtherArchive()));
  }

  /** The name that an entry would give a contestant. */
  static String title(Entry entry) {
    String title = entry instanceof Entry.File ? Names.stem(entry.name()) : entry.name();
    return entry instanceof Entry.File && title.endsWith(".tar") ? Names.stem(title) : title;
  }

  boolean isProblemFolder(Entry entry) {
    return isHolder(entry) && cases.problemOfFolder(Names.fold(title(entry))) != null;
  }

  /**
   * Whether a name is that of a problem, of a folder of cases, or made of words such as "outputs".
   */
  boolean isStructural(String name) {
    String folded = Names.fold(name);
    if (cases.problemOfFolder(folded) != null || cases.isCaseFolder(folded)) {
      return true;
    }
    List<String> words = Text.split(folded.replace('_', '-').replace(' ', '-'), '-');
    return !words.isEmpty()
        && words.stream()
            .allMatch(word -> STRUCTURAL_WORDS.contains(word) || cases.isProblemName(word));
  }

  /** Whether a name is more likely a part of one team's work than a team. */
  boolean isPartOfATeam(String name) {
    return isStructural(name) || VERSION.matcher(Names.fold(name)).matches();
  }

  boolean isSource(Entry entry) {
    return entry instanceof Entry.File && cases.sourceNames().isSource(entry.name());
  }

  /** Whether a file's name says what it is for, and so not whose it is. */
  boolean isOwnWork(Entry entry) {
    return entry instanceof Entry.File
        && (cases.isScoredOutputName(entry.name()) || cases.isProgramName(entry.name()));
  }

  /** Whether there is an output or a program in it. What cannot be read is taken to hold one. */
  boolean holdsWork(Entry holder, boolean inProblem) {
    try (ZipOpener zips = ZipOpener.forContestant()) {
      return holdsWork(holder, zips, 0, inProblem || cases.problems().size() == 1);
    } catch (IOException e) {
      return true;
    }
  }

  private boolean holdsWork(Entry entry, ZipOpener zips, int level, boolean problemKnown)
      throws IOException {
    boolean zip = entry instanceof Entry.File file && file.isZip();
    if (!zip && !(entry instanceof Entry.Folder)) {
      return isOwnWork(entry)
          || (level > 0 && isHolder(entry))
          || (isSource(entry) && (problemKnown || cases.problemInName(entry.name()) != null));
    }
    // Only the outermost zip is opened, so that looking costs little whatever lies inside.
    if (level > MOST_LEVELS || (zip && level > 0)) {
      return true;
    }
    for (Entry child :
        (zip ? zips.open((Entry.File) entry) : (Entry.Folder) entry).children(HandIn.MOST_FILES)) {
      if (holdsWork(child, zips, level + 1, problemKnown || isProblemFolder(entry))) {
        return true;
      }
    }
    return false;
  }
}
