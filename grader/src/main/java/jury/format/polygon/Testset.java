package jury.format.polygon;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Limits;
import jury.problem.PointsUnit;
import jury.problem.Problem;
import jury.problem.TestDataPlan;
import jury.storage.CaseFile;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/** The tests that are judged. They are called as their files are, such as 01, or sample/01. */
final class Testset {
  static final String PERCENT = "treat-points-from-checker-as-percent";
  private static final Pattern PATH_PATTERN = Pattern.compile("[^%]*%(0\\d)?d[^%]*");
  private static final Pattern ARGUMENT = Pattern.compile("(?:\"[^\"]*\"|[^\\s\"])+");

  private final Xml xml;
  private final Assets assets;
  private final List<Xml> tests;
  private final List<Case> cases = new ArrayList<>();
  private final SortedSet<Integer> lackingInputs = new TreeSet<>();
  private final SortedSet<Integer> lackingAnswers = new TreeSet<>();

  Testset(Xml xml, Assets assets) {
    this.xml = xml;
    this.assets = assets;
    xml.allowChildren(
        Set.of(
            "time-limit",
            "memory-limit",
            "test-count",
            "input-path-pattern",
            "answer-path-pattern",
            "tests",
            "groups"));
    tests = xml.all("tests/test");
    if (xml.one("test-count").wholeNumber(1, Integer.MAX_VALUE) != tests.size()) {
      throw xml.fault(
          "has a <test-count> of "
              + xml.one("test-count").text()
              + ", but lists "
              + Text.count(tests.size(), "test"));
    }
    SortedMap<String, Content> workingFiles = assets.filesForSolutions();
    Map<String, Checker> checkers = new HashMap<>();
    for (Xml test : tests) {
      test.allowAttributes(
          Set.of("method", "cmd", "from-file", "sample", "group", "points", "description"));
      Checker checker =
          checkers.computeIfAbsent(
              test.attribute("group"), unused -> assets.checker(testsetAndGroup(test)));
      Map<String, List<String>> told =
          Map.of(Case.Arguments.EVERY_VALIDATOR, testsetAndGroup(test));
      add(test, checker, new Case.Arguments(List.of(), told, workingFiles));
    }
  }

  /** The path that one of a testset's patterns, such as {@code tests/%02d}, gives a test. */
  static String path(Xml testset, String pattern, int index) {
    Xml stated = testset.one(pattern + "-path-pattern");
    if (!PATH_PATTERN.matcher(stated.text()).matches()) {
      throw stated.fault("must have one place for the number, as in tests/%02d");
    }
    return String.format(Locale.ROOT, stated.text(), index + 1);
  }

  /** What testlib programs are told of a test. */
  static List<String> arguments(String testset, String group) {
    return Stream.of(List.of("--testset", testset), List.of("--group", group))
        .filter(option -> !option.get(1).isEmpty())
        .flatMap(List::stream)
        .toList();
  }

  PointsUnit pointsUnit() {
    return assets.pointsUnit();
  }

  Xml xml() {
    return xml;
  }

  List<Xml> tests() {
    return tests;
  }

  List<Case> cases() {
    return cases;
  }

  Limits limits(int outputMiB) {
    long millis = xml.one("time-limit").wholeNumber(1, (long) (1000 * Limits.MAX_SECONDS));
    long bytes = xml.one("memory-limit").wholeNumber(1 << 20, (long) Limits.MAX_MEMORY_MIB << 20);
    return new Limits(millis, (int) Math.round(bytes / (double) (1 << 20)), outputMiB);
  }

  /** Null if the package lacks nothing. */
  @Nullable TestDataPlan testDataPlan(Problem stated) {
    if (lackingInputs.isEmpty() && lackingAnswers.isEmpty()) {
      return null;
    }
    SortedMap<String, Content> resources = assets.filesForGenerators();
    SortedMap<Integer, TestDataPlan.GeneratorCall> inputs = new TreeMap<>();
    lackingInputs.forEach(index -> inputs.put(index, generation(tests.get(index), resources)));
    return new TestDataPlan(
        inputs,
        lackingAnswers,
        lackingAnswers.isEmpty() ? null : ((PackageMaterials) stated.materials()).mainSolution(),
        stated);
  }

  private void add(Xml test, Checker checker, Case.Arguments arguments) {
    int index = cases.size();
    String inputPath = path(xml, "input", index);
    boolean generated = test.attribute("method").equals("generated");
    Path input = generated ? assets.files().find(inputPath) : assets.files().require(inputPath);
    Path answer = assets.files().find(path(xml, "answer", index));
    if (input == null) {
      lackingInputs.add(index);
    }
    if (answer == null) {
      lackingAnswers.add(index);
    }
    String description = test.attribute(generated ? "cmd" : "description");
    cases.add(
        new Case(
            (test.flag("sample") ? "sample/" : "") + FileNames.stem(FileNames.fileName(inputPath)),
            input == null ? Content.EMPTY : new CaseFile(input, CaseFile.AS_TEXT),
            answer == null ? Content.EMPTY : new CaseFile(answer, CaseFile.AS_TEXT),
            description.isEmpty() ? null : description,
            checker,
            arguments,
            Case.OwnLimits.NONE));
  }

  private List<String> testsetAndGroup(Xml test) {
    return arguments(xml.attribute("name"), test.attribute("group"));
  }

  private TestDataPlan.GeneratorCall generation(Xml test, SortedMap<String, Content> resources) {
    List<String> words =
        ARGUMENT
            .matcher(test.attribute("cmd"))
            .results()
            .map(word -> word.group().replace("\"", ""))
            .toList();
    String written = test.attribute("from-file");
    if (words.isEmpty() || !(written.isEmpty() || FileNames.isFileName(written))) {
      throw test.fault(
          "is generated, so it needs a cmd; a from-file must be a file's name with no folder");
    }
    return new TestDataPlan.GeneratorCall(
        assets.generator(words.get(0)),
        words.subList(1, words.size()),
        resources,
        written.isEmpty() ? null : written);
  }
}
