package jury.contest.rules;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jury.config.Keys;
import jury.config.Layer;
import jury.config.NestedKeys;
import jury.config.Setting;
import jury.config.Values;
import jury.format.Graders;
import jury.format.ProgramFolder;
import jury.language.Languages;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.Problem;
import jury.problem.SubmissionKind;
import jury.sandbox.HostTools;
import jury.text.FileNames;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/**
 * Overrides of the input and output files, the interactor, the passes and the graders. A null keeps
 * the package's own.
 */
public record InteractionOverrides(
    Interaction.@Nullable Batch io,
    @Nullable InteractorFile interactor,
    @Nullable Integer passes,
    @Nullable Graders graders) {
  static InteractionOverrides of(Values values, Languages languages) {
    Layer io = values.get(Keys.IO);
    Layer interactor = values.get(Keys.INTERACTOR);
    return new InteractionOverrides(
        io == null ? null : io(io),
        interactor == null ? null : InteractorFile.read(interactor, languages),
        values.get(Keys.PASSES),
        values.map(
            Keys.INCLUDE, source -> Graders.of(source, ProgramFolder.read(source), languages)));
  }

  private static Interaction.Batch io(Layer problem) {
    String key = Keys.IO.key();
    if (!problem.written().isSection(key)) {
      if (!problem.written().words(key).equals(List.of("stdio"))) {
        throw problem
            .written()
            .fault(key, "must be stdio, or file names as in {input: sum.in, output: sum.out}");
      }
      return Interaction.Batch.STREAMS;
    }
    Values io = Values.read(problem.section(key), NestedKeys.OF_IO);
    String input = fileName(io, NestedKeys.INPUT, "stdin");
    String output = fileName(io, NestedKeys.OUTPUT, "stdout");
    if (input != null && input.equals(output)) {
      throw io.fault(NestedKeys.OUTPUT, "must differ from the input's name");
    }
    return Interaction.Batch.files(input, output);
  }

  /** Returns null for the stream. */
  private static @Nullable String fileName(Values io, Setting<String> key, String stream) {
    String name = io.get(key, stream);
    if (!FileNames.isFileName(name)) {
      throw io.fault(key, "must be " + stream + ", or a file's name with no folder");
    }
    return name.equals(stream) ? null : name;
  }

  /** The organizer's files that these name. */
  public Stream<Path> files() {
    return Stream.concat(
        Stream.ofNullable(interactor).map(each -> each.program().file().source()),
        Stream.ofNullable(graders).map(Graders::source));
  }

  /**
   * Applies these, and checks that the problem's checker fits the way that its programs then run.
   *
   * @param checkerStated whether the organizer has given a checker or a comparison
   */
  public Problem applyTo(Problem own, boolean checkerStated) {
    if (interactor == null
        && own.interaction() instanceof Interaction.Interactive
        && checkerStated) {
      throw new UsageException(
          own.id()
              + " is interactive, so its validator cannot give way to a checker or a comparison; give an interactor");
    }
    Problem problem = interactor == null ? own : interactor.applyTo(own, checkerStated);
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
    Problem built = problem.withInteraction(requireNonNullElse(io, interaction));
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
      return built
          .withProgramRules(graders.applyTo(problem.programRules()))
          .withStatedKind(SubmissionKind.PROGRAMS)
          .hiding(List.of(graders.source()));
    }
    return built;
  }

  private static boolean canAskForPasses(Case each) {
    if (each.checker() instanceof Checker.Withheld) {
      return true;
    }
    return each.checker() instanceof Checker.External external
        && external.protocol().canAskForPasses()
        && external.programs().size() == 1;
  }
}
