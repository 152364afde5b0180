package jury.contest.init;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import jury.config.Keys;
import jury.config.Layer;
import jury.config.Setting;
import jury.config.Values;
import jury.contest.load.ProblemSettings;
import jury.contest.rules.CheckerOverride;
import jury.contest.rules.ProblemOverrides;
import jury.format.names.JudgeFile;
import jury.intake.layout.Layout;
import jury.problem.Checker;
import jury.problem.Problem;
import jury.problem.SubmissionKind;
import jury.settings.Settings;
import jury.text.AmbiguityException;
import jury.text.FileNames;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The text of a new contest file: what was found, and what would be assumed, there to be edited.
 */
public final class ContestFileDraft {
  private static final Pattern DECIMAL_ANSWER = Pattern.compile("\\d\\.\\d{3}");
  private static final int COMMENT_COLUMN = 32;

  private final Path folder;
  private final StringBuilder text = new StringBuilder();

  /** Paths are written as seen from the file. */
  public ContestFileDraft(Path file, @Nullable String title) {
    folder = file.toAbsolutePath().normalize().resolveSibling("");
    text.append("# A contest, for jury grade. jury grade --dry-run shows what follows from it.\n");
    line(0, title == null ? "# title: Spring Round" : "title: " + Settings.scalar(title), "");
  }

  public void submissions(Path submissions) {
    line(0, "submissions: " + path(submissions), "");
  }

  /** The options that are about the whole contest. */
  public void options(Values options) {
    if (!options.has(Keys.ROSTER)) {
      line(0, "# roster: roster.csv", "who is meant to take part");
    }
    carryOver(0, options, Keys.OF_CONTEST, List.of(Keys.LAYOUT, Keys.LANGUAGES));
    options.all(Keys.LANGUAGES).forEach(this::languages);
    line(0, "problems:", "");
  }

  /** Writes the key of each option that was given, except those that are written in another way. */
  private void carryOver(
      int depth, Values options, List<Setting<?>> keys, List<Setting<?>> except) {
    for (Setting<?> setting : keys) {
      Object value = options.get(setting);
      if (value != null && !except.contains(setting)) {
        line(depth, setting.key() + ": " + yaml(value), "");
      }
    }
  }

  private String yaml(Object value) {
    if (value instanceof List<?> items) {
      return items.stream().map(this::yaml).collect(joining(", ", "[", "]"));
    }
    return value instanceof Path file ? path(file) : Settings.scalar(value.toString());
  }

  public void layout(Layout layout, int contestants) {
    line(0, "layout: " + layout.yaml(), Text.count(contestants, "contestant"));
  }

  /** Writes the answers to a question that the organizer must settle, to choose from. */
  public void question(AmbiguityException question, boolean ofProblem) {
    line(ofProblem ? 2 : 0, "# Choose one:", "");
    question
        .remedies()
        .forEach(choice -> line(ofProblem ? 2 : 0, "# " + choice.line(), choice.purpose()));
  }

  public void askForZipEncoding() {
    line(0, "# zip_encoding: GBK", "or Shift_JIS, cp866, …: the names in the zips are not UTF-8");
  }

  private void languages(Layer changes) {
    line(0, "languages:", "");
    for (String id : changes.written().keys()) {
      Settings entry = withPathsFromHere(changes.written().section(id), changes.folder());
      line(1, Settings.scalar(id) + ": " + entry.asFlow(), "");
    }
  }

  /** A language's entry, whose relative paths start in the folder of this file. */
  private Settings withPathsFromHere(Settings entry, Path start) {
    Map<String, Object> moved = new HashMap<>();
    if (entry.text("tool", "").contains("/")) {
      moved.put("tool", fromHere(entry.text("tool", ""), start));
    }
    if (entry.has("mounts")) {
      moved.put(
          "mounts", entry.words("mounts").stream().map(each -> fromHere(each, start)).toList());
    }
    return entry.overriddenBy(Settings.of("", moved));
  }

  private String fromHere(String written, Path start) {
    if (written.startsWith("{bin}") || Path.of(written).isAbsolute()) {
      return written;
    }
    return "./"
        + FileNames.of(folder.relativize(start.resolve(written).toAbsolutePath().normalize()));
  }

  public void beginProblem(ProblemSettings settings, Problem problem) {
    BigDecimal full = problem.maxScore();
    line(1, Settings.scalar(settings.id()) + ":", "");
    line(
        2,
        "folder: " + path(settings.origin()),
        Text.count(problem.cases().size(), "case")
            + (full == null ? "" : ", " + Text.number(full.doubleValue()) + " points"));
  }

  /** What a package states stays in the package; what nobody stated is written out. */
  public void rules(ProblemSettings settings, Problem problem) {
    if (problem.statedKind() != null) {
      line(
          2,
          "takes: " + problem.statedKind(),
          Text.alternatives(EnumSet.allOf(SubmissionKind.class)));
    }
    ProblemOverrides stated = settings.rules();
    boolean assumed = settings.isPlainFolder();
    boolean programs = problem.statedKind() != SubmissionKind.OUTPUTS;
    if (stated.has(Keys.TIME) || (programs && assumed)) {
      line(2, "time: " + Text.exact(problem.limits().timeMillis() / 1000.0), "seconds");
    } else if (programs && problem.timing().needsDeriving()) {
      line(2, "# time: 1", "seconds; the package gives none");
    }
    if (stated.has(Keys.MEMORY) || (programs && assumed)) {
      line(2, "memory: " + problem.limits().memoryMiB(), "MiB");
    }
    carryOver(
        2,
        stated.values(),
        Keys.OF_PROBLEM,
        List.of(Keys.TAKES, Keys.TIME, Keys.MEMORY, Keys.COMPARE, Keys.CHECKER));
    checker(settings, problem);
    if (assumed && settings.builtIn() == null) {
      if (programs) {
        line(2, "# io: stdio", "now " + problem.interaction().describe());
      }
      subtasks(SubtaskGuesser.of(problem.cases()));
    }
  }

  /** They are only proposed, since no name says what a group is worth. */
  private void subtasks(List<List<String>> groups) {
    line(
        2,
        "# subtasks:",
        "now the cases share the points"
            + (groups.isEmpty() ? "" : "; their names show these groups"));
    if (groups.isEmpty()) {
      line(2, "#   all: {points: 100, cases: \"*\"}", "");
    }
    for (int index = 0; index < groups.size(); index++) {
      int points = 100 * (index + 1) / groups.size() - 100 * index / groups.size();
      String cases =
          groups.get(index).stream().map(Settings::quoted).collect(joining(", ", "[", "]"));
      line(2, "#   " + (index + 1) + ": {points: " + points + ", cases: " + cases + "}", "");
    }
  }

  public String text() {
    return text.toString();
  }

  private void checker(ProblemSettings settings, Problem problem) {
    List<Path> seeming = settings.unconfiguredJuryPrograms();
    if (!seeming.isEmpty()) {
      line(2, "# Choose:", "");
      for (Path file : seeming) {
        String source = ": {source: " + path(file) + ", protocol: testlib}";
        switch (requireNonNull(JudgeFile.of(file))) {
          case CHECKER -> line(2, "# checker" + source, "or icpc, cms or lemon");
          case INTERACTOR -> line(2, "# interactor" + source, "or icpc or cms");
          case GRADER ->
              line(
                  2,
                  "# include: " + path(file),
                  "or a folder of only the graders and their headers");
        }
      }
      line(2, "# compare: tokens", "if no such file is meant to judge");
    }
    if (settings.checkerOverride() instanceof CheckerOverride.CustomChecker program) {
      Checker.Protocol protocol = program.file().protocol();
      line(
          2,
          "checker: {source: "
              + path(program.file().source())
              + (protocol == null ? "" : ", protocol: " + protocol)
              + "}",
          "");
    } else if (seeming.isEmpty()
        && settings.isPlainFolder()
        && problem.cases().get(0).checker() instanceof Checker.Comparison comparison) {
      line(2, "compare: " + comparison.spacing(), "tokens, lines or exact; or give a checker");
      if (comparison.ignoreCase()) {
        line(2, "ignore_case: true", "");
      }
      tolerances(comparison, problem);
    }
  }

  private void tolerances(Checker.Comparison comparison, Problem problem) {
    Double absolute = comparison.absoluteTolerance();
    Double relative = comparison.relativeTolerance();
    if (absolute != null) {
      line(
          2,
          (absolute.equals(relative) ? "" : "absolute_") + "tolerance: " + Text.exact(absolute),
          "");
    }
    if (relative != null && !relative.equals(absolute)) {
      line(2, "relative_tolerance: " + Text.exact(relative), "");
    }
    if (absolute == null
        && relative == null
        && problem.cases().stream()
            .anyMatch(each -> DECIMAL_ANSWER.matcher(each.answer().excerpt(1000)).find())) {
      line(2, "# tolerance: 1e-6", "the answers have decimals, which must now match as text");
    }
  }

  private String path(Path path) {
    String relative = FileNames.of(folder.relativize(path.toAbsolutePath().normalize()));
    return Settings.scalar(relative.isEmpty() ? "." : relative);
  }

  private void line(int depth, String content, String comment) {
    String line = "  ".repeat(depth) + content;
    text.append(line);
    if (!comment.isEmpty()) {
      text.append(" ".repeat(Math.max(2, COMMENT_COLUMN - line.length())))
          .append("# ")
          .append(Text.visible(comment));
    }
    text.append('\n');
  }
}
