package jury.config;

import static jury.config.Setting.Topic.RULES;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import jury.config.Setting.Option;
import jury.config.Setting.Topic;
import jury.config.ValueType.CheckerSource;
import jury.config.ValueType.Choice;
import jury.config.ValueType.Command;
import jury.config.ValueType.Decimal;
import jury.config.ValueType.Encoding;
import jury.config.ValueType.FilePath;
import jury.config.ValueType.FilesById;
import jury.config.ValueType.Flag;
import jury.config.ValueType.Items;
import jury.config.ValueType.LanguageEntries;
import jury.config.ValueType.Line;
import jury.config.ValueType.Nested;
import jury.config.ValueType.Nested.Shape;
import jury.config.ValueType.Patterns;
import jury.config.ValueType.SharesByDelay;
import jury.config.ValueType.Whole;
import jury.problem.Checker;
import jury.problem.Checker.WhitespaceMode;
import jury.problem.Generator;
import jury.problem.Limits;
import jury.problem.Objective;
import jury.problem.SubmissionKind;
import jury.result.RankingRules;
import org.jspecify.annotations.Nullable;

/**
 * Every setting of a contest and of a problem, declared once. The commands' options, the keys that
 * a contest file may have, and docs/jury.schema.json all come from here, in this order.
 */
public final class Keys {
  private static final List<Setting<?>> contest = new ArrayList<>();
  private static final List<Setting<?>> problem = new ArrayList<>();
  private static final List<Setting<?>> options = new ArrayList<>();

  public static final List<Setting<?>> OF_CONTEST = Collections.unmodifiableList(contest);
  public static final List<Setting<?>> OF_PROBLEM = Collections.unmodifiableList(problem);

  public static final Setting<String> TITLE =
      key(contest, "title", new Line(), "The heading of the published results.");
  public static final Setting<Map<String, Path>> ROUNDS =
      key(
          contest,
          "rounds",
          new FilesById(),
          "Contest files by id, in place of submissions and problems. People are joined by id.");
  public static final Setting<Path> SUBMISSIONS =
      both(
          contest,
          "submissions",
          new Option("--submissions", "DIR", Topic.SUBMISSIONS),
          new FilePath(false),
          "A folder or zip of the contestants' files. As an option it replaces those of a contest file.");
  public static final Setting<Path> CASES =
      option(
          null,
          new Option("--cases", "DIR", Topic.SUBMISSIONS),
          new FilePath(false),
          "A problem's folder, or a folder of them.");
  public static final Setting<List<String>> LAYOUT =
      both(
          contest,
          "layout",
          new Option("--layout", "PATTERN", Topic.SUBMISSIONS),
          new Patterns(),
          "The path to one contestant's files, such as '{room}/{contestant}', moodle or canvas. Default: the one that fits.");
  public static final Setting<Path> ROSTER =
      both(
          contest,
          "roster",
          new Option("--roster", "FILE.csv", Topic.SUBMISSIONS),
          new FilePath(true),
          "Those who are meant to take part, with an id or a name column.");
  public static final Setting<Charset> ROSTER_ENCODING =
      key(contest, "roster_encoding", new Encoding(), "Of the roster, if it is not UTF-8.");
  public static final Setting<List<String>> PUBLIC_COLUMNS =
      both(
          contest,
          "public_columns",
          new Option("--public-column", "NAME", Topic.SUBMISSIONS),
          new Items(),
          "The columns of the roster or the layout that may be published, besides the name.");
  public static final Setting<String> ATTEMPTS =
      both(
          contest,
          "attempts",
          new Option("--attempts", "last|best", Topic.SUBMISSIONS),
          new Choice<>(List.of("last", "best")),
          "Which of a contestant's attempts at a problem counts. Default: last.");

  public static final Setting<String> START =
      key(
          contest,
          "start",
          new Line(),
          "Such as 2026-03-01 09:00. Minutes count from it, and earlier hand-ins are not graded.");

  public static final Setting<String> DEADLINE =
      key(
          contest,
          "deadline",
          new Line(),
          "Such as 2026-03-01 14:00. Later attempts count for nothing, unless late says otherwise.");

  public static final Setting<Layer> LATE =
      key(
          contest,
          "late",
          new SharesByDelay(),
          "Such as {1d: 10%, 3d: 50%}: an attempt up to that late loses that share of its score.");

  public static final Setting<String> TIME_ZONE =
      key(
          contest,
          "time_zone",
          new Line(),
          "Of the times that have no offset, such as Europe/Stockholm.");

  public static final Setting<RankingRules.Method> RANKING =
      key(
          contest,
          "ranking",
          new Choice<>(List.of(RankingRules.Method.values())),
          "By points, which is the default, or as at the ICPC: by problems solved, then by penalty time.");
  public static final Setting<List<String>> TIE_BREAKS =
      key(
          contest,
          "tie_breaks",
          new Items(),
          "Rounds or problems that decide between equal totals, in this order. Under icpc also last_solved.");
  public static final Setting<String> DIVISIONS =
      key(
          contest,
          "divisions",
          new Line(),
          "A public column. Everybody also gets a rank within their own division.");
  public static final Setting<Layer> AWARDS =
      key(
          contest,
          "awards",
          new Nested(Shape.BY_ID, NestedKeys.OF_AWARD, List.of()),
          "By name, each with top or score. A contestant gets the first that fits, within their division.");

  public static final Setting<Layer> ADJUSTMENTS =
      key(
          contest,
          "adjustments",
          new Nested(Shape.LIST, NestedKeys.OF_ADJUSTMENT, List.of("contestant", "why")),
          "Decisions about contestants. Each has one of score, add, disqualified, deadline and use.");
  public static final Setting<Layer> PROBLEMS =
      key(
          contest,
          "problems",
          new Nested(Shape.BY_ID, OF_PROBLEM, List.of("folder")),
          "By id, in the order of the scoreboard.");
  public static final Setting<List<String>> PROBLEM =
      option(
          null,
          new Option("--problem", "ID", RULES),
          new Items(),
          "Select a problem. For one plain folder it gives the name, and pots or ttwo says that it is that problem.");

  public static final Setting<Path> FOLDER =
      key(
          problem,
          "folder",
          new FilePath(true),
          "Its cases: a folder or zip, in any format that Jury reads.");
  public static final Setting<SubmissionKind> TAKES =
      both(
          problem,
          "takes",
          new Option("--only", "programs|outputs|either", RULES),
          new Choice<>(List.of(SubmissionKind.values())),
          "What the problems take. If nothing says, grade goes by the hand-ins.");
  public static final Setting<WhitespaceMode> COMPARE =
      both(
          problem,
          "compare",
          new Option("--compare", "tokens|lines|exact", RULES),
          new Choice<>(List.of(WhitespaceMode.TOKENS, WhitespaceMode.LINES, WhitespaceMode.EXACT)),
          "How an output is compared with the answer. In a contest file it replaces any checker. As an option it is for one plain folder.");
  public static final Setting<Boolean> IGNORE_CASE = key(problem, "ignore_case", new Flag(), "");
  public static final Setting<Double> TOLERANCE =
      key(
          problem,
          "tolerance",
          new Decimal(0, Limits.MAX_POINTS, ""),
          "For numbers: absolute or relative, whichever is more.");
  public static final Setting<Double> ABSOLUTE_TOLERANCE =
      key(problem, "absolute_tolerance", TOLERANCE.type(), "");
  public static final Setting<Double> RELATIVE_TOLERANCE =
      key(problem, "relative_tolerance", TOLERANCE.type(), "");
  public static final Setting<String> VALIDATOR_ARGS =
      option(
          null,
          new Option("--validator-args", "FLAGS", RULES),
          new Line(),
          "How a plain folder's answers are compared, such as \"float_tolerance 1e-6\" or ignore_case.");
  public static final Setting<CheckerFile> CHECKER =
      both(
          problem,
          "checker",
          new Option("--checker", "FILE", RULES),
          new CheckerSource(),
          "The source of a checker.");
  public static final Setting<Checker.Protocol> CHECKER_PROTOCOL =
      option(
          "protocol",
          new Option("--checker-protocol", "testlib|icpc|cms|lemon", RULES),
          new Choice<>(List.of(Checker.Protocol.values())),
          "Default: testlib, if the checker includes testlib.h.");
  public static final List<Setting<?>> OF_CHECKER = List.of(NestedKeys.SOURCE, CHECKER_PROTOCOL);
  public static final Setting<String> FORMAT =
      both(
          problem,
          "format",
          new Option("--format", "plain", RULES),
          new Choice<>(List.of("plain")),
          "Read only inputs and answers, whatever settings lie beside them.");
  public static final Setting<String> UNREAD_FILES =
      key(
          problem,
          "unread_files",
          new Choice<>(List.of("ignore")),
          "Go on although files that look like cases or settings are not read.");
  public static final Setting<Charset> ZIP_ENCODING =
      both(
          contest,
          "zip_encoding",
          new Option("--zip-encoding", "NAME", RULES),
          new Encoding(),
          "Of the names in zips that do not state theirs, such as GBK.");
  public static final Setting<Double> POINTS =
      key(
          problem,
          "points",
          new Decimal(0, Limits.MAX_POINTS, ""),
          "Full marks. The problem's own scores are scaled to it.");
  public static final Setting<Layer> SUBTASKS =
      key(
          problem,
          "subtasks",
          new Nested(Shape.BY_ID, NestedKeys.OF_SUBTASK, List.of("points", "cases")),
          "By id. Every case but the samples must be in one.");
  public static final Setting<Objective> OBJECTIVE =
      both(
          problem,
          "objective",
          new Option("--objective", "maximize|minimize|total", RULES),
          new Choice<>(List.of(Objective.values())),
          "The checker gives each answer a value, which is scored against the best of all contestants, or added up.");
  public static final Setting<Double> TIME =
      both(
          problem,
          "time",
          new Option("--time-limit", "SECONDS", RULES),
          new Decimal(0.001, Limits.MAX_SECONDS, "seconds"),
          "CPU time for each case. Default: the problem's, or 1.");
  public static final Setting<Integer> MEMORY =
      both(
          problem,
          "memory",
          new Option("--memory-limit", "MIB", RULES),
          new Whole(1, Limits.MAX_MEMORY_MIB, "MiB"),
          "Default: the problem's, or 256.");
  public static final Setting<Integer> OUTPUT =
      both(
          problem,
          "output",
          new Option("--output-limit", "MIB", RULES),
          new Whole(1, Limits.MAX_OUTPUT_MIB, "MiB"),
          "Default: the problem's, or 8, or twice the largest answer if that is more.");
  public static final Setting<Layer> LANGUAGES =
      both(
          contest,
          "languages",
          new Option("--languages", "FILE", RULES),
          new LanguageEntries(),
          "YAML that adds languages or changes their flags, by id.");
  public static final Setting<List<String>> ALLOWED_LANGUAGES =
      key(problem, "languages", new Items(), "The ids of those allowed. Default: all.");
  public static final Setting<Layer> IO =
      key(
          problem,
          "io",
          new Nested(Shape.ONE_OR_STDIO, NestedKeys.OF_IO, List.of()),
          "Where a program reads and writes. Default: the streams or, outside a package, also <id>.in and <id>.out.");
  public static final Setting<Layer> INTERACTOR =
      key(
          problem,
          "interactor",
          new Nested(Shape.ONE, NestedKeys.OF_INTERACTOR, List.of("source", "protocol")),
          "A program that the contestant's talks with.");
  public static final Setting<Integer> PASSES =
      key(
          problem,
          "passes",
          new Whole(1, Limits.MAX_PASSES, ""),
          "How often an icpc checker or interactor may have a program run for one case.");
  public static final Setting<Path> INCLUDE =
      key(
          problem,
          "include",
          new FilePath(true),
          "A file or folder that is built with each program.");
  public static final Setting<List<String>> HAND_OUT =
      key(
          problem,
          "hand_out",
          new Items(),
          "Which of checker, interactor and grader contestants get from jury handout. Default: none.");
  public static final Setting<GeneratorCommand> GENERATOR =
      both(
          problem,
          "generator",
          new Option("--generator", "COMMAND", Topic.GENERATOR),
          new Command(),
          "Prints an input, as in 'gen.py {seed} {size}'.");
  public static final Setting<Integer> MIN_SIZE =
      both(
          problem,
          "min_size",
          new Option("--min-size", "N", Topic.GENERATOR),
          new Whole(1, Generator.LARGEST_SIZE, ""),
          "The least {size}. Default: 1.");
  public static final Setting<Integer> MAX_SIZE =
      both(
          problem,
          "max_size",
          new Option("--max-size", "N", Topic.GENERATOR),
          MIN_SIZE.type(),
          "The largest {size}. Default: " + Generator.USUAL_MAX_SIZE + ".");
  public static final Setting<Path> SOLUTION =
      both(
          problem,
          "solution",
          new Option("--solution", "FILE", Topic.SOLUTION),
          new FilePath(true),
          "Gives the answers. Default: the problem's main or first accepted program.");
  public static final Setting<Path> VALIDATOR =
      both(
          problem,
          "validator",
          new Option("--validator", "FILE", Topic.VALIDATOR),
          new FilePath(true),
          "Reads an input, and exits with 0 or 42 if it is legal. Default: the problem's.");

  /** Those whose options would make no sense for several problems at once. */
  public static final List<Setting<?>> OF_ONE_PROBLEM =
      List.of(CHECKER, COMPARE, GENERATOR, SOLUTION, VALIDATOR);

  private Keys() {}

  /** The settings whose options are about these topics. */
  public static List<Setting<?>> optionsFor(Topic... topics) {
    List<Setting<?>> found = new ArrayList<>();
    for (Topic topic : topics) {
      for (Setting<?> setting : options) {
        if (setting.option().topic() == topic) {
          found.add(setting);
        }
      }
    }
    return found;
  }

  private static <T> Setting<T> key(
      List<Setting<?>> map, String key, ValueType<T> type, String help) {
    Setting<T> setting = new Setting<>(key, null, type, help);
    map.add(setting);
    return setting;
  }

  /** An option with no key, or with one in a nested map. */
  private static <T> Setting<T> option(
      @Nullable String nestedKey, Option option, ValueType<T> type, String help) {
    Setting<T> setting = new Setting<>(nestedKey, option, type, help);
    options.add(setting);
    return setting;
  }

  private static <T> Setting<T> both(
      List<Setting<?>> map, String key, Option option, ValueType<T> type, String help) {
    Setting<T> setting = option(key, option, type, help);
    map.add(setting);
    return setting;
  }
}
