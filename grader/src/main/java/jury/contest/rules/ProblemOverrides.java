package jury.contest.rules;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jury.config.GeneratorCommand;
import jury.config.Keys;
import jury.config.Setting;
import jury.config.Values;
import jury.language.Languages;
import jury.problem.CaseGroup;
import jury.problem.JudgePart;
import jury.problem.Objective;
import jury.problem.Problem;
import jury.text.Spelling;

/** The rules that the organizer states for a problem, over those of its folder. */
public record ProblemOverrides(Values values, InteractionOverrides interaction) {
  public static final ProblemOverrides NONE =
      new ProblemOverrides(Values.NONE, new InteractionOverrides(null, null, null, null));

  /** Checks the values that depend on the languages, and reads the interactor and the graders. */
  public static ProblemOverrides of(Values values, Languages languages) {
    List<String> allowed = values.get(Keys.ALLOWED_LANGUAGES, List.of());
    if (values.has(Keys.ALLOWED_LANGUAGES) && allowed.isEmpty()) {
      throw values.fault(
          Keys.ALLOWED_LANGUAGES,
          "lists none; name those that are allowed, or remove it to allow all");
    }
    for (String id : allowed) {
      if (!languages.ids().contains(id)) {
        throw values.fault(
            Keys.ALLOWED_LANGUAGES,
            "has \""
                + id
                + "\", which is no language's id"
                + Spelling.hintAndList(id.replace('+', 'p'), languages.ids(), "ids"));
      }
    }
    return new ProblemOverrides(values, InteractionOverrides.of(values, languages));
  }

  public boolean has(Setting<?> setting) {
    return values.has(setting);
  }

  /** The generator, the solution and the input validator, where they are named. */
  public Stream<Path> setterFiles() {
    return Stream.of(
            values.map(Keys.GENERATOR, GeneratorCommand::source),
            values.get(Keys.SOLUTION),
            values.get(Keys.VALIDATOR))
        .filter(Objects::nonNull);
  }

  public Problem applyTo(Problem own, Languages known) {
    requirePartsToHandOut(own);
    Problem problem =
        own.withMaterials(new OverriddenMaterials(own.materials(), values, known))
            .hiding(setterFiles().toList());
    problem = stated(Keys.TAKES).map(problem::withStatedKind).orElse(problem);
    problem =
        stated(Keys.POINTS)
            .map(BigDecimal::valueOf)
            .map(problem.scoring()::withScaledTo)
            .map(problem::withScoring)
            .orElse(problem);
    problem =
        stated(Keys.TIME)
            .map(seconds -> Math.round(1000 * seconds))
            .map(problem::withTimeLimit)
            .orElse(problem);
    problem = stated(Keys.MEMORY).map(problem::withMemoryLimit).orElse(problem);
    problem = stated(Keys.OUTPUT).map(problem::withOutputLimit).orElse(problem);
    problem =
        stated(Keys.ALLOWED_LANGUAGES)
            .map(ids -> own.programRules().withLanguages(Set.copyOf(ids)))
            .map(problem::withProgramRules)
            .orElse(problem);
    Objective objective = values.get(Keys.OBJECTIVE);
    CaseGroup.Aggregation usual =
        objective == null ? CaseGroup.Aggregation.ALL : CaseGroup.Aggregation.SUM;
    problem =
        stated(Keys.SUBTASKS)
            .map(layer -> SubtaskParser.scoring(layer.written(), own.cases(), usual))
            .map(problem::scoredBy)
            .orElse(problem);
    return objective == null ? problem : ObjectiveRules.applyTo(problem, objective, values);
  }

  private void requirePartsToHandOut(Problem problem) {
    for (String named : values.get(Keys.HAND_OUT, List.of())) {
      List<String> present =
          Stream.of(JudgePart.values())
              .filter(part -> part.isIn(problem))
              .map(JudgePart::toString)
              .toList();
      if (!present.contains(named)) {
        throw values.fault(
            Keys.HAND_OUT,
            "has \"%s\", but %s has %s"
                .formatted(
                    named,
                    problem.id(),
                    present.isEmpty()
                        ? "no checker, interactor or grader"
                        : "only: " + String.join(", ", present)));
      }
    }
  }

  private <T> Optional<T> stated(Setting<T> setting) {
    return Optional.ofNullable(values.get(setting));
  }
}
