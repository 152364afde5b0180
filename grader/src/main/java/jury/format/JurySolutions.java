package jury.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import jury.problem.Expectation;
import jury.problem.JurySolution;
import jury.problem.Problem;
import jury.problem.Sources;
import jury.settings.Settings;
import jury.text.FileNames;
import jury.text.Text;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Reads the programs under {@code submissions/}, and what their folders and {@code
 * submissions.yaml} expect of them.
 */
public final class JurySolutions {
  private static final String DEFAULTS =
      """
      accepted: {permitted: AC}
      wrong_answer: {permitted: AC WA, required: WA}
      time_limit_exceeded: {permitted: AC TLE, required: TLE}
      run_time_error: {permitted: AC RTE, required: RTE}
      rejected: {required: WA TLE RTE}
      brute_force: {permitted: AC TLE RTE, required: TLE RTE}
      partially_accepted: {score: partial, use_for_time_limit: false}
      """;

  /** The legacy format tolerates more, and takes its time limit from accepted programs alone. */
  private static final String LEGACY_DEFAULTS =
      """
      wrong_answer: {permitted: AC WA, required: WA, use_for_time_limit: false}
      time_limit_exceeded: {permitted: AC WA TLE, required: TLE}
      run_time_error: {required: RTE}
      """;

  private static final Set<String> EXPECTATION_KEYS =
      Set.of("permitted", "required", "score", "message", "use_for_time_limit");
  private static final Set<String> PROGRAM_KEYS =
      Set.of("language", "entrypoint", "authors", "model_solution");

  /** Notes, and what compilers leave behind. */
  private static final Pattern NO_PROGRAM =
      Pattern.compile("(?i)readme(\\..*)?|__pycache__|a\\.out|.*\\.(md|txt|class|pyc|o|exe)|.*~");

  private final Map<String, String> constants;
  private final Settings defaults;
  private final Settings rules;

  private JurySolutions(Listing submissions, boolean legacy, Map<String, String> constants) {
    this.constants = constants;
    Path file = submissions.file("submissions.yaml");
    rules = file == null ? Settings.empty() : Settings.read(file);
    defaults =
        Settings.parse("", DEFAULTS)
            .overriddenBy(Settings.parse("", legacy ? LEGACY_DEFAULTS : ""));
  }

  /**
   * The programs in a problem's folder, if it has any.
   *
   * @param legacy whether the folders' names mean what they do in a legacy package
   * @param constants what each {@code {{name}}} in the programs stands for
   */
  public static List<JurySolution> in(Path problem, boolean legacy, Map<String, String> constants) {
    Path inside = problem.resolve("submissions");
    if (!Files.isDirectory(inside)) {
      return List.of();
    }
    Listing submissions = Listing.of(inside);
    JurySolutions reader = new JurySolutions(submissions, legacy, constants);
    return pathsIn(submissions).entrySet().stream()
        .map(each -> reader.read(each.getKey(), each.getValue()))
        .toList();
  }

  /**
   * A fault for each pattern of {@code submissions.yaml} that matches nothing, and so tests
   * nothing.
   */
  public static List<String> strayPatterns(Problem problem) {
    Path inside = problem.folder().resolve("submissions");
    if (!Files.isDirectory(inside)) {
      return List.of();
    }
    Listing submissions = Listing.of(inside);
    JurySolutions reader = new JurySolutions(submissions, false, Map.of());
    Set<String> names = pathsIn(submissions).keySet();
    List<String> faults = new ArrayList<>();
    for (String glob : reader.rules.keys()) {
      if (!reader.defaults.has(glob)
          && names.stream().noneMatch(name -> reader.matches(glob, name))) {
        faults.add(reader.rules.about(glob, "matches no program"));
      }
      Settings entry = reader.rules.section(glob);
      groupKeys(entry).stream()
          .filter(
              key ->
                  expectation(entry.section(key), Glob.of(entry, key)).casesIn(problem).isEmpty())
          .forEach(key -> faults.add(entry.about(key, "matches no case and no subtask")));
    }
    return faults;
  }

  /** By their names, such as {@code accepted/fast.cpp}. */
  private static Map<String, Path> pathsIn(Listing submissions) {
    Map<String, Path> paths = new LinkedHashMap<>();
    submissions
        .folders()
        .forEach(
            (kind, folder) ->
                submissions
                    .below(folder)
                    .all()
                    .forEach((name, path) -> paths.put(kind + "/" + name, path)));
    paths.keySet().removeIf(name -> NO_PROGRAM.matcher(FileNames.fileName(name)).matches());
    return paths;
  }

  private boolean matches(String glob, String name) {
    Pattern pattern = Glob.of(rules, glob);
    return pattern.matcher(name).matches() || pattern.matcher(kindOf(name)).matches();
  }

  private static String kindOf(String name) {
    return name.substring(0, name.indexOf('/'));
  }

  private static List<String> groupKeys(Settings entry) {
    return entry.keys().stream()
        .filter(key -> !EXPECTATION_KEYS.contains(key) && !PROGRAM_KEYS.contains(key))
        .toList();
  }

  /** A solution that must be accepted. It is called by its name after the prefix. */
  public static JurySolution accepted(String prefix, Path file) {
    return new JurySolution(
        prefix + FileNames.last(file),
        Sources.of(ProgramFolder.read(file)),
        null,
        null,
        List.of(Expectation.ACCEPTED));
  }

  private JurySolution read(String name, Path path) {
    String kind = kindOf(name);
    List<Settings> entries = new ArrayList<>();
    if (defaults.has(kind) || rules.has(kind)) {
      entries.add(defaults.section(kind).overriddenBy(rules.section(kind)));
    }
    for (String glob : rules.keys()) {
      if (!glob.equals(kind) && matches(glob, name)) {
        entries.add(rules.section(glob));
      }
    }
    List<Expectation> expectations = new ArrayList<>();
    Settings merged = Settings.empty();
    for (Settings entry : entries) {
      merged = merged.overriddenBy(entry);
      addExpectations(entry, expectations);
    }

    Sources sources = Sources.of(Constants.fill(ProgramFolder.read(path), constants));
    expectations.addAll(DomjudgeTags.expectations(name, sources));
    return new JurySolution(
        name, sources, merged.text("language"), merged.text("entrypoint"), expectations);
  }

  private static void addExpectations(Settings entry, List<Expectation> expectations) {
    if (!Collections.disjoint(entry.keys(), EXPECTATION_KEYS)) {
      expectations.add(expectation(entry, null));
    }
    for (String key : groupKeys(entry)) {
      if (!entry.isSection(key)) {
        throw entry.fault(key, "is neither a known key nor a group of cases");
      }
      entry.section(key).allowOnly(EXPECTATION_KEYS);
      expectations.add(expectation(entry.section(key), Glob.of(entry, key)));
    }
  }

  private static Expectation expectation(Settings entry, @Nullable Pattern scope) {
    Set<Verdict> permitted = verdicts(entry, "permitted");
    Set<Verdict> required = verdicts(entry, "required");
    Expectation.Bound implied = Expectation.Bound.NONE;
    if (!permitted.contains(Verdict.TLE)) {
      implied = Expectation.Bound.LOWER;
    } else if (required.equals(Set.of(Verdict.TLE))) {
      implied = Expectation.Bound.UPPER;
    }
    return switch (entry.text("use_for_time_limit", "true").toLowerCase(Locale.ROOT)) {
      case "true" -> expectation(entry, scope, permitted, required, implied);
      case "false" -> expectation(entry, scope, permitted, required, Expectation.Bound.NONE);
      case "lower" ->
          expectation(
              entry,
              scope,
              entry.has("permitted") ? permitted : Set.of(Verdict.AC, Verdict.WA, Verdict.RTE),
              required,
              Expectation.Bound.LOWER);
      case "upper" ->
          expectation(
              entry,
              scope,
              permitted,
              entry.has("required") ? required : Set.of(Verdict.TLE),
              Expectation.Bound.UPPER);
      default -> throw entry.fault("use_for_time_limit", "must be true, false, lower or upper");
    };
  }

  private static Expectation expectation(
      Settings entry,
      @Nullable Pattern scope,
      Set<Verdict> permitted,
      Set<Verdict> required,
      Expectation.Bound bound) {
    return new Expectation(scope, permitted, required, score(entry), entry.text("message"), bound);
  }

  private static Expectation.@Nullable Score score(Settings entry) {
    List<String> words = entry.words("score");
    if (words.equals(List.of("partial"))) {
      return new Expectation.Score.Partial();
    }
    List<Double> ends = words.stream().map(Text::decimal).toList();
    if (ends.size() > 2 || ends.contains(Double.NaN)) {
      throw entry.fault("score", "must be a number, or a list of two");
    }
    return ends.isEmpty()
        ? null
        : new Expectation.Score.Between(
            ends.get(0), ends.get(ends.size() - 1), Expectation.ROUNDING);
  }

  private static Set<Verdict> verdicts(Settings entry, String key) {
    Set<Verdict> named =
        Expectation.ANY.stream()
            .filter(verdict -> entry.words(key).contains(verdict.name()))
            .collect(Collectors.toSet());
    if (named.size() < entry.words(key).size()) {
      throw entry.fault(key, "may hold only AC, WA, TLE and RTE, once each");
    }
    return named.isEmpty() ? Expectation.ANY : named;
  }
}
