package jury.problem;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A problem with all its rules. What only the hand-ins can tell is in a {@link SettledProblem}.
 *
 * @param aliases other names by which contestants may call it
 * @param folder where it came from
 * @param cases in the order of the report
 * @param pointsUnit that of its format, which holds for a checker that stands in for its own too
 * @param limits the widest of any case
 * @param outputLimitStated whether somebody chose the output limit, and it is not only the usual
 *     one
 * @param statedKind what it takes; null if neither its format nor the organizer says
 * @param pathRule null if its format does not say where hand-ins lie
 * @param workMustNameIt whether a file is for it only if its name or folder says so, even where it
 *     is the only problem
 * @param testDataPlan null if its folder lacks no input or answer
 * @param secretFiles what no program may see besides the folder, such as the targets of links
 * @param seed what the cases were generated from, if known
 */
@RecordBuilder
public record Problem(
    String id,
    String title,
    List<String> aliases,
    Path folder,
    List<Case> cases,
    Scoring scoring,
    PointsUnit pointsUnit,
    Limits limits,
    boolean outputLimitStated,
    TimeLimitPolicy timing,
    Interaction interaction,
    ProgramRules programRules,
    @Nullable SubmissionKind statedKind,
    @Nullable SubmissionPathRule pathRule,
    boolean workMustNameIt,
    Materials materials,
    @Nullable TestDataPlan testDataPlan,
    List<Path> secretFiles,
    @Nullable String seed)
    implements ProblemBuilder.With {

  /** The id, and the aliases. */
  public List<String> names() {
    return Stream.concat(Stream.of(id), aliases.stream()).distinct().toList();
  }

  /** Full marks; null if scores have no upper bound. */
  public @Nullable BigDecimal maxScore() {
    return scoring.maxScore();
  }

  /** Null unless it is a built-in problem. */
  public @Nullable Solver solver() {
    return cases.get(0).checker() instanceof Checker.BuiltInChecker own ? own.solver() : null;
  }

  public boolean hasOnlySamples() {
    return scoring.hasOnlySamples();
  }

  private static List<String> idsOf(List<Case> cases) {
    return cases.stream().map(Case::id).toList();
  }

  /** A problem with the usual rules: cases share 100 points, and programs use the streams. */
  public static Problem of(String id, Path folder, List<Case> cases, Materials materials) {
    return new Problem(
        id,
        id,
        List.of(),
        folder,
        cases,
        new Scoring(idsOf(cases), CaseGroup.equalShares(cases), null, null, null),
        PointsUnit.FRACTION,
        Limits.DEFAULT,
        false,
        TimeLimitPolicy.STATED,
        Interaction.Batch.STREAMS,
        ProgramRules.NONE,
        null,
        null,
        false,
        materials,
        null,
        List.of(),
        null);
  }

  /** The same, scored by a tree whose leaves are places among its present cases. */
  public Problem scoredBy(CaseGroup whole) {
    return withScoring(scoring.withCaseIds(idsOf(cases)).withWhole(whole));
  }

  /** States one time limit for all cases, so that it is no longer to be derived. */
  public Problem withTimeLimit(long millis) {
    return mapCases(each -> each.withLimits(new Case.OwnLimits(null, each.limits().memoryMiB())))
        .withLimits(limits.withTimeMillis(millis))
        .withTiming(timing.stated());
  }

  /** States one memory limit for all cases. */
  public Problem withMemoryLimit(int mebibytes) {
    return mapCases(each -> each.withLimits(new Case.OwnLimits(each.limits().timeMillis(), null)))
        .withLimits(limits.withMemoryMiB(mebibytes));
  }

  public Problem withOutputLimit(int mebibytes) {
    return withLimits(limits.withOutputMiB(mebibytes)).withOutputLimitStated(true);
  }

  /** The same, with each case changed in anything but its id. */
  public Problem mapCases(UnaryOperator<Case> change) {
    return withCases(cases.stream().map(change).toList());
  }

  /** The same, with further secret files. */
  public Problem hiding(List<Path> files) {
    return withSecretFiles(Stream.concat(secretFiles.stream(), files.stream()).toList());
  }
}
