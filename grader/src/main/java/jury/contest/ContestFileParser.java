package jury.contest;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.config.GeneratorCommand;
import jury.config.Keys;
import jury.config.Layer;
import jury.config.Setting;
import jury.config.Values;
import jury.contest.load.ProblemFinder;
import jury.contest.load.ProblemSettings;
import jury.contest.rules.CheckerOverride;
import jury.format.PackageZips;
import jury.language.Languages;
import jury.problem.Generator;
import jury.settings.Settings;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;

/** Reads {@code jury.yaml}, whose keys are {@link Keys}. Every fault names its line. */
final class ContestFileParser {
  private ContestFileParser() {}

  /** The values of a file's own keys, checked. */
  static Values values(Layer top) {
    return Values.read(
        top, Keys.OF_CONTEST, "problems", "languages", "adjustments", "public_columns");
  }

  static void requireProblems(Settings top) {
    if (!top.isSection("problems") || top.section("problems").keys().isEmpty()) {
      throw top.fault(
          "problems",
          "must give each problem under its name, as in problems: {sum: {folder: data/sum}}");
    }
  }

  /** Whether a problem or a round may be called so. */
  static boolean isId(String id) {
    return !id.isBlank() && !id.contains("/") && !id.startsWith(".") && id.equals(Text.visible(id));
  }

  /** The stated values are the file's, with any that it takes from a file that lists it. */
  static Contest read(Path file, Layer top, Values stated, Values options) {
    Values values = stated.overriddenBy(options);
    requireProblems(top.written());
    Layer problems = top.section("problems");
    Languages languages = Contest.languagesOf(values);
    PackageZips zips = Contest.zipsOf(values);
    try {
      Map<String, Values> inFile = new HashMap<>();
      List<ProblemSettings> all =
          UsageException.collect(
              List.copyOf(problems.written().keys()),
              id -> {
                Values own = problem(problems, id);
                inFile.put(id, own);
                return find(id, own.overriddenBy(options), zips);
              });
      return Contest.of(
          values.get(Keys.TITLE),
          values.get(Keys.SUBMISSIONS),
          values,
          languages,
          ProblemSelection.of(all, inFile, options, languages, FileNames.of(file)),
          Stream.concat(Stream.of(file), all.stream().map(ProblemSettings::origin)).toList(),
          zips);
    } catch (UsageException e) {
      zips.close();
      throw e;
    }
  }

  private static ProblemSettings find(String id, Values stated, PackageZips zips) {
    ProblemFinder finder = new ProblemFinder(zips, stated.has(Keys.FORMAT), List.of());
    return requireNonNull(stated.map(Keys.FOLDER, folder -> finder.called(id, folder)));
  }

  private static Values problem(Layer problems, String id) {
    Settings written = problems.written();
    if (!isId(id)) {
      throw written.fault(
          id, "cannot be a problem's id, which files are named for; use one such as sum");
    }
    if (!written.isSection(id)) {
      throw written.fault(
          id, "must have keys under it, as in " + id + ": {folder: data/" + id + "}");
    }
    Values problem = Values.read(problems.section(id), Keys.OF_PROBLEM);
    if (!problem.has(Keys.FOLDER)) {
      throw written.fault(id, "needs the folder of its cases, as in folder: data/" + id);
    }
    GeneratorCommand generator = problem.get(Keys.GENERATOR);
    for (Setting<?> size : List.of(Keys.MIN_SIZE, Keys.MAX_SIZE)) {
      if (problem.has(size) && generator != null && !Generator.takesSize(generator.arguments())) {
        throw problem.fault(
            size, "has no effect, since the generator's arguments have no {size}; remove it");
      }
    }
    if (problem.has(Keys.CHECKER)) {
      CheckerOverride.refuseComparisonIn(problem);
    }
    if (Stream.of(Keys.TOLERANCE, Keys.ABSOLUTE_TOLERANCE, Keys.RELATIVE_TOLERANCE)
        .allMatch(problem::has)) {
      throw problem.fault(
          Keys.TOLERANCE, "has no effect, since both of its parts are given too; remove it");
    }
    return problem;
  }
}
