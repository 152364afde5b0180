package jury.format.icpc;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import jury.format.Constants;
import jury.format.Documents;
import jury.format.JurySolutions;
import jury.format.Listing;
import jury.format.ProgramFolder;
import jury.problem.Case;
import jury.problem.InputValidator;
import jury.problem.JuryProgram;
import jury.problem.JurySolution;
import jury.problem.Materials;
import jury.problem.Sources;
import jury.storage.CaseFile;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.TextNormalizer;

/** A package's statement, its programs, and the cases that test its validators. */
record PackageMaterials(Listing root, Listing data, Metadata metadata, DataReader reader)
    implements Materials {

  @Override
  public SortedMap<String, Content> documents() {
    return Documents.in(root);
  }

  /** Draft packages with no submissions.yaml are written for problemtools and its legacy rules. */
  @Override
  public List<JurySolution> jurySolutions() {
    boolean legacy =
        metadata.version() == Version.LEGACY
            || (metadata.version() == Version.DRAFT
                && !Files.exists(root.folder().resolve("submissions/submissions.yaml")));
    return JurySolutions.in(root.folder(), legacy, metadata.constants()).stream()
        .map(PackageMaterials::inPlainLanguage)
        .toList();
  }

  private static JurySolution inPlainLanguage(JurySolution sample) {
    String code = sample.language();
    return new JurySolution(
        sample.name(),
        sample.sources(),
        code == null ? null : PackageLanguages.plain(code),
        sample.entry(),
        sample.expectations());
  }

  /** A file that stands in for the input or the answer hides it: that may be for the validator. */
  @Override
  public SortedMap<String, Content> download(Case sample) {
    SortedMap<String, Content> files = new TreeMap<>();
    Optional<Content> interaction = beside(sample, ".interaction");
    interaction.ifPresent(log -> files.put(".interaction", log));
    beside(sample, ".in.download", ".in.statement")
        .or(() -> Optional.of(sample.input()).filter(own -> interaction.isEmpty()))
        .ifPresent(input -> files.put(".in", input));
    beside(sample, ".ans.download", ".out", ".ans.statement")
        .or(() -> Optional.of(sample.answer()).filter(own -> interaction.isEmpty()))
        .ifPresent(answer -> files.put(".ans", answer));
    return files;
  }

  @Override
  public boolean givesWorkingFiles() {
    return true;
  }

  @Override
  public List<InputValidator> inputValidators() {
    return Stream.of("input_validators", "input_format_validators")
        .flatMap(folder -> programsIn(root, folder, metadata.constants()).stream())
        .map(program -> new InputValidator(program, Set.of(InputValidator.ICPC_ACCEPTS)))
        .toList();
  }

  /** Their inputs are not made clean, since what is wrong with one may be its line ends. */
  @Override
  public List<Case> invalidInputs() {
    return casesIn("invalid_input").stream()
        .map(each -> each.withInput(Content.of(reader.inputFile(each))))
        .toList();
  }

  @Override
  public List<KnownOutput> knownOutputs(List<Case> cases) {
    List<KnownOutput> known = new ArrayList<>();
    for (Case each : cases) {
      Optional<Content> shown = beside(each, ".out");
      if (beside(each, ".ans.statement", ".interaction").isEmpty()) {
        boolean sure = shown.isPresent() || each.sample();
        KnownOutput.Kind kind = sure ? KnownOutput.Kind.RIGHT : KnownOutput.Kind.LIKELY_RIGHT;
        known.add(new KnownOutput(each, shown.orElse(each.answer()), kind));
      }
    }
    addOutputs("valid_output", KnownOutput.Kind.RIGHT, known);
    addOutputs("invalid_output", KnownOutput.Kind.WRONG, known);
    return known;
  }

  /** Each file and folder in one of a package's folders, as a program. */
  static List<JuryProgram> programsIn(Listing root, String name, Map<String, String> constants) {
    Path folder = root.folder(name);
    return folder == null
        ? List.of()
        : root.below(folder).all().entrySet().stream()
            .filter(entry -> !FileNames.stem(entry.getKey()).equalsIgnoreCase("readme"))
            .map(entry -> program(name + "/" + entry.getKey(), entry.getValue(), constants))
            .toList();
  }

  static JuryProgram program(String name, Path path, Map<String, String> constants) {
    return new JuryProgram(name, Sources.of(Constants.fill(ProgramFolder.read(path), constants)));
  }

  private void addOutputs(String part, KnownOutput.Kind kind, List<KnownOutput> known) {
    for (Case each : casesIn(part)) {
      beside(each, ".out").ifPresent(output -> known.add(new KnownOutput(each, output, kind)));
    }
  }

  private List<Case> casesIn(String part) {
    return reader.read(data, List.of(part)).allCases();
  }

  /** The first file with the case's name and one of these endings. */
  private Optional<Content> beside(Case each, String... endings) {
    Path folder = reader.inputFile(each).resolveSibling("");
    return Stream.of(endings)
        .map(ending -> FileNames.resolve(folder, FileNames.fileName(each.id()) + ending))
        .filter(Files::isRegularFile)
        .findFirst()
        .map(file -> new CaseFile(file, TextNormalizer::withoutByteOrderMark));
  }
}
