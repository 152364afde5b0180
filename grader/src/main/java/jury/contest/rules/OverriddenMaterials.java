package jury.contest.rules;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Stream;
import jury.config.GeneratorCommand;
import jury.config.Keys;
import jury.config.Values;
import jury.format.ProgramFolder;
import jury.format.Testlib;
import jury.language.Languages;
import jury.problem.Case;
import jury.problem.Expectation;
import jury.problem.Generator;
import jury.problem.InputValidator;
import jury.problem.JudgePart;
import jury.problem.JuryProgram;
import jury.problem.JurySolution;
import jury.problem.Materials;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** A folder's materials, with the programs that the organizer names in place of its own. */
record OverriddenMaterials(Materials own, Values stated, Languages languages) implements Materials {
  @Override
  public @Nullable Generator generator() {
    GeneratorCommand command = stated.get(Keys.GENERATOR);
    if (command == null) {
      return own.generator();
    }
    int least = stated.get(Keys.MIN_SIZE, 1);
    int most = stated.get(Keys.MAX_SIZE, Math.max(least, Generator.USUAL_MAX_SIZE));
    if (least > most) {
      throw new UsageException(
          "the generator's least size, " + least + ", is above its largest, " + most);
    }
    return new Generator(read(command.source()), command.arguments(), least, most);
  }

  @Override
  public List<JurySolution> referenceSolutions() {
    Path source = stated.get(Keys.SOLUTION);
    if (source == null) {
      return own.referenceSolutions();
    }
    JuryProgram solution = read(source);
    return List.of(
        new JurySolution(
            solution.name(), solution.sources(), null, null, List.of(Expectation.ACCEPTED)));
  }

  @Override
  public List<InputValidator> inputValidators() {
    Path source = stated.get(Keys.VALIDATOR);
    return source == null
        ? own.inputValidators()
        : List.of(
            new InputValidator(
                read(source), Set.of(InputValidator.TESTLIB_ACCEPTS, InputValidator.ICPC_ACCEPTS)));
  }

  private JuryProgram read(Path source) {
    return new JuryProgram(
        FileNames.of(source),
        Testlib.withHeader(
            source, ProgramFolder.withNeighbours(source, languages), List.of(Path.of(""))));
  }

  @Override
  public SortedMap<String, Content> documents() {
    return own.documents();
  }

  @Override
  public List<JurySolution> jurySolutions() {
    return own.jurySolutions();
  }

  @Override
  public SortedMap<String, Content> download(Case sample) {
    return own.download(sample);
  }

  @Override
  public boolean givesWorkingFiles() {
    return own.givesWorkingFiles();
  }

  @Override
  public boolean inputsArePublic() {
    return own.inputsArePublic();
  }

  @Override
  public Set<JudgePart> publicParts() {
    List<String> named = stated.get(Keys.HAND_OUT, List.of());
    return Stream.of(JudgePart.values())
        .filter(part -> named.contains(part.toString()))
        .collect(toSet());
  }

  @Override
  public List<Case> invalidInputs() {
    return own.invalidInputs();
  }

  @Override
  public List<KnownOutput> knownOutputs(List<Case> cases) {
    return own.knownOutputs(cases);
  }
}
