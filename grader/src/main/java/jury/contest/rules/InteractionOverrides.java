package jury.contest.rules;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jury.format.Graders;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.Problem;
import jury.problem.SubmissionKind;
import jury.sandbox.HostTools;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** What the organizer states of how a program meets a case. Null states nothing. */
public record InteractionOverrides(
    Interaction.@Nullable Batch io,
    @Nullable InteractorFile interactor,
    @Nullable Integer passes,
    @Nullable Graders graders) {
  static final InteractionOverrides AS_THE_FOLDER_SAYS =
      new InteractionOverrides(null, null, null, null);

  /** The organizer's files that these name. */
  public Stream<Path> files() {
    return Stream.concat(
        Stream.ofNullable(interactor).map(each -> each.program().file().source()),
        Stream.ofNullable(graders).map(Graders::source));
  }

  /**
   * Applies these, and checks that the problem's checker fits the way that its programs then run.
   *
   * @param checkingStated whether the organizer has given a checker or a comparison
   */
  public Problem applyTo(Problem own, boolean checkingStated) {
    if (interactor == null
        && own.interaction() instanceof Interaction.Interactive
        && checkingStated) {
      throw new UsageException(
          own.id()
              + " is interactive, so its validator cannot give way to a checker or a comparison; give an interactor");
    }
    Problem problem = interactor == null ? own : interactor.applyTo(own, checkingStated);
    Interaction interaction =
        problem.interaction().withPasses(requireNonNullElse(passes, own.interaction().passes()));
    if (io != null && !(interaction instanceof Interaction.Batch)) {
      throw new UsageException(
          own.id() + " is " + interaction.describe() + ", so it has no use for io; remove that");
    }
    if (interaction.passes() > 1
        && !problem.cases().stream().allMatch(InteractionOverrides::canAskForPasses)) {
      throw new UsageException(
          own.id()
              + " has several passes, which needs one checker or interactor of the icpc protocol");
    }
    Problem.Builder built = problem.toBuilder().interaction(requireNonNullElse(io, interaction));
    if (graders != null) {
      Path included = HostTools.real(graders.source());
      if (HostTools.real(own.folder()).startsWith(included)
          || (Files.isDirectory(included)
              && problem.secretFiles().stream()
                  .anyMatch(file -> HostTools.real(file).startsWith(included)))) {
        throw new UsageException(
            own.id()
                + ": include names a folder that also holds cases or a checker, which every program would get; give the graders a folder of their own");
      }
      built
          .programRules(graders.applyTo(problem.programRules()))
          .takes(SubmissionKind.PROGRAMS)
          .addSecretFiles(List.of(graders.source()));
    }
    return built.build();
  }

  private static boolean canAskForPasses(Case each) {
    return each.checker() instanceof Checker.External external
        && external.protocol() == Checker.Protocol.ICPC
        && external.programs().size() == 1;
  }
}
