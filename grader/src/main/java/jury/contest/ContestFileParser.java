package jury.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import jury.contest.load.ProblemFinder;
import jury.contest.load.ProblemSettings;
import jury.contest.roster.RosterSettings;
import jury.contest.rules.CheckerFile;
import jury.contest.rules.CheckerOverride;
import jury.contest.rules.InteractionOverrides;
import jury.contest.rules.InteractorFile;
import jury.contest.rules.ProblemOverrides;
import jury.contest.rules.SetterPrograms;
import jury.format.Graders;
import jury.format.PackageZips;
import jury.format.ProgramFolder;
import jury.intake.Submissions;
import jury.intake.layout.Layout;
import jury.language.Languages;
import jury.problem.Checker;
import jury.problem.Generator;
import jury.problem.Interaction;
import jury.problem.Limits;
import jury.problem.SubmissionKind;
import jury.settings.Settings;
import jury.text.FileNames;
import jury.text.Spelling;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** Reads {@code jury.yaml}. Every fault names its line. docs/jury.schema.json has the same keys. */
final class ContestFileParser {
  static final List<String> KEYS =
      List.of(
          "title",
          "submissions",
          "layout",
          "zip_encoding",
          "roster",
          "roster_encoding",
          "public_columns",
          "languages",
          "problems",
          "adjustments");
  static final List<String> COMPARISON_KEYS =
      List.of("compare", "ignore_case", "tolerance", "absolute_tolerance", "relative_tolerance");
  static final List<String> PROBLEM_KEYS =
      Stream.concat(
              Stream.of(
                  "folder",
                  "format",
                  "unread_files",
                  "takes",
                  "points",
                  "time",
                  "memory",
                  "output",
                  "io",
                  "checker",
                  "interactor",
                  "passes",
                  "include",
                  "subtasks",
                  "languages",
                  "generator",
                  "min_size",
                  "max_size",
                  "solution",
                  "validator"),
              COMPARISON_KEYS.stream())
          .toList();

  private static final List<Checker.WhitespaceMode> COMPARISONS =
      List.of(
          Checker.WhitespaceMode.TOKENS,
          Checker.WhitespaceMode.LINES,
          Checker.WhitespaceMode.EXACT);

  private final Path folder;
  private final Settings yaml;
  private final ContestOptions options;
  private final Languages languages;
  private final @Nullable Charset zipEncoding;
  private final PackageZips zips;

  private ContestFileParser(Path file, ContestOptions options) {
    this.folder = file.resolveSibling("");
    this.options = options;
    yaml = Settings.read(file);
    yaml.allowOnly(KEYS);
    yaml.requireValues("problems", "languages", "adjustments", "public_columns");
    languages =
        new Languages(
            Stream.concat(
                    Stream.of(new Languages.Changes(yaml.section("languages"), folder)),
                    options.languages().stream())
                .toList());
    zipEncoding =
        options.zipEncoding() == null && yaml.has("zip_encoding")
            ? yaml.reading(
                "zip_encoding", () -> ContestOptions.encoding(yaml.text("zip_encoding", "")))
            : options.zipEncoding();
    zips = new PackageZips(requireNonNullElse(zipEncoding, UTF_8));
  }

  static Contest read(Path file, ContestOptions options) {
    ContestFileParser reader = new ContestFileParser(file, options);
    try {
      return reader.contest(file);
    } catch (UsageException e) {
      reader.zips.close();
      throw e;
    }
  }

  private Contest contest(Path file) {
    if (!yaml.isSection("problems") || yaml.section("problems").keys().isEmpty()) {
      throw yaml.fault(
          "problems",
          "must give each problem under its name, as in problems: {sum: {folder: data/sum}}");
    }
    Settings problems = yaml.section("problems");
    List<ProblemSettings> all =
        UsageException.collect(List.copyOf(problems.keys()), id -> problem(problems, id));
    ProblemSelection selection = ProblemSelection.of(all, options, languages, FileNames.of(file));
    RosterSettings people =
        new RosterSettings(
                yaml.has("roster") ? existing(yaml, "roster") : null,
                yaml.reading(
                    "roster_encoding",
                    () -> ContestOptions.encoding(yaml.text("roster_encoding", "UTF-8"))),
                yaml.sections("adjustments"),
                yaml.items("public_columns"))
            .under(options.people());
    return new Contest(
        yaml.text("title"),
        yaml.has("submissions")
            ? new Submissions.Location(path(yaml, "submissions"), layout(), zipEncoding)
            : null,
        people,
        languages,
        options.languages(),
        selection.chosen(),
        selection.otherNames(),
        Stream.of(
                Stream.of(file),
                all.stream().map(ProblemSettings::origin),
                Stream.ofNullable(people.roster()))
            .flatMap(paths -> paths)
            .toList(),
        zips);
  }

  private @Nullable Layout layout() {
    if (yaml.isSection("layout")) {
      throw yaml.fault("layout", "must be in quotes, as in layout: \"{contestant}\"");
    }
    if (options.layout() != null || !yaml.has("layout")) {
      return options.layout();
    }
    List<String> patterns =
        yaml.isList("layout") ? yaml.words("layout") : List.of(yaml.text("layout", ""));
    if (patterns.isEmpty()) {
      throw yaml.fault("layout", "lists none; give one, or remove it");
    }
    return yaml.reading("layout", () -> Layout.parse(patterns));
  }

  private ProblemSettings problem(Settings problems, String id) {
    if (id.isBlank() || id.contains("/") || id.startsWith(".") || !id.equals(Text.visible(id))) {
      throw problems.fault(
          id, "cannot be a problem's id, which files are named for; use one such as sum");
    }
    if (!problems.isSection(id)) {
      throw problems.fault(
          id, "must have keys under it, as in " + id + ": {folder: data/" + id + "}");
    }
    Settings problem = problems.section(id);
    problem.allowOnly(PROBLEM_KEYS);
    problem.requireValues();
    if (!problem.has("folder")) {
      throw problems.fault(id, "needs the folder of its cases, as in folder: data/" + id);
    }
    Path origin = existing(problem, "folder");
    ProblemOverrides rules =
        new ProblemOverrides(
            problem.choice("takes", List.of(SubmissionKind.values())),
            problem.has("points")
                ? BigDecimal.valueOf(problem.number("points", 0, 0, Limits.MAX_POINTS))
                : null,
            problem.has("time")
                ? Math.round(1000 * problem.number("time", 0, 0.001, Limits.MAX_SECONDS, "seconds"))
                : null,
            mebibytes(problem, "memory", Limits.MAX_MEMORY_MIB),
            mebibytes(problem, "output", Limits.MAX_OUTPUT_MIB),
            new InteractionOverrides(
                io(problem),
                problem.has("interactor") ? interactor(problem) : null,
                problem.has("passes") ? problem.wholeNumber("passes", 1, Limits.MAX_PASSES) : null,
                problem.has("include") ? graders(problem) : null),
            allowedLanguages(problem),
            problem.has("subtasks") ? problem : null,
            setterFiles(problem));
    boolean plain = problem.choice("format", List.of("plain")) != null || options.plain();
    return problem
        .reading("folder", () -> new ProblemFinder(zips, plain, List.of()).called(id, origin))
        .ignoringUnread(problem.choice("unread_files", List.of("ignore")) != null)
        .with(problem.has("checker") ? checker(problem) : comparison(problem), rules);
  }

  private SetterPrograms setterFiles(Settings problem) {
    SetterPrograms.Command generator =
        problem.has("generator")
            ? problem.reading(
                "generator",
                () -> SetterPrograms.Command.parse(problem.text("generator", ""), this::path))
            : null;
    for (String key : List.of("min_size", "max_size")) {
      if (problem.has(key) && generator != null && !Generator.takesSize(generator.arguments())) {
        throw problem.fault(
            key, "has no effect, since the generator's arguments have no {size}; remove it");
      }
    }
    return new SetterPrograms(
        generator,
        problem.has("min_size") ? problem.wholeNumber("min_size", 1, Generator.LARGEST_SIZE) : null,
        problem.has("max_size") ? problem.wholeNumber("max_size", 1, Generator.LARGEST_SIZE) : null,
        problem.has("solution") ? existing(problem, "solution") : null,
        problem.has("validator") ? existing(problem, "validator") : null);
  }

  private static @Nullable Integer mebibytes(Settings problem, String key, int max) {
    return problem.has(key) ? problem.wholeNumber(key, 1, 1, max, "MiB") : null;
  }

  private static Interaction.@Nullable Batch io(Settings problem) {
    if (!problem.has("io")) {
      return null;
    }
    if (!problem.isSection("io")) {
      if (!problem.words("io").equals(List.of("stdio"))) {
        throw problem.fault(
            "io", "must be stdio, or file names as in {input: sum.in, output: sum.out}");
      }
      return Interaction.Batch.STREAMS;
    }
    Settings io = problem.section("io");
    io.allowOnly(List.of("input", "output"));
    io.requireValues();
    String input = fileName(io, "input", "stdin");
    String output = fileName(io, "output", "stdout");
    if (input != null && input.equals(output)) {
      throw io.fault("output", "must differ from the input's name");
    }
    return Interaction.Batch.files(input, output);
  }

  /** Returns null for the stream. */
  private static @Nullable String fileName(Settings io, String key, String stream) {
    String name = io.text(key, stream);
    if (!FileNames.isFileName(name)) {
      throw io.fault(key, "must be " + stream + ", or a file's name with no folder");
    }
    return name.equals(stream) ? null : name;
  }

  private @Nullable Set<String> allowedLanguages(Settings problem) {
    if (problem.has("languages") && problem.items("languages").isEmpty()) {
      throw problem.fault(
          "languages", "lists none; name those that are allowed, or remove it to allow all");
    }
    for (String id : problem.items("languages")) {
      if (!languages.ids().contains(id)) {
        throw problem.fault(
            "languages",
            "has \""
                + id
                + "\", which is no language's id"
                + Spelling.hintAndList(id.replace('+', 'p'), languages.ids(), "ids"));
      }
    }
    return problem.has("languages") ? Set.copyOf(problem.items("languages")) : null;
  }

  private CheckerOverride checker(Settings problem) {
    for (String key : COMPARISON_KEYS) {
      if (problem.has(key)) {
        throw problem.fault(
            key, "cannot go with a checker, which does the judging; remove one of the two");
      }
    }
    return judge(
        problem, "checker", List.of("source", "protocol"), List.of(Checker.Protocol.values()));
  }

  private InteractorFile interactor(Settings problem) {
    Settings details =
        problem.isSection("interactor") ? problem.section("interactor") : Settings.empty();
    if (details.has("processes")) {
      throw details.fault(
          "processes",
          "asks for several of a contestant's processes at once, which Jury does not support");
    }
    CheckerOverride.CustomChecker program =
        judge(
            problem,
            "interactor",
            InteractorFile.KEYS,
            List.of(Checker.Protocol.TESTLIB, Checker.Protocol.ICPC, Checker.Protocol.CMS));
    boolean named = "named".equals(details.choice("pipes", List.of("stdio", "named")));
    if (named && program.checker().protocol() != Checker.Protocol.CMS) {
      throw details.fault("pipes", "can be named only under protocol: cms");
    }
    return new InteractorFile(program, details.has("pipes") ? named : null);
  }

  private Graders graders(Settings problem) {
    Path source = existing(problem, "include");
    return problem.reading(
        "include", () -> Graders.of(source, ProgramFolder.read(source), languages));
  }

  /** A checker or an interactor, given as its source alone or with details. */
  private CheckerOverride.CustomChecker judge(
      Settings problem, String key, List<String> keys, List<Checker.Protocol> protocols) {
    boolean detailed = problem.isSection(key);
    Settings details = detailed ? problem.section(key) : Settings.empty();
    details.allowOnly(keys);
    details.requireValues();
    if (detailed ? !details.has("source") : key.equals("interactor")) {
      throw problem.fault(
          key, "needs its source and protocol, as in {source: " + key + ".cpp, protocol: testlib}");
    }
    if (key.equals("interactor") && !details.has("protocol")) {
      throw problem.fault(key, "needs its protocol: " + Text.alternatives(protocols));
    }
    CheckerFile file =
        new CheckerFile(
            detailed ? existing(details, "source") : existing(problem, key),
            details.choice("protocol", protocols));
    return problem.reading(key, () -> file.read(languages));
  }

  private static CheckerOverride comparison(Settings problem) {
    if (Stream.of("tolerance", "absolute_tolerance", "relative_tolerance").allMatch(problem::has)) {
      throw problem.fault(
          "tolerance", "has no effect, since both of its parts are given too; remove it");
    }
    return COMPARISON_KEYS.stream().noneMatch(problem::has)
        ? CheckerOverride.AS_THE_FOLDER_SAYS
        : new CheckerOverride.ComparisonOverride(
            problem.choice("compare", COMPARISONS),
            problem.flag("ignore_case"),
            tolerance(problem, "absolute_tolerance"),
            tolerance(problem, "relative_tolerance"));
  }

  private static @Nullable Double tolerance(Settings problem, String ownKey) {
    String key = problem.has(ownKey) ? ownKey : "tolerance";
    return problem.has(key) ? problem.number(key, 0, 0, Limits.MAX_POINTS) : null;
  }

  private Path existing(Settings settings, String key) {
    Path path = path(settings, key);
    if (!Files.exists(path)) {
      throw settings.fault(
          key,
          "names "
              + FileNames.of(path)
              + ", which does not exist; paths start in this file's folder");
    }
    return path;
  }

  private Path path(Settings settings, String key) {
    return settings.reading(key, () -> path(settings.text(key, "")));
  }

  /** A file that was written on Windows may have backslashes. */
  private Path path(String written) {
    String text = written.replace('\\', '/');
    if (text.isEmpty() || text.indexOf('\0') >= 0) {
      throw new UsageException("must be a path");
    }
    return text.startsWith("/")
        ? FileNames.resolve(Path.of("/"), text.substring(1))
        : FileNames.resolve(folder, text);
  }
}
