package jury.contest.load;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import jury.builtin.BuiltInProblem;
import jury.builtin.BuiltInRules;
import jury.config.Keys;
import jury.config.Values;
import jury.contest.detect.Formats;
import jury.contest.detect.UnsupportedFormat;
import jury.contest.rules.CheckerOverride;
import jury.format.Format;
import jury.format.Listing;
import jury.format.PackageZips;
import jury.format.ReadOptions;
import jury.format.names.JudgeFile;
import jury.judge.OutputLimit;
import jury.language.Languages;
import jury.problem.BadCasesException;
import jury.problem.CaseGroup;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.Problem;
import jury.problem.ScoreNode;
import jury.problem.SubmissionKind;
import jury.storage.CaseFile;
import jury.text.FileNames;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** Reads a problem's folder, applies what the organizer states, and checks the whole. */
public final class ProblemLoader {
  private ProblemLoader() {}

  public static Problem load(
      ProblemSettings settings, Languages languages, PackageZips zips, Consumer<String> warnings) {
    Values stated = settings.rules().values();
    Format format = settings.format();
    boolean unexplained = format == Formats.PLAIN && !stated.has(Keys.FORMAT);
    if (!settings.isPlainFolder()) {
      Formats.requireOnlyOne(settings.listing());
    }
    if (unexplained) {
      UnsupportedFormat.requireNoneAround(settings.listing());
    }
    requireNoChecker(settings.unexplainedChecker());
    boolean replaced = settings.replacesChecker();
    BuiltInProblem builtIn = replaced ? null : settings.builtIn();
    Problem problem =
        format.read(
            settings.listing(),
            new ReadOptions(
                settings.id(),
                settings.origin(),
                settings.statedRules(),
                languages,
                zips,
                warnings));
    if (!stated.has(Keys.UNREAD_FILES)) {
      IgnoredDataGuard.refuseIn(settings, problem);
    }
    requireCases(problem);
    if (builtIn != null) {
      problem = BuiltInRules.apply(builtIn, problem);
    } else if (format == Formats.PLAIN && !replaced) {
      requireNoBuiltIn(problem);
    }
    boolean checkerStated = settings.checkerOverride() != CheckerOverride.AS_THE_FOLDER_SAYS;
    problem =
        settings
            .rules()
            .interaction()
            .applyTo(withCheckerOverride(problem, settings.checkerOverride()), checkerStated);
    String why = whyOnlyPrograms(problem);
    if (why != null) {
      if (stated.get(Keys.TAKES, SubmissionKind.PROGRAMS) != SubmissionKind.PROGRAMS) {
        throw stated.fault(
            Keys.TAKES,
            "must go, since " + problem.id() + " " + why + ", so it takes only programs");
      }
      problem = problem.withStatedKind(SubmissionKind.PROGRAMS);
    }
    if (builtIn != null && stated.has(Keys.SOLUTION)) {
      throw stated.fault(
          Keys.SOLUTION,
          "has no effect, since "
              + problem.id()
              + " is a built-in problem, which answers an input itself; remove it");
    }
    problem = settings.rules().applyTo(problem, languages);
    if (problem.interaction() instanceof Interaction.Batch
        && settings.checkerOverride() != CheckerOverride.LEFT_OPEN) {
      requireAnswers(problem, format);
    }
    requireScorable(problem);
    return OutputLimit.fittedToAnswers(problem);
  }

  /** Null if saved outputs can answer the problem too. */
  private static @Nullable String whyOnlyPrograms(Problem problem) {
    if (!(problem.interaction() instanceof Interaction.Batch)) {
      return "is " + problem.interaction().describe();
    }
    // A format may keep such files beside a problem that it says is for outputs.
    boolean hasGrader =
        !problem.programRules().included().isEmpty()
            && problem.statedKind() != SubmissionKind.OUTPUTS;
    return hasGrader ? "has a grader" : null;
  }

  /** Refuses a package whose secret cases have yet to be made: its samples would pass anyone. */
  public static void requireSecretCases(Problem problem) {
    if (problem.hasOnlySamples()
        && !Formats.of(Listing.of(problem.folder())).allowsOnlySamples(problem.folder())) {
      throw new UsageException(
          FileNames.of(problem.folder())
              + " has only samples, so its data seems not to be generated yet; generate or add the cases of data/secret/");
    }
  }

  private static void requireNoChecker(@Nullable Path seeming) {
    if (seeming != null) {
      JudgeFile kind = requireNonNull(JudgeFile.of(seeming));
      throw new UsageException(
          FileNames.of(seeming)
              + " looks like "
              + switch (kind) {
                case CHECKER -> "a checker, so outputs may not be meant to be compared";
                case INTERACTOR -> "an interactor";
                case GRADER -> "a grader";
              },
          switch (kind) {
            case CHECKER -> Keys.CHECKER.remedy("to use it", "FILE");
            case INTERACTOR ->
                Keys.INTERACTOR.remedy("to use it", "{source: FILE, protocol: NAME}");
            case GRADER ->
                Keys.INCLUDE.remedy(
                    "to build programs with it, once it and its headers have a folder of their own",
                    "FOLDER");
          },
          Keys.COMPARE.remedy("to compare outputs all the same", "tokens"));
    }
  }

  private static void requireCases(Problem problem) {
    boolean passFail = problem.scoring().whole().rule().aggregation() == CaseGroup.Aggregation.ALL;
    if (problem.cases().isEmpty() || (!passFail && problem.hasOnlySamples())) {
      throw new UsageException(
          FileNames.of(problem.folder())
              + " has no cases outside sample/; add X.in and X.ans files, or generate them");
    }
  }

  /** Compared as text, a built-in problem's other right answers would be rejected. */
  private static void requireNoBuiltIn(Problem problem) {
    for (BuiltInProblem builtIn : BuiltIns.ALL) {
      if (problem.cases().stream().allMatch(each -> BuiltInRules.fits(builtIn, each))) {
        throw new UsageException(
            "every case in %s is one of the built-in problem %s. If it is that, call the problem so; for a lone folder, give --problem %2$s"
                .formatted(FileNames.of(problem.folder()), builtIn.id()),
            Keys.COMPARE.remedy("to compare outputs with its answers", "tokens"));
      }
    }
  }

  private static void requireAnswers(Problem problem, Format format) {
    boolean checkersNeedAnswers =
        format.checkersNeedAnswers() && problem.scoring().objective() == null;
    List<String> faults =
        problem.cases().stream()
            .filter(each -> !each.hasAnswer())
            .filter(each -> checkersNeedAnswers || !(each.checker() instanceof Checker.External))
            .map(
                each ->
                    (each.input() instanceof CaseFile
                            ? CaseFile.nameOf(each.input())
                            : "case " + each.id() + " of " + problem.id())
                        + " has no .ans file or other answer; add one, empty if the checker needs none")
            .toList();
    if (!faults.isEmpty()) {
      throw new BadCasesException(faults);
    }
  }

  private static Problem withCheckerOverride(Problem problem, CheckerOverride override) {
    try {
      return problem
          .mapCases(each -> each.withChecker(override.applyTo(each.checker())))
          .hiding(override.files().toList());
    } catch (UsageException e) {
      throw e.reworded(fault -> problem.id() + ": " + fault);
    }
  }

  private static void requireScorable(Problem problem) {
    for (ScoreNode.Leaf leaf : problem.scoring().leaves()) {
      boolean writesScores =
          problem.cases().get(leaf.index()).checker() instanceof Checker.External external
              && external.protocol().canGiveUnboundedScores();
      if (leaf.scorePolicy().required() && !writesScores && problem.scoring().objective() == null) {
        throw new UsageException(
            problem.id()
                + " has an unbounded score, which needs an output validator that writes score.txt");
      }
    }
    BigDecimal best = problem.scoring().ownBest();
    if (problem.scoring().scaledTo() != null && (best == null || best.signum() <= 0)) {
      throw new UsageException(
          problem.id()
              + " has no full marks that could be scaled to its points; remove points: from it in the contest file");
    }
  }
}
