package jury.problem;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A problem with all its rules.
 *
 * @param aliases other names by which contestants may call it
 * @param folder where it came from
 * @param cases in the order of the report
 * @param pointsUnit that of its format, which holds for a checker that stands in for its own too
 * @param limits the widest of any case
 * @param outputLimitStated whether somebody chose the output limit, and it is not only the usual
 *     one
 * @param takes null until the contest file, an option or the hand-ins have settled it
 * @param inputsArePublic whether contestants get the secret inputs, if nobody says what it takes
 * @param place null if its format does not say where hand-ins lie
 * @param recipes null once every case has its input and answer
 * @param secretFiles what no program may see besides the folder, such as the targets of links
 * @param seed what the cases were generated from, if known
 */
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
    @Nullable SubmissionKind takes,
    boolean inputsArePublic,
    @Nullable SubmissionPathRule place,
    Materials materials,
    @Nullable TestDataPlan recipes,
    List<Path> secretFiles,
    @Nullable String seed) {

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
  public static Builder builder(String id, Path folder, List<Case> cases, Materials materials) {
    return new Problem(
            id,
            id,
            List.of(),
            folder,
            cases,
            new Scoring(idsOf(cases), CaseGroup.equalShares(cases), null, null),
            PointsUnit.FRACTION,
            Limits.DEFAULT,
            false,
            TimeLimitPolicy.STATED,
            Interaction.Batch.STREAMS,
            ProgramRules.NONE,
            null,
            false,
            null,
            materials,
            null,
            List.of(),
            null)
        .toBuilder();
  }

  public Builder toBuilder() {
    return new Builder(this);
  }

  /** Makes a problem that differs from another in a few rules. */
  public static final class Builder {
    private final Problem base;
    private String title;
    private List<String> aliases;
    private List<Case> cases;
    private CaseGroup scoring;
    private @Nullable BigDecimal points;
    private @Nullable Integer decimals;
    private PointsUnit pointsUnit;
    private Limits limits;
    private boolean outputLimitStated;
    private TimeLimitPolicy timing;
    private Interaction interaction;
    private ProgramRules programRules;
    private @Nullable SubmissionKind takes;
    private boolean inputsArePublic;
    private @Nullable SubmissionPathRule place;
    private Materials materials;
    private @Nullable TestDataPlan recipes;
    private List<Path> secretFiles;
    private @Nullable String seed;

    private Builder(Problem base) {
      this.base = base;
      title = base.title;
      aliases = base.aliases;
      cases = base.cases;
      scoring = base.scoring.whole();
      points = base.scoring.scaledTo();
      decimals = base.scoring.decimals();
      pointsUnit = base.pointsUnit;
      limits = base.limits;
      outputLimitStated = base.outputLimitStated;
      timing = base.timing;
      interaction = base.interaction;
      programRules = base.programRules;
      takes = base.takes;
      inputsArePublic = base.inputsArePublic;
      place = base.place;
      materials = base.materials;
      recipes = base.recipes;
      secretFiles = base.secretFiles;
      seed = base.seed;
    }

    public Builder title(String title) {
      this.title = title;
      return this;
    }

    public Builder aliases(List<String> aliases) {
      this.aliases = aliases;
      return this;
    }

    /** The scoring refers to cases by their places, so those must stay. */
    public Builder cases(List<Case> cases) {
      this.cases = cases;
      return this;
    }

    public Builder scoring(CaseGroup scoring) {
      this.scoring = scoring;
      return this;
    }

    public Builder points(BigDecimal points) {
      this.points = points;
      return this;
    }

    public Builder decimals(int decimals) {
      this.decimals = decimals;
      return this;
    }

    public Builder pointsUnit(PointsUnit pointsUnit) {
      this.pointsUnit = pointsUnit;
      return this;
    }

    public Builder limits(Limits limits) {
      this.limits = limits;
      return this;
    }

    /** States one time limit for all cases, so that it is no longer to be derived. */
    public Builder timeLimit(long millis) {
      cases =
          cases.stream()
              .map(each -> each.withLimits(new Case.OwnLimits(null, each.limits().memoryMiB())))
              .toList();
      limits = limits.withTime(millis);
      timing = timing.stated();
      return this;
    }

    /** States one memory limit for all cases. */
    public Builder memoryLimit(int mebibytes) {
      cases =
          cases.stream()
              .map(each -> each.withLimits(new Case.OwnLimits(each.limits().timeMillis(), null)))
              .toList();
      limits = limits.withMemory(mebibytes);
      return this;
    }

    public Builder outputLimit(int mebibytes) {
      limits = limits.withOutput(mebibytes);
      outputLimitStated = true;
      return this;
    }

    public Builder timing(TimeLimitPolicy timing) {
      this.timing = timing;
      return this;
    }

    public Builder interaction(Interaction interaction) {
      this.interaction = interaction;
      return this;
    }

    public Builder programRules(ProgramRules programRules) {
      this.programRules = programRules;
      return this;
    }

    public Builder takes(SubmissionKind takes) {
      this.takes = takes;
      return this;
    }

    public Builder withPublicInputs() {
      inputsArePublic = true;
      return this;
    }

    public Builder materials(Materials materials) {
      this.materials = materials;
      return this;
    }

    public Builder place(@Nullable SubmissionPathRule place) {
      this.place = place;
      return this;
    }

    public Builder recipes(@Nullable TestDataPlan recipes) {
      this.recipes = recipes;
      return this;
    }

    public Builder addSecretFiles(List<Path> files) {
      secretFiles = Stream.concat(secretFiles.stream(), files.stream()).toList();
      return this;
    }

    public Builder seed(@Nullable String seed) {
      this.seed = seed;
      return this;
    }

    public Problem build() {
      return new Problem(
          base.id,
          title,
          aliases,
          base.folder,
          cases,
          new Scoring(idsOf(cases), scoring, points, decimals),
          pointsUnit,
          limits,
          outputLimitStated,
          timing,
          interaction,
          programRules,
          takes,
          inputsArePublic,
          place,
          materials,
          recipes,
          secretFiles,
          seed);
    }
  }
}
