package jury.contest.roster;

import static java.util.stream.Collectors.groupingBy;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import jury.config.Keys;
import jury.config.Layer;
import jury.config.NestedKeys;
import jury.config.Setting;
import jury.config.Values;
import jury.intake.scan.Submitter;
import jury.problem.Limits;
import jury.problem.Problem;
import jury.result.Adjustment;
import jury.result.Adjustments;
import jury.result.RoundIds;
import jury.settings.Settings;
import jury.text.FileNames;
import jury.text.Spelling;
import jury.text.Text;
import jury.text.UsageException;
import jury.text.WrittenTime;
import jury.verdict.Lazy;
import org.jspecify.annotations.Nullable;

/** Reads the {@code adjustments} of a contest file, and gives each to its contestant. */
final class AdjustmentParser {
  private final List<Submitter> submitters;
  private final List<Problem> problems;
  private final List<String> otherProblems;
  private final Map<String, List<String>> namesByFolded;
  private final Lazy<Spelling> spelling;
  private final Map<String, List<Adjustment>> byContestant = new HashMap<>();

  AdjustmentParser(List<Submitter> submitters, List<Problem> problems, List<String> otherProblems) {
    this.submitters = submitters;
    this.problems = problems;
    this.otherProblems = otherProblems;
    namesByFolded = submitters.stream().map(Submitter::name).collect(groupingBy(FileNames::fold));
    spelling = new Lazy<>(() -> new Spelling(submitters.stream().map(Submitter::name).toList()));
  }

  /**
   * As {@link #apply}, for a file that lists rounds, whose own adjustments the submitters have.
   *
   * @param isExcused whether a contestant whom nobody here matches may be passed over
   */
  List<Submitter> applyOverRounds(Values values, Predicate<String> isExcused) {
    for (Settings entry : written(values)) {
      for (String key : List.of("deadline", "use")) {
        if (entry.has(key)) {
          throw entry.fault(key, "is about one round's hand-ins; move this adjustment to its file");
        }
      }
    }
    for (Submitter each : submitters) {
      byContestant.put(each.name(), new ArrayList<>(each.info().adjustments().all()));
    }
    List<Settings> entries = new ArrayList<>();
    for (Settings entry : written(values)) {
      String name = entry.text("contestant", "");
      if (name.isEmpty()
          || namesByFolded.containsKey(FileNames.fold(name))
          || isLeftOut(entry)
          || !isExcused.test(name)) {
        entries.add(entry);
      }
    }
    return apply(entries);
  }

  private static List<Settings> written(Values values) {
    Layer layer = values.get(Keys.ADJUSTMENTS);
    return layer == null ? List.of() : layer.written().sections(Keys.ADJUSTMENTS.key());
  }

  /**
   * The submitters with their adjustments. Those for a problem that is not being graded are left
   * out.
   */
  List<Submitter> apply(Values values) {
    return apply(written(values));
  }

  private List<Submitter> apply(List<Settings> entries) {
    UsageException.collect(entries, this::add);
    return submitters.stream()
        .map(
            submitter ->
                submitter.as(
                    submitter
                        .info()
                        .with(
                            new Adjustments(
                                byContestant.getOrDefault(submitter.name(), List.of())))))
        .toList();
  }

  /** Returns whether it applies. */
  private boolean add(Settings entry) {
    entry.allowOnly(Setting.keysOf(NestedKeys.OF_ADJUSTMENT));
    entry.requireValues();
    boolean disqualified = Boolean.TRUE.equals(entry.flag("disqualified"));
    long changes =
        Stream.of(
                entry.has("score"),
                entry.has("add"),
                disqualified,
                entry.has("deadline"),
                entry.has("use"))
            .filter(given -> given)
            .count();
    String lacking = null;
    if (!entry.has("contestant")) {
      lacking = "contestant";
    } else if (entry.text("why", "").isBlank()) {
      lacking = "why";
    } else if (changes != 1) {
      lacking = "exactly one of score, add, deadline, use and disqualified: true";
    }
    if (lacking != null) {
      throw entry.fault(
          entry.keys().stream().findFirst().orElse("adjustments"),
          "begins an adjustment that also needs " + lacking);
    }
    if (disqualified && entry.has("problem")) {
      throw entry.fault(
          "problem",
          "cannot go with disqualified, which is for the whole contest; for one problem, give score: 0");
    }
    if (isLeftOut(entry)) {
      return false;
    }
    List<Adjustment> own =
        byContestant.computeIfAbsent(contestant(entry), unused -> new ArrayList<>());
    boolean ofProblem = Stream.of("problem", "score", "use").anyMatch(entry::has);
    Problem problem = ofProblem ? problem(entry) : null;
    String id = problem == null ? null : problem.id();
    for (Adjustment other : own) {
      if (Objects.equals(other.problem(), id)) {
        refuseSecond(entry, "score", other.score());
        refuseSecond(entry, "deadline", other.deadline());
        refuseSecond(entry, "use", other.use());
      }
    }
    return own.add(
        new Adjustment(
            null,
            id,
            problem != null && entry.has("score") ? score(entry, problem) : null,
            entry.has("add") ? entry.number("add", 0, -Limits.MAX_POINTS, Limits.MAX_POINTS) : null,
            disqualified ? true : null,
            entry.has("deadline") ? deadline(entry) : null,
            entry.has("use") ? path(entry) : null,
            entry.text("why")));
  }

  private boolean isLeftOut(Settings entry) {
    return otherProblems.stream().anyMatch(problemId(entry)::equalsIgnoreCase);
  }

  /** A problem of a round needs the round's id before it only if another round has it too. */
  private String problemId(Settings entry) {
    String name = entry.text("problem", "");
    List<String> meant =
        allIds().stream().filter(id -> RoundIds.withoutRound(id).equalsIgnoreCase(name)).toList();
    return meant.size() == 1 ? meant.get(0) : name;
  }

  private List<String> allIds() {
    return Stream.concat(problems.stream().map(Problem::id), otherProblems.stream()).toList();
  }

  private static void refuseSecond(Settings entry, String key, @Nullable Object first) {
    if (first != null && entry.has(key)) {
      throw entry.fault(key, "is set twice for this contestant and problem; keep one");
    }
  }

  private static String deadline(Settings entry) {
    return entry
        .reading("deadline", () -> WrittenTime.parse(entry.text("deadline", "")))
        .toString();
  }

  /** A file that was written on Windows may have backslashes. */
  private static String path(Settings entry) {
    String path = entry.text("use", "").replace('\\', '/').replaceAll("^\\./|/$", "");
    if (path.isBlank()) {
      throw entry.fault("use", "must be the path of a file or folder in the submissions");
    }
    return path;
  }

  private String contestant(Settings entry) {
    String name = entry.text("contestant", "");
    List<String> alike = namesByFolded.getOrDefault(FileNames.fold(name), List.of());
    if (alike.size() != 1 && !alike.contains(name)) {
      throw entry.fault(
          "contestant", name + " is nobody in this contest" + spelling.get().hint(name));
    }
    return alike.size() == 1 ? alike.get(0) : name;
  }

  private Problem problem(Settings entry) {
    boolean alone = problems.size() == 1 && otherProblems.isEmpty();
    return problems.stream()
        .filter(
            problem ->
                entry.has("problem") ? problem.id().equalsIgnoreCase(problemId(entry)) : alone)
        .findFirst()
        .orElseThrow(
            () ->
                entry.fault(
                    Stream.of("problem", "score", "use")
                        .filter(entry::has)
                        .findFirst()
                        .orElseThrow(),
                    "must name one of the problems: " + Text.abbreviatedList(allIds())));
  }

  private static double score(Settings entry, Problem problem) {
    BigDecimal full = problem.maxScore();
    return full == null
        ? entry.number("score", 0, -Double.MAX_VALUE, Double.MAX_VALUE)
        : entry.number("score", 0, 0, full.doubleValue());
  }
}
