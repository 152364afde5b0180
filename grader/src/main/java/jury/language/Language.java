package jury.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import jury.config.NestedKeys;
import jury.config.Setting;
import jury.problem.LanguageRules;
import jury.problem.Limits;
import jury.sandbox.Execution;
import jury.settings.Settings;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the language table. Commands are lists of words with placeholders in braces.
 *
 * @param packages those of Debian and Ubuntu that install it
 * @param helpers further tools that it calls
 * @param standards those that a program may be in, the usual one first
 * @param environment variables, each as {@code NAME=value}
 * @param macros null, as the time factor is, where each problem decides
 */
public record Language(
    String id,
    String name,
    List<String> extensions,
    @Nullable String fixedToolExtension,
    List<String> headers,
    String tool,
    List<String> packages,
    List<String> locate,
    List<String> version,
    List<String> compile,
    List<String> run,
    @Nullable Pattern main,
    @Nullable String uses,
    List<String> comments,
    @Nullable String uncaughtError,
    List<String> prepare,
    @Nullable Pattern outOfMemory,
    int memoryOverheadMiB,
    List<String> mounts,
    @Nullable String hello,
    List<String> helpers,
    List<String> standards,
    List<String> environment,
    @Nullable List<String> macros,
    @Nullable Double timeFactor,
    boolean forkServer,
    @Nullable Accelerator namedAccelerator) {
  /** Paths in the entry are taken as relative to the folder. */
  static Language read(String id, Settings entry, Path folder) {
    entry.allowOnly(Setting.keysOf(NestedKeys.OF_LANGUAGE));
    for (String key : List.of("extensions", "tool", "run")) {
      if (entry.words(key).isEmpty()) {
        throw entry.fault(key, "is missing from the language " + id);
      }
    }
    if (!SourceRepairs.NAMES.containsAll(entry.words("prepare"))) {
      throw entry.fault("prepare", "may hold only " + String.join(", ", SourceRepairs.NAMES));
    }
    if (!entry.words("environment").stream().allMatch(word -> word.matches("\\w+=.*"))) {
      throw entry.fault("environment", "must hold words such as NAME=value");
    }
    if (!entry.words("comments").stream().allMatch(each -> each.matches("\\S+( \\S+)?"))) {
      throw entry.fault("comments", "must each be OPEN or OPEN CLOSE, as in [\"//\", \"/* */\"]");
    }
    pattern(entry, "uses");
    List<String> version = entry.words("version");
    String tool = entry.text("tool", "");
    return new Language(
        id,
        entry.text("name", id),
        extensions(entry, "extensions"),
        entry.text("tool_extension"),
        extensions(entry, "headers").stream().map(FileNames::fold).toList(),
        tool.contains("/") ? folder.resolve(tool).toString() : tool,
        entry.words("packages"),
        entry.words("locate"),
        version.isEmpty() ? List.of("{tool}", "--version") : version,
        entry.words("compile"),
        entry.words("run"),
        pattern(entry, "main"),
        entry.text("uses"),
        entry.has("comments") ? entry.words("comments") : SourceText.C_COMMENTS,
        entry.text("uncaught_error"),
        entry.words("prepare"),
        pattern(entry, "out_of_memory"),
        entry.wholeNumber("memory_overhead", 0, 0, Limits.MAX_MEMORY_MIB, "MiB"),
        entry.words("mounts").stream()
            .map(mount -> mount.startsWith("{bin}") ? mount : folder.resolve(mount).toString())
            .toList(),
        entry.text("hello"),
        entry.words("helpers"),
        standards(entry),
        entry.words("environment"),
        macros(entry),
        entry.has("time_factor")
            ? entry.number(
                "time_factor",
                1,
                LanguageRules.LEAST_TIME_FACTOR,
                LanguageRules.GREATEST_TIME_FACTOR)
            : null,
        Boolean.TRUE.equals(entry.flag("fork_server")),
        entry.choice("shortcut", Accelerator.all()));
  }

  /** A problem's rules for this language, with what the organizer states in their place. */
  LanguageRules overriding(LanguageRules problems) {
    return problems
        .withMacros(requireNonNullElse(macros, problems.macros()))
        .withTimeFactor(requireNonNullElse(timeFactor, problems.timeFactor()));
  }

  /**
   * Whether a run's standard error tells of a crash. That of a thread may leave the exit code at 0.
   */
  public boolean reportsUncaughtError(Execution run) {
    return uncaughtError != null && new String(run.stderr(), UTF_8).contains(uncaughtError);
  }

  /** A program of one file. */
  Program programOf(String source) {
    return Program.of(this, "Main." + extensions.get(0), source.getBytes(UTF_8));
  }

  /** A program that only starts and ends: an empty script, or else the trivial program, if any. */
  public @Nullable Program emptyProgram() {
    if (main == null && !compilesToFiles()) {
      return programOf("");
    }
    return hello == null ? null : programOf(hello);
  }

  /** The extension that a source is built under: by default its own, as the table spells it. */
  String toolExtension(String source) {
    if (fixedToolExtension != null) {
      return fixedToolExtension;
    }
    String own = FileNames.extension(source);
    return extensions.contains(own) ? own : FileNames.fold(own);
  }

  /** Whether some code includes or imports the file of that name. */
  boolean refersTo(String code, String fileName) {
    return uses != null
        && Pattern.compile(
                uses.replace("{stem}", Pattern.quote(FileNames.stem(fileName)))
                    .replace("{file}", Pattern.quote(fileName)))
            .matcher(code)
            .find();
  }

  /** The processor that programs are adapted to; empty if they are left as they are. */
  Optional<CpuArchitecture> processor() {
    return prepare.contains("other-processor") ? CpuArchitecture.ofThisMachine() : Optional.empty();
  }

  /**
   * The accelerator that the key shortcut names. Null if there is none, or it does not fit the
   * language's commands.
   */
  @Nullable Accelerator accelerator() {
    return namedAccelerator != null && namedAccelerator.fits(this) ? namedAccelerator : null;
  }

  private static @Nullable List<String> macros(Settings entry) {
    if (!entry.has("macros")) {
      return null;
    }
    if (Stream.of("compile", "run")
        .flatMap(key -> entry.words(key).stream())
        .noneMatch(word -> word.contains("{macro}"))) {
      throw entry.fault("macros", "has no effect, since neither compile nor run has {macro}");
    }
    if (!entry.words("macros").stream().allMatch(name -> name.matches("[A-Za-z_]\\w*"))) {
      throw entry.fault("macros", "must hold names such as ONLINE_JUDGE");
    }
    return entry.words("macros");
  }

  /**
   * Refuses the keys of a change to this language that its commands leave without effect. Keys
   * inherited from an earlier entry are not checked.
   */
  void requireEffect(Settings change) {
    if (!change.words("standard").isEmpty() && standards.isEmpty()) {
      throw change.fault("standard", "has no effect, since compile has no {standard}");
    }
    if (change.has("shortcut") && accelerator() == null) {
      throw change.fault("shortcut", "has no effect on this language's commands; remove it");
    }
  }

  /** The extensions under a key, each of which may be written with its dot. */
  private static List<String> extensions(Settings entry, String key) {
    List<String> extensions =
        entry.words(key).stream().map(each -> each.replaceFirst("^\\.", "")).toList();
    for (String extension : extensions) {
      if (!extension.matches("[^.,/*\\s]+")) {
        throw entry.fault(
            key, "has \"" + extension + "\", which is no extension; write them as in [pl, pm]");
      }
    }
    return extensions;
  }

  /** The standards to try; none if the compile command has no place for one. */
  private static List<String> standards(Settings entry) {
    boolean asked = entry.words("compile").stream().anyMatch(word -> word.contains("{standard}"));
    List<String> standards =
        entry.words("standard").stream()
            .map(each -> each.replaceFirst("(?i)^(c|gnu)(\\+\\+)?", ""))
            .toList();
    if (asked
        && (standards.isEmpty() || !standards.stream().allMatch(each -> each.matches("\\d\\w+")))) {
      throw entry.fault("standard", "must be a number such as 17");
    }
    return asked ? standards : List.of();
  }

  /** Whether compiling makes files. If not, it is only a check, and the sources are what runs. */
  boolean compilesToFiles() {
    return compile.stream().anyMatch(word -> word.contains("{out}"));
  }

  /** Whether the compiler is given every file, and not only the one that the program starts in. */
  boolean linksSources() {
    return compile.contains("{sources}");
  }

  private static @Nullable Pattern pattern(Settings entry, String key) {
    String regex = entry.text(key);
    try {
      return regex == null
          ? null
          : Pattern.compile(regex.replace("{stem}", "x").replace("{file}", "x"));
    } catch (PatternSyntaxException e) {
      throw entry.fault(key, "is not a regular expression: " + e.getDescription());
    }
  }
}
