package jury.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jury.config.Keys;
import jury.config.Layer;
import jury.config.Values;
import jury.contest.load.ProblemFinder;
import jury.contest.load.ProblemLoader;
import jury.contest.load.ProblemSettings;
import jury.format.Format;
import jury.format.PackageZips;
import jury.format.UnsupportedProblemException;
import jury.intake.Submissions;
import jury.intake.layout.Layout;
import jury.language.Languages;
import jury.problem.Checker;
import jury.problem.Problem;
import jury.text.FileNames;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/**
 * A contest as the organizer states it. Zipped problems stay unpacked until it is closed.
 *
 * @param values what the file and the options say of the whole contest
 * @param submissions null if the command needs none
 * @param problems those to be graded, in order
 * @param otherNames the problems that were left out, whose files are no other problem's
 * @param ownFiles the organizer's files and folders, which are nobody's submission
 */
@RecordBuilder
public record Contest(
    Values values,
    @Nullable String title,
    Submissions.@Nullable Location submissions,
    Languages languages,
    List<ProblemSettings> problems,
    List<String> otherNames,
    List<Path> ownFiles,
    PackageZips zips)
    implements ContestOrRounds, ContestBuilder.With {

  /**
   * Reads the file of one contest. What the options say goes before what the file does.
   *
   * @throws UsageException if it lists rounds
   */
  public static Contest fromFile(Path file, Values options) {
    Layer top = Layer.ofFile(file);
    if (top.written().has(Keys.ROUNDS.key())) {
      throw RoundsParser.giveOneRound(file, top);
    }
    return ContestFileParser.read(file, top, ContestFileParser.values(top), options);
  }

  /** The contest of the problems in a folder or zip, which is one problem or holds several. */
  public static Contest fromFolders(@Nullable Path submissions, Path cases, Values options) {
    Languages languages = languagesOf(options);
    PackageZips zips = zipsOf(options);
    try {
      List<ProblemSettings> found =
          new ProblemFinder(zips, options.has(Keys.FORMAT), options.get(Keys.PROBLEM, List.of()))
              .in(cases, submissions);
      Format.WholeContest whole = found.get(0).format().contestIn(found.get(0).listing());
      return of(
          whole == null || whole.title().isBlank() ? null : whole.title(),
          submissions,
          options,
          languages,
          ProblemSelection.of(found, Map.of(), options, languages, FileNames.of(cases)),
          List.of(cases),
          zips);
    } catch (UsageException e) {
      zips.close();
      throw e;
    }
  }

  /** One with no folders, for a built-in problem that is given by its id. */
  public static Contest empty(Values options) {
    return of(
        null,
        null,
        options,
        languagesOf(options),
        new ProblemSelection(List.of(), List.of()),
        List.of(),
        zipsOf(options));
  }

  static Contest of(
      @Nullable String title,
      @Nullable Path submissions,
      Values values,
      Languages languages,
      ProblemSelection selection,
      List<Path> ownFiles,
      PackageZips zips) {
    Layout layout = values.map(Keys.LAYOUT, Layout::parse);
    return new Contest(
        values,
        title,
        submissions == null
            ? null
            : new Submissions.Location(submissions, layout, values.get(Keys.ZIP_ENCODING)),
        languages,
        selection.chosen(),
        selection.otherNames(),
        Stream.concat(ownFiles.stream(), Stream.ofNullable(values.get(Keys.ROSTER))).toList(),
        zips);
  }

  /** The languages, changed first by a contest file and then by the options. */
  public static Languages languagesOf(Values values) {
    return new Languages(
        values.all(Keys.LANGUAGES).stream()
            .map(layer -> new Languages.Changes(layer.written(), layer.folder()))
            .toList());
  }

  static PackageZips zipsOf(Values values) {
    return new PackageZips(values.get(Keys.ZIP_ENCODING, UTF_8));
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

  /** As {@link #loadProblems}, but they may be a handout's, and lack a part of their judging. */
  public List<Problem> loadPublic(Consumer<String> warnings) {
    return UsageException.collect(problems, problem -> read(problem, warnings));
  }

  public Problem load(ProblemSettings settings, Consumer<String> warnings) {
    Problem problem = read(settings, warnings);
    if (problem.cases().stream().anyMatch(each -> each.checker() instanceof Checker.Withheld)) {
      throw new UsageException(
          problem.id()
              + " comes from a handout, which lacks a part of what the judge has; to check your files by it, run jury try");
    }
    return problem;
  }

  private Problem read(ProblemSettings problem, Consumer<String> warnings) {
    try {
      return ProblemLoader.load(problem, languages, zips, warnings);
    } catch (UnsupportedProblemException e) {
      String others =
          problems.stream()
              .filter(other -> !other.equals(problem))
              .map(other -> " --problem " + other.id())
              .collect(joining());
      throw e.reworded(
          fault -> fault + (others.isEmpty() ? "" : "; to leave it out, give" + others));
    }
  }

  @Override
  public void close() {
    zips.close();
  }
}
