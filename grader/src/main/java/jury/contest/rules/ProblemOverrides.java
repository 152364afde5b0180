package jury.contest.rules;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.Set;
import jury.language.Languages;
import jury.problem.Problem;
import jury.problem.SubmissionKind;
import jury.settings.Settings;
import org.jspecify.annotations.Nullable;

/**
 * The rules that the organizer states for a problem, over those of its folder. Null states nothing.
 *
 * @param subtasks as they are written, since their patterns mean nothing until the cases are read
 */
public record ProblemOverrides(
    @Nullable SubmissionKind takes,
    @Nullable BigDecimal points,
    @Nullable Long timeMillis,
    @Nullable Integer memoryMiB,
    @Nullable Integer outputMiB,
    InteractionOverrides meeting,
    @Nullable Set<String> languages,
    @Nullable Settings subtasks,
    SetterPrograms setterFiles) {
  public static final ProblemOverrides NONE = of(null, null, null, null);

  /** Those that have options. */
  public static ProblemOverrides of(
      @Nullable SubmissionKind takes,
      @Nullable Long timeMillis,
      @Nullable Integer memoryMiB,
      @Nullable Integer outputMiB) {
    return new ProblemOverrides(
        takes,
        null,
        timeMillis,
        memoryMiB,
        outputMiB,
        InteractionOverrides.AS_THE_FOLDER_SAYS,
        null,
        null,
        SetterPrograms.NONE);
  }

  public ProblemOverrides with(SetterPrograms others) {
    return new ProblemOverrides(
        takes, points, timeMillis, memoryMiB, outputMiB, meeting, languages, subtasks, others);
  }

  /** These, with what the options state in their place. */
  public ProblemOverrides under(ProblemOverrides options) {
    return new ProblemOverrides(
        options.takes == null ? takes : options.takes,
        points,
        options.timeMillis == null ? timeMillis : options.timeMillis,
        options.memoryMiB == null ? memoryMiB : options.memoryMiB,
        options.outputMiB == null ? outputMiB : options.outputMiB,
        meeting,
        languages,
        subtasks,
        setterFiles.under(options.setterFiles));
  }

  public Problem applyTo(Problem own, Languages known) {
    Problem.Builder problem =
        own.toBuilder()
            .materials(new OverriddenMaterials(own.materials(), setterFiles, known))
            .addSecretFiles(setterFiles.files().toList());
    Optional.ofNullable(takes).ifPresent(problem::takes);
    Optional.ofNullable(points).ifPresent(problem::points);
    Optional.ofNullable(timeMillis).ifPresent(problem::timeLimit);
    Optional.ofNullable(memoryMiB).ifPresent(problem::memoryLimit);
    Optional.ofNullable(outputMiB).ifPresent(problem::outputLimit);
    Optional.ofNullable(languages)
        .map(own.programRules()::withLanguages)
        .ifPresent(problem::programRules);
    Optional.ofNullable(subtasks)
        .map(written -> SubtaskParser.scoring(written, own.cases()))
        .ifPresent(problem::scoring);
    return problem.build();
  }
}
