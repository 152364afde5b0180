package jury.format.polygon;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.format.Format;
import jury.format.Graders;
import jury.format.Listing;
import jury.format.NamedFiles;
import jury.format.ProblemNames;
import jury.format.ReadOptions;
import jury.format.UnsupportedProblemException;
import jury.problem.CaseGroup;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.Problem;
import jury.problem.ProgramRules;
import jury.problem.SubmissionKind;
import jury.problem.TestDataPlan;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/** A problem's package, or a contest's, which has one for each problem under {@code problems/}. */
public final class PolygonFormat implements Format {
  private static final String SETTINGS = "problem.xml";
  private static final String CONTEST = "contest.xml";
  private static final int OUTPUT_MIB = 64;

  /** Polygon names a download for the problem, its revision and the system that it is built for. */
  private static final Pattern DOWNLOAD =
      Pattern.compile("(.+)-\\d+([$_-](linux|windows))?( \\(\\d+\\))?");

  @Override
  public List<Marker> markers() {
    return List.of(
        new Marker("problem\\.xml", Holds.PROBLEM),
        new Marker("contest\\.xml", Holds.PROBLEM_LIST));
  }

  @Override
  public boolean recognises(Listing folder) {
    return folder.file(SETTINGS) != null
        || (folder.file(CONTEST) != null && folder.folder("problems") != null);
  }

  @Override
  public List<Member> problemsIn(Listing folder) {
    Path settings = folder.file(SETTINGS);
    if (settings == null) {
      Listing problems = folder.inside("problems");
      List<String> listed = List.copyOf(lettersIn(folder).keySet());
      return problems.folders().keySet().stream()
          .sorted(
              comparingInt(name -> listed.contains(name) ? listed.indexOf(name) : listed.size()))
          .map(name -> new Member(name, problems.inside(name)))
          .toList();
    }
    String name = ProblemNames.of(folder.folder());
    Matcher download = DOWNLOAD.matcher(name);
    boolean downloaded =
        download.matches() && download.group(1).equals(Xml.read(settings).attribute("short-name"));
    return List.of(new Member(downloaded ? download.group(1) : name, folder));
  }

  @Override
  public String howToAddCases() {
    return "name each input tests/NN, with the next free number, and its answer tests/NN.a; then in problem.xml add a line <test method=\"manual\"/> for each, with its group and points if others have those, and raise test-count";
  }

  @Override
  public Problem read(Listing folder, ReadOptions options) {
    Xml root = Xml.read(new NamedFiles(folder.folder()).require(SETTINGS));
    Xml judging = root.one("judging");
    refuseUnsupported(root, judging, options);
    Assets assets = new Assets(root, new NamedFiles(folder.folder()), options);
    Testset testset = new Testset(judgedTestset(judging, options), assets);
    Checker.External interactor = assets.interactor();
    Graders graders = assets.graders();
    Problem stated =
        Problem.of(
                options.id(),
                folder.folder(),
                testset.cases(),
                new PackageMaterials(folder, root, assets, testset))
            .withTitle(title(root, options.id()))
            .withAliases(aliases(folder, root))
            .scoredBy(
                options.states(ReadOptions.Rule.SCORING)
                    ? CaseGroup.equalShares(testset.cases())
                    : TestGroups.scoring(testset, options.warnings()))
            .withPointsUnit(testset.pointsUnit())
            .withLimits(testset.limits(OUTPUT_MIB))
            .withInteraction(
                interactor != null
                    ? new Interaction.Interactive(interactor, false, 1)
                    : Interaction.Batch.files(
                        fileName(judging, "input-file", "stdin"),
                        fileName(judging, "output-file", "stdout")))
            .withProgramRules(
                graders == null ? ProgramRules.NONE : graders.applyTo(ProgramRules.NONE))
            .withStatedKind(
                hasTag(root, "output-only") ? SubmissionKind.OUTPUTS : SubmissionKind.PROGRAMS);
    TestDataPlan plan = testset.testDataPlan(stated);
    if (plan != null
        && !plan.answers().isEmpty()
        && interactor == null
        && root.find("assets/interactor") != null) {
      throw new UnsupportedProblemException(
          root.about(
              "lacks answers that only its own interactor could make; use the full package"));
    }
    return stated.withTestDataPlan(plan);
  }

  private static void refuseUnsupported(Xml root, Xml judging, ReadOptions options) {
    judging.allowAttributes(
        Set.of("cpu-name", "cpu-speed", "input-file", "output-file", "run-count", Testset.PERCENT));
    if (!judging.attribute("run-count").matches("1?") || hasTag(root, "run-twice")) {
      throw new UnsupportedProblemException(
          judging.about(
              "runs a program twice (run-count, or the tag run-twice), which Jury supports only in ICPC packages"));
    }
    Xml assets = root.one("assets");
    if (assets.find("scorer") != null) {
      options.requireStandIn(
          ReadOptions.Rule.SCORING, assets.about("has a <scorer>, which Jury does not run"));
    }
    assets.allowChildren(
        Set.of(
            "checker", "interactor", "validator", "validators", "solutions", "programs", "scorer"));
  }

  /** Pretests are some of the tests, and other testsets are the setter's own. */
  private static Xml judgedTestset(Xml judging, ReadOptions options) {
    List<Xml> all = judging.all("testset");
    Xml judged =
        all.stream()
            .filter(testset -> all.size() == 1 || testset.attribute("name").equals("tests"))
            .findFirst()
            .orElseThrow(() -> judging.fault("has no <testset> named tests"));
    for (Xml other : all) {
      String name = other.attribute("name");
      if (!other.equals(judged) && !name.equals("pretests") && !other.all("tests/test").isEmpty()) {
        options
            .warnings()
            .accept(judging.about("also has the testset " + name + "; only tests is judged"));
      }
    }
    return judged;
  }

  private static boolean hasTag(Xml root, String value) {
    return root.all("tags/tag").stream().anyMatch(tag -> tag.attribute("value").equals(value));
  }

  private static String title(Xml root, String id) {
    return root.all("names/name").stream()
        .min(comparing(name -> !name.attribute("language").equals("english")))
        .map(name -> name.attribute("value"))
        .orElse(id);
  }

  /** Its short name and, in a contest's package, its letter. */
  private static List<String> aliases(Listing folder, Xml root) {
    Path problem = folder.folder().toAbsolutePath().normalize();
    Path problems = problem.resolveSibling("");
    String letter =
        FileNames.last(problems).equals("problems")
            ? lettersIn(Listing.of(problems.resolveSibling(""))).get(FileNames.last(problem))
            : null;
    return Stream.of(root.attribute("short-name"), requireNonNullElse(letter, ""))
        .filter(name -> !name.isEmpty())
        .map(FileNames::fold)
        .toList();
  }

  /** Each problem's letter by its short name, in the contest's order. */
  private static Map<String, String> lettersIn(Listing contest) {
    Map<String, String> letters = new LinkedHashMap<>();
    Path file = contest.file(CONTEST);
    if (file != null) {
      for (Xml problem : Xml.read(file).all("problems/problem")) {
        letters.put(FileNames.fileName(problem.attribute("url")), problem.attribute("index"));
      }
    }
    return letters;
  }

  /** Returns null for the stream. */
  private static @Nullable String fileName(Xml judging, String attribute, String stream) {
    String name = judging.attribute(attribute);
    if (!name.isEmpty() && !FileNames.isFileName(name)) {
      throw judging.fault("must have a file's name with no folder as its " + attribute);
    }
    return name.isEmpty() || name.equals(stream) ? null : name;
  }
}
