package jury.contest;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.Set;
import jury.language.Languages;
import jury.problem.Problem;
import jury.problem.Takes;
import jury.settings.Settings;
import org.jspecify.annotations.Nullable;

/**
 * The rules that the organizer states for a problem, over those of its folder. Null states nothing.
 *
 * @param subtasks as they are written, since their patterns mean nothing until the cases are read
 */
public record Overrides(
    @Nullable Takes takes,
    @Nullable BigDecimal points,
    @Nullable Long timeMillis,
    @Nullable Integer memoryMiB,
    @Nullable Integer outputMiB,
    Meeting meeting,
    @Nullable Set<String> languages,
    @Nullable Settings subtasks,
    SetterFiles setterFiles) {
  public static final Overrides NONE = of(null, null, null, null);

  /** Those that have options. */
  public static Overrides of(
      @Nullable Takes takes,
      @Nullable Long timeMillis,
      @Nullable Integer memoryMiB,
      @Nullable Integer outputMiB) {
    return new Overrides(
        takes,
        null,
        timeMillis,
        memoryMiB,
        outputMiB,
        Meeting.AS_THE_FOLDER_SAYS,
        null,
        null,
        SetterFiles.NONE);
  }

  public Overrides with(SetterFiles others) {
    return new Overrides(
        takes, points, timeMillis, memoryMiB, outputMiB, meeting, languages, subtasks, others);
  }

  /** These, with what the options state in their place. */
  Overrides under(Overrides options) {
    return new Overrides(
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

  Problem applyTo(Problem own, Languages known) {
    Problem.Builder problem =
        own.toBuilder()
            .materials(new StatedMaterials(own.materials(), setterFiles, known))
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
        .map(written -> Subtasks.scoring(written, own.cases()))
        .ifPresent(problem::scoring);
    return problem.build();
  }
}
