package jury.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jury.contest.load.ProblemFinder;
import jury.contest.load.ProblemLoader;
import jury.contest.load.ProblemSettings;
import jury.contest.roster.RosterSettings;
import jury.format.Format;
import jury.format.PackageZips;
import jury.format.UnsupportedProblemException;
import jury.intake.Submissions;
import jury.language.Languages;
import jury.problem.Problem;
import jury.text.FileNames;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/**
 * A contest as the organizer states it. Zipped problems stay unpacked until it is closed.
 *
 * @param submissions null if the command needs none
 * @param languageChanges what the options change in the languages
 * @param problems those to be graded, in order
 * @param otherNames the problems that were left out, whose files are no other problem's
 * @param ownFiles the organizer's files and folders, which are nobody's submission
 */
public record Contest(
    @Nullable String title,
    Submissions.@Nullable Location submissions,
    RosterSettings people,
    Languages languages,
    List<Languages.Changes> languageChanges,
    List<ProblemSettings> problems,
    List<String> otherNames,
    List<Path> ownFiles,
    PackageZips zips)
    implements AutoCloseable {

  /** Reads a contest file. What the options say goes before what the file does. */
  public static Contest fromFile(Path file, ContestOptions options) {
    return ContestFileParser.read(file, options);
  }

  /** The contest of the problems in a folder or zip, which is one problem or holds several. */
  public static Contest fromFolders(
      @Nullable Path submissions, Path cases, ContestOptions options) {
    PackageZips zips = new PackageZips(requireNonNullElse(options.zipEncoding(), UTF_8));
    try {
      Languages languages = new Languages(options.languages());
      List<ProblemSettings> found =
          new ProblemFinder(zips, options.plain(), options.named()).in(cases, submissions);
      Format.WholeContest whole = found.get(0).format().contestIn(found.get(0).listing());
      ProblemSelection selection =
          ProblemSelection.of(found, options, languages, FileNames.of(cases));
      return new Contest(
          whole == null || whole.title().isBlank() ? null : whole.title(),
          submissions == null
              ? null
              : new Submissions.Location(submissions, options.layout(), options.zipEncoding()),
          options.people(),
          languages,
          options.languages(),
          selection.chosen(),
          selection.otherNames(),
          Stream.concat(Stream.of(cases), Stream.ofNullable(options.people().roster())).toList(),
          zips);
    } catch (UsageException e) {
      zips.close();
      throw e;
    }
  }

  /** Whether a path is meant as a contest file. */
  public static boolean isFile(Path path) {
    return Set.of("yaml", "yml").contains(FileNames.fold(FileNames.extension(FileNames.last(path))))
        && !Files.isDirectory(path);
  }

  /**
   * Reads every problem whole.
   *
   * @throws UsageException naming all that cannot be graded
   */
  public List<Problem> loadProblems(Consumer<String> warnings) {
    return UsageException.collect(problems, problem -> load(problem, warnings));
  }

  public Problem load(ProblemSettings problem, Consumer<String> warnings) {
    try {
      return ProblemLoader.load(problem, languages, zips, warnings);
    } catch (UnsupportedProblemException e) {
      String others =
          problems.stream()
              .filter(other -> !other.equals(problem))
              .map(other -> " --problem " + other.id())
              .collect(joining());
      throw new UsageException(
          e.getMessage() + (others.isEmpty() ? "" : "; to leave it out, give" + others), e);
    }
  }

  @Override
  public void close() {
    zips.close();
  }
}
