package jury.format.polygon;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.format.Graders;
import jury.format.NamedFiles;
import jury.format.ProgramFolder;
import jury.format.ReadOptions;
import jury.format.Testlib;
import jury.format.UnsupportedProblemException;
import jury.problem.Checker;
import jury.problem.JuryProgram;
import jury.problem.LanguageLookup;
import jury.problem.PointsUnit;
import jury.problem.Sources;
import jury.text.Content;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/** A package's programs and resources. Each is read from its source; the binaries are never run. */
final class Assets {
  private static final Pattern ASKS_FOR_GROUP =
      Pattern.compile("\\bchecker\\s*\\.\\s*(group|testset)\\s*\\(");

  private final Xml root;
  private final NamedFiles files;
  private final ReadOptions options;
  private final Map<String, JuryProgram> programs = new HashMap<>();

  Assets(Xml root, NamedFiles files, ReadOptions options) {
    this.root = root;
    this.files = files;
    this.options = options;
  }

  PointsUnit pointsUnit() {
    return root.one("judging").flag(Testset.PERCENT) ? PointsUnit.PERCENT : PointsUnit.POINTS;
  }

  NamedFiles files() {
    return files;
  }

  /** Older copies of testlib.h refuse to be told the group, so only a checker that asks is told. */
  Checker checker(List<String> testsetAndGroup) {
    if (options.states(ReadOptions.Rule.CHECKING)) {
      return Checker.Comparison.TOKENS;
    }
    Xml checker = root.one("assets/checker");
    if (!checker.attribute("type").matches("(testlib)?")
        || checker.find("source") == null
        || isPython2(checker.one("source"))) {
      options.requireStandIn(
          ReadOptions.Rule.CHECKING,
          checker.about("is not the source of a testlib checker, in a language that Jury has"));
    }
    Checker.External external = judge(checker);
    return external.programs().get(0).sources().mentions(ASKS_FOR_GROUP)
        ? external.withArguments(testsetAndGroup)
        : external;
  }

  /** Null if there is none, or one that only the organizer's can stand in for. */
  Checker.@Nullable External interactor() {
    Xml interactor = root.find("assets/interactor");
    if (interactor != null && isPython2(interactor.one("source"))) {
      options.requireStandIn(
          ReadOptions.Rule.INTERACTOR, interactor.about("is in Python 2, which Jury does not run"));
      return null;
    }
    return interactor == null ? null : judge(interactor);
  }

  List<Xml> validators() {
    return Stream.concat(
            root.all("assets/validator").stream(), root.all("assets/validators/validator").stream())
        .toList();
  }

  /** The executable that a test's command names, with or without its extension. */
  JuryProgram generator(String name) {
    for (Xml executable : root.all("files/executables/executable")) {
      String source = FileNames.fileName(executable.one("source").attribute("path"));
      String stem = FileNames.stem(source);
      if (Stream.of(source, stem, stem + ".exe").anyMatch(name::equalsIgnoreCase)) {
        return program(executable);
      }
    }
    throw root.fault("has a test that is made by " + name + ", but no such <executable>");
  }

  /** The program in an element, with the resources that it may be built with. */
  JuryProgram program(Xml holder) {
    Xml source = holder.one("source");
    if (isPython2(source)) {
      throw new UnsupportedProblemException(
          source.about(source.attribute("path") + " is in Python 2, which Jury does not run"));
    }
    return programs.computeIfAbsent(
        source.attribute("path"),
        path -> {
          Path file = files.require(path);
          SortedMap<String, byte[]> nearby =
              read(resources().filter(resource -> !isForSolutions(resource) || isHeader(resource)));
          LanguageLookup languages = options.languages();
          nearby.keySet().removeIf(name -> !languages.isSource(name) && !languages.isHeader(name));
          Sources sources = new Sources(ProgramFolder.read(file), nearby);
          return new JuryProgram(path, Testlib.withHeader(file, sources, List.of()));
        });
  }

  /** A solution. Some include the package's headers, such as testlib.h. */
  Sources solution(Xml source) {
    return new Sources(
        ProgramFolder.read(files.require(source.attribute("path"))),
        read(resources().filter(this::isHeader)));
  }

  /** The resources that are built with every solution; null if there are none. */
  @Nullable Graders graders() {
    SortedMap<String, byte[]> graders = read(forSolutions("compile"));
    return graders.isEmpty() ? null : Graders.of(options.origin(), graders, options.languages());
  }

  /** The resources that lie in a solution's working folder. */
  SortedMap<String, Content> filesForSolutions() {
    return contents(forSolutions("run"));
  }

  SortedMap<String, Content> filesForGenerators() {
    return contents(resources().filter(resource -> !isHeader(resource)));
  }

  static boolean isPython2(Xml source) {
    return source.attribute("type").matches("python\\.(2|pypy2?)");
  }

  private Checker.External judge(Xml holder) {
    return Checker.External.of(program(holder), Checker.Protocol.TESTLIB);
  }

  /** Those for statements are often left out of a copy, and no program needs them. */
  private Stream<Xml> resources() {
    return root.all("files/resources/file").stream()
        .filter(
            resource -> isForSolutions(resource) || files.find(resource.attribute("path")) != null);
  }

  private Stream<Xml> forSolutions(String stage) {
    return resources()
        .filter(resource -> isForSolutions(resource) && has(resource, "stages/stage", stage));
  }

  private boolean isHeader(Xml resource) {
    return options.languages().isHeader(resource.attribute("path"));
  }

  private static boolean isForSolutions(Xml resource) {
    return has(resource, "assets/asset", "solution");
  }

  private static boolean has(Xml resource, String path, String name) {
    return resource.all(path).stream()
        .anyMatch(each -> each.attribute("name").equalsIgnoreCase(name));
  }

  private SortedMap<String, byte[]> read(Stream<Xml> resources) {
    SortedMap<String, byte[]> read = new TreeMap<>();
    resources.forEach(
        resource -> read.putAll(ProgramFolder.read(files.require(resource.attribute("path")))));
    return read;
  }

  private SortedMap<String, Content> contents(Stream<Xml> resources) {
    SortedMap<String, Content> contents = new TreeMap<>();
    resources
        .map(resource -> files.require(resource.attribute("path")))
        .forEach(file -> contents.put(FileNames.last(file), Content.of(file)));
    return contents;
  }
}
