package jury.format.polygon;

import static java.util.Comparator.comparing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import jury.format.Documents;
import jury.format.Listing;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.InputValidator;
import jury.problem.JuryProgram;
import jury.problem.JurySolution;
import jury.problem.Materials;
import jury.problem.Sources;
import jury.storage.CaseFile;
import jury.text.Content;
import jury.text.FileNames;

/**
 * A package's statements, solutions and validators, and the tests of its validators and checker.
 */
record PackageMaterials(Listing folder, Xml root, Assets assets, Testset testset)
    implements Materials {
  private static final Pattern EXAMPLE = Pattern.compile("example\\.\\d+");

  /**
   * A statement's folder also holds the tutorial, so only the statement and its pictures are given.
   */
  @Override
  public SortedMap<String, Content> documents() {
    SortedMap<String, Content> documents = new TreeMap<>();
    for (Xml statement : root.all("statements/statement")) {
      Path file = assets.files().find(statement.attribute("path"));
      String language = statement.attribute("language");
      if (file != null && FileNames.isFileName(language)) {
        assets.files().requireInside(Listing.of(file.resolveSibling("")).filesBelow().values());
        Documents.addStatements(
            Listing.of(file.resolveSibling("")), "statement/" + language + "/", documents);
      }
    }
    for (Xml material : root.all("materials/material")) {
      Path file = assets.files().find(material.attribute("path"));
      if (file != null && material.attribute("publish").matches("with-statement")) {
        documents.put("attachments/" + FileNames.last(file), Content.of(file));
      }
    }
    return documents;
  }

  /** A statement may show other text than the test has. An interactive problem's always does. */
  @Override
  public SortedMap<String, Content> download(Case sample) {
    List<String> samples = testset.cases().stream().filter(Case::sample).map(Case::id).toList();
    Listing statements = folder.inside("statements");
    for (String language : statements.folders().keySet()) {
      Listing statement = statements.inside(language);
      List<String> examples =
          statement.files().keySet().stream().filter(EXAMPLE.asMatchPredicate()).toList();
      if (examples.size() == samples.size()) {
        String example =
            "statements/" + language + "/" + examples.get(samples.indexOf(sample.id()));
        Path answer = assets.files().find(example + ".a");
        if (answer != null) {
          return new TreeMap<>(
              Map.of(".in", text(example), ".ans", new CaseFile(answer, CaseFile.AS_TEXT)));
        }
      }
    }
    return root.find("assets/interactor") == null
        ? Materials.super.download(sample)
        : new TreeMap<>();
  }

  @Override
  public List<JurySolution> jurySolutions() {
    return solutions().stream().map(this::jurySolution).toList();
  }

  JurySolution mainSolution() {
    return solutions().stream()
        .filter(solution -> solution.attribute("tag").equals("main"))
        .findFirst()
        .map(this::jurySolution)
        .orElseThrow(
            () -> root.fault("has no main solution to make the answers that the package lacks"));
  }

  @Override
  public List<JurySolution> referenceSolutions() {
    return solutions().stream()
        .sorted(comparing(solution -> !solution.attribute("tag").equals("main")))
        .map(this::jurySolution)
        .filter(JurySolution::isRight)
        .toList();
  }

  @Override
  public List<InputValidator> inputValidators() {
    return assets.validators().stream()
        .map(
            validator ->
                Assets.isPython2(validator.one("source"))
                    ? new JuryProgram(
                        validator.one("source").attribute("path"), Sources.of(Map.of()))
                    : assets.program(validator))
        .map(program -> new InputValidator(program, Set.of(InputValidator.TESTLIB_ACCEPTS)))
        .toList();
  }

  @Override
  public List<Case> invalidInputs() {
    List<Case> invalid = new ArrayList<>();
    for (Xml validator : assets.validators()) {
      List<Xml> tests = validator.all("testset/tests/test");
      for (int index = 0; index < tests.size(); index++) {
        Xml test = tests.get(index);
        String path = Testset.path(validator.one("testset"), "input", index);
        if (test.attribute("verdict").equals("invalid")) {
          List<String> told = Testset.arguments(test.attribute("testset"), test.attribute("group"));
          invalid.add(
              new Case(
                  path,
                  text(path),
                  Content.EMPTY,
                  null,
                  Checker.Comparison.TOKENS,
                  new Case.Arguments(
                      List.of(), Map.of(Case.Arguments.EVERY_VALIDATOR, told), new TreeMap<>()),
                  Case.OwnLimits.NONE));
        }
      }
    }
    return invalid;
  }

  /** A setter may give a test an answer that is no output, but only a hint for the checker. */
  @Override
  public List<KnownOutput> knownOutputs(List<Case> cases) {
    List<KnownOutput> known =
        new ArrayList<>(KnownOutput.answersOf(cases, KnownOutput.Kind.LIKELY_RIGHT));
    List<Xml> tests = root.all("assets/checker/testset/tests/test");
    for (int index = 0; index < tests.size(); index++) {
      String verdict = tests.get(index).attribute("verdict");
      if (verdict.matches("ok|wrong-answer|presentation-error")) {
        Content input = checkerTest("input", index);
        Content answer = checkerTest("answer", index);
        Case test = Case.of("checker test " + (index + 1), input, answer, cases.get(0).checker());
        KnownOutput.Kind kind =
            verdict.equals("ok") ? KnownOutput.Kind.RIGHT : KnownOutput.Kind.WRONG;
        known.add(new KnownOutput(test, checkerTest("output", index), kind));
      }
    }
    return known;
  }

  private Content checkerTest(String part, int index) {
    return text(Testset.path(root.one("assets/checker/testset"), part, index));
  }

  private Content text(String path) {
    return new CaseFile(assets.files().require(path), CaseFile.AS_TEXT);
  }

  private List<Xml> solutions() {
    return root.all("assets/solutions/solution");
  }

  private JurySolution jurySolution(Xml solution) {
    Xml source = solution.one("source");
    return new JurySolution(
        source.attribute("path"),
        assets.solution(source),
        Assets.isPython2(source) ? "python2" : null,
        null,
        SolutionTags.expectations(solution, testset));
  }
}
