package jury.format;

import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.problem.Problem;
import jury.text.FileNames;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** A way of keeping a problem, or a whole contest, in a folder. */
public interface Format {

  /** One of the problems in a folder, and the folder to read it from. */
  record Member(String id, Listing folder) {}

  /** What a folder that keeps a whole contest says besides its problems. */
  record WholeContest(String title, Path handIns) {}

  /**
   * A file that a format keeps its settings in.
   *
   * @param path a regular expression for its path in the folder, in any letter case
   */
  record Marker(String path, Holds holds) {}

  /** What a marker file describes. */
  enum Holds {
    /** The rules of one problem. */
    PROBLEM,
    /** Only which problems belong to a contest. */
    PROBLEM_LIST,
    /** The rules of all of a contest's problems. It may be given in place of its folder. */
    WHOLE_CONTEST
  }

  /** By these, its problems are noticed in zips, and where they would be passed over. */
  List<Marker> markers();

  boolean recognises(Listing folder);

  /** The problems of a folder that it recognises, in order. */
  default List<Member> problemsIn(Listing folder) {
    return List.of(new Member(ProblemNames.of(folder.folder()), folder));
  }

  /** Null unless the format keeps the hand-ins too. */
  default @Nullable WholeContest contestIn(Listing folder) {
    return null;
  }

  /** The keywords that a folder's settings give its problem. */
  default List<String> keywords(Listing folder) {
    return List.of();
  }

  /**
   * The files that look like checkers, interactors or graders, but that the format will not use.
   */
  default List<Path> unusedJuryPrograms(Listing folder) {
    return List.of();
  }

  /** Whether a folder with only samples is meant so, and is not waiting for its other cases. */
  default boolean allowsOnlySamples(Path folder) {
    return false;
  }

  /**
   * Whether its folder, if given as the submissions, is one contestant with the answers as outputs.
   */
  default boolean gradesOwnAnswers() {
    return false;
  }

  /**
   * The steps that add an input and its answer to a problem; null if it is enough to put them
   * beside the others.
   */
  default @Nullable String howToAddCases() {
    return null;
  }

  /** Whether a case must have an answer even if a program judges it. */
  default boolean checkersNeedAnswers() {
    return true;
  }

  /**
   * The files that lie with the cases of a problem that has been read, by their paths, without the
   * format's own settings. Any of them that looks like a case or like settings must be one of its
   * inputs or answers. Usually they are those in and below its folders of cases.
   */
  default SortedMap<String, Path> filesAmongCases(Listing folder, Problem read) {
    SortedMap<String, Path> files = new TreeMap<>();
    Path root = folder.folder().toAbsolutePath().normalize();
    for (Path place : CaseFiles.foldersOf(CaseFiles.of(read))) {
      if (!place.equals(root)) {
        Path relative = root.relativize(place);
        Listing.of(folder.folder().resolve(relative))
            .filesBelow()
            .forEach((path, file) -> files.put(FileNames.of(relative) + "/" + path, file));
      }
    }
    return files;
  }

  /** The files that a whole contest keeps where its cases are, but with none of its problems. */
  default SortedMap<String, Path> filesOfNoProblem(Listing folder) {
    return new TreeMap<>();
  }

  /**
   * Reads a problem whole.
   *
   * @throws UsageException if it is wrong, or has a rule that Jury cannot follow
   */
  Problem read(Listing folder, ReadOptions options);
}
