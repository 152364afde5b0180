package jury.contest;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.config.Keys;
import jury.config.Values;
import jury.contest.detect.Formats;
import jury.contest.load.BuiltIns;
import jury.contest.load.ProblemSettings;
import jury.contest.roster.RosterSettings;
import jury.format.Format;
import jury.format.Listing;
import jury.intake.Submissions;
import jury.intake.detect.RosterLookup;
import jury.intake.layout.Layout;
import jury.intake.scan.PathIndex;
import jury.intake.scan.WorkCounts;
import jury.problem.Problem;
import jury.problem.SettledProblem;
import jury.problem.SubmissionKind;
import jury.sandbox.HostTools;
import jury.text.AmbiguityException;
import jury.text.FileNames;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** A contest's problems, and the submissions for them. */
public final class SubmissionsOpener {
  private SubmissionsOpener() {}

  /**
   * Finds the contestants.
   *
   * @param more further files that are nobody's submission, such as the report
   * @throws AmbiguityException if no layout is given, and two fit
   */
  public static Submissions open(
      Contest contest, List<Problem> problems, List<Path> more, RosterLookup roster, int jobs) {
    Submissions.Location source = source(contest);
    List<String> otherNames = otherNames(contest);
    Path kept = keptHandIns(contest);
    if (kept != null) {
      Layout layout = requireNonNullElse(source.layout(), Layout.parse(List.of("{contestant}")));
      return Submissions.open(
          new Submissions.Location(kept, layout, source.zipEncoding()),
          new PathIndex(problems, otherNames, contest.languages()),
          more,
          roster,
          jobs);
    }
    List<Problem> anywhere = problems.stream().map(problem -> problem.withPathRule(null)).toList();
    PathIndex cases = new PathIndex(anywhere, otherNames, contest.languages());
    if (source.layout() == null && areOwnAnswers(contest)) {
      return Submissions.open(
          new Submissions.Location(source.path(), Layout.ONE_CONTESTANT, null),
          cases,
          more,
          roster,
          jobs);
    }
    return Submissions.open(source, cases, organizerPaths(contest, more), roster, jobs);
  }

  /** Opens what one contestant means to hand in. */
  public static Submissions openOwn(Contest contest, List<Problem> problems, Path work) {
    return Submissions.open(
        new Submissions.Location(
            work, Layout.ONE_CONTESTANT, contest.values().get(Keys.ZIP_ENCODING)),
        new PathIndex(problems, otherNames(contest), contest.languages()),
        organizerPaths(contest, List.of()),
        new RosterSettings(Values.NONE).lookup(),
        1);
  }

  /** Whether work must lie where its problem says. It need not in hand-ins that lie elsewhere. */
  public static boolean followsPathRules(Contest contest) {
    return contest.submissions() == null || keptHandIns(contest) != null;
  }

  private static List<String> otherNames(Contest contest) {
    List<String> names = new ArrayList<>(contest.otherNames());
    // The built-in problems are set together, so a file for one is never meant for the other.
    if (contest.problems().stream().anyMatch(problem -> problem.builtIn() != null)) {
      BuiltIns.ALL.forEach(builtIn -> names.add(builtIn.id()));
    }
    return names;
  }

  private static List<Path> organizerPaths(Contest contest, List<Path> more) {
    List<Path> own = new ArrayList<>(more);
    own.addAll(contest.ownFiles());
    contest.problems().forEach(problem -> own.add(problem.origin()));
    contest.problems().forEach(problem -> problem.statedFiles().forEach(own::add));
    return own;
  }

  /**
   * Decides whether each problem takes programs or outputs, and reports all that are ambiguous at
   * once.
   */
  public static List<SettledProblem> settleAll(
      Contest contest, List<Problem> problems, List<WorkCounts> counts) {
    return UsageException.collect(
        IntStream.range(0, problems.size()).boxed().toList(),
        index -> settle(contest, problems.get(index), counts.get(index)));
  }

  /**
   * The problem with what it takes settled.
   *
   * @throws AmbiguityException if nobody has said, and the hand-ins do not agree
   */
  public static SettledProblem settle(Contest contest, Problem problem, WorkCounts counts) {
    boolean answers = problem.statedKind() == null && areOwnAnswers(contest);
    return new SettledProblem(problem, answers ? SubmissionKind.OUTPUTS : counts.decide(problem));
  }

  public static Submissions.Location source(Contest contest) {
    if (contest.submissions() == null) {
      throw new UsageException(
          FileNames.of(contest.ownFiles().get(0))
              + " does not say where the hand-ins are; add a line such as submissions: handins");
    }
    return contest.submissions();
  }

  /**
   * The folder of hand-ins inside a whole contest's folder, if the submissions name either of the
   * two; else null.
   */
  private static @Nullable Path keptHandIns(Contest contest) {
    Path submissions = HostTools.real(source(contest).path());
    for (ProblemSettings problem : contest.problems()) {
      Format.WholeContest whole = problem.format().contestIn(problem.listing());
      if (whole != null
          && Stream.of(problem.origin(), problem.folder(), whole.handIns())
              .map(HostTools::real)
              .anyMatch(submissions::equals)) {
        return whole.handIns();
      }
    }
    return null;
  }

  /**
   * Whether the submissions are the packages themselves, or any package's data, whose answers are
   * to be graded as outputs.
   */
  private static boolean areOwnAnswers(Contest contest) {
    Path submissions = HostTools.real(source(contest).path());
    if (!Files.isDirectory(submissions)) {
      return false;
    }
    Predicate<Path> isPackage = folder -> Formats.of(Listing.of(folder)).gradesOwnAnswers();
    if (submissions.endsWith("data") && isPackage.test(submissions.resolve("..").normalize())) {
      return true;
    }
    return contest.problems().stream()
        .map(problem -> HostTools.real(problem.folder()))
        .filter(isPackage)
        .anyMatch(
            folder ->
                folder.equals(submissions)
                    || (submissions.equals(folder.getParent())
                        && Listing.of(submissions).folders().values().stream()
                            .allMatch(isPackage)));
  }
}
