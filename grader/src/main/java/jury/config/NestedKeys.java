package jury.config;

import java.nio.file.Path;
import java.util.List;
import jury.config.ValueType.Choice;
import jury.config.ValueType.Decimal;
import jury.config.ValueType.FilePath;
import jury.config.ValueType.Flag;
import jury.config.ValueType.Items;
import jury.config.ValueType.Line;
import jury.config.ValueType.Whole;
import jury.problem.Checker.Protocol;
import jury.problem.LanguageRules;
import jury.problem.Limits;

/** The keys of the maps that stand under one of {@link Keys}. */
public final class NestedKeys {
  private static final Line LINE = new Line();
  private static final Items WORDS = new Items();
  private static final Decimal ANY_POINTS = new Decimal(-Limits.MAX_POINTS, Limits.MAX_POINTS, "");

  public static final Setting<String> INPUT = key("input", LINE, "A file's name, or stdin.");
  public static final Setting<String> OUTPUT = key("output", LINE, "A file's name, or stdout.");
  public static final List<Setting<?>> OF_IO = List.of(INPUT, OUTPUT);

  public static final Setting<Path> SOURCE = key("source", new FilePath(true), "");
  public static final Setting<Protocol> PROTOCOL =
      key("protocol", new Choice<>(Protocol.OF_INTERACTORS), "");
  public static final Setting<String> PIPES =
      key("pipes", new Choice<>(List.of("stdio", "named")), "");
  public static final List<Setting<?>> OF_INTERACTOR = List.of(SOURCE, PROTOCOL, PIPES);

  public static final List<Setting<?>> OF_SUBTASK =
      List.of(
          key("points", new Decimal(0, Limits.MAX_POINTS, ""), ""),
          key("cases", WORDS, "Names, folders, ranges such as 1-5, and patterns such as \"big*\"."),
          key(
              "scoring",
              new Choice<>(List.of("all", "sum", "min")),
              "Default: all, for all its points or none."),
          key("requires", WORDS, "Earlier subtasks that must have full marks."));

  public static final List<Setting<?>> OF_ADJUSTMENT =
      List.of(
          key("contestant", LINE, ""),
          key("problem", LINE, ""),
          key("score", ANY_POINTS, "In place of the problem's judged score."),
          key(
              "add",
              ANY_POINTS,
              "Points to add to the problem or the total; negative for a penalty."),
          key("disqualified", new Flag(), ""),
          key("deadline", LINE, "The contestant's own, for the problem or for all."),
          key(
              "use",
              LINE,
              "The file or folder to grade for the problem, as a path in the submissions."),
          key("why", LINE, ""));

  public static final List<Setting<?>> OF_AWARD =
      List.of(
          key("top", LINE, "The worst rank that earns it, such as 3, or a share such as 8%."),
          key("score", LINE, "The least total that earns it."));

  public static final List<Setting<?>> OF_LANGUAGE =
      List.of(
          key("name", LINE, ""),
          key("extensions", WORDS, ""),
          key("headers", WORDS, ""),
          key("tool_extension", LINE, "The extension that sources are built under."),
          key("tool", LINE, "A name on the PATH, or a path."),
          key("locate", WORDS, ""),
          key("version", WORDS, ""),
          key("compile", WORDS, ""),
          key("run", WORDS, ""),
          key("main", LINE, ""),
          key("uses", LINE, ""),
          key("comments", WORDS, ""),
          key("uncaught_error", LINE, ""),
          key("prepare", WORDS, ""),
          key("out_of_memory", LINE, ""),
          key("memory_overhead", new Whole(0, Limits.MAX_MEMORY_MIB, "MiB"), ""),
          key("mounts", WORDS, ""),
          key("hello", LINE, ""),
          key("packages", WORDS, "The Debian packages that jury doctor names for it."),
          key("helpers", WORDS, ""),
          key("environment", WORDS, ""),
          key("standard", WORDS, "Such as 17; of a list, the first that the program is valid in."),
          key("macros", WORDS, "The names to define, in place of each problem's own."),
          key(
              "fork_server",
              new Flag(),
              "Whether the interpreter is started once, and copied for each case."),
          key(
              "time_factor",
              new Decimal(LanguageRules.LEAST_TIME_FACTOR, LanguageRules.GREATEST_TIME_FACTOR, ""),
              "Multiplies every time limit."),
          key(
              "shortcut",
              new Choice<>(List.of("precompiled-header", "class-archives", "go-library")),
              ""));

  private NestedKeys() {}

  private static <T> Setting<T> key(String key, ValueType<T> type, String help) {
    return new Setting<>(key, null, type, help);
  }
}
