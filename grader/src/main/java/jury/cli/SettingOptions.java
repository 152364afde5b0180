package jury.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jury.config.Keys;
import jury.config.Layer;
import jury.config.Setting;
import jury.config.ValueType;
import jury.config.Values;
import jury.contest.Contest;
import jury.contest.ContestOrRounds;
import jury.contest.detect.Formats;
import jury.settings.Settings;
import jury.text.Remedy;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A command's options for settings, made from their declarations. They override a contest file. */
final class SettingOptions {
  static final Path USUAL_FILE = Path.of("jury.yaml");

  @Mixin private final CommandSpec spec = CommandSpec.create();
  private final List<Setting<?>> settings;
  private @Nullable Values values;
  private boolean hasContestFile;
  private boolean hasSeveralProblems;

  SettingOptions(Setting.Topic... topics) {
    this(Keys.optionsFor(topics));
  }

  SettingOptions(List<Setting<?>> settings) {
    this.settings = settings;
    for (Setting<?> setting : settings) {
      OptionSpec.Builder option =
          OptionSpec.builder(setting.optionName())
              .paramLabel(setting.option().label())
              .description(setting.help())
              .type(String.class);
      ValueType<?> type = setting.type();
      if (type instanceof ValueType.Items || type instanceof ValueType.Patterns) {
        option.type(String[].class).description(setting.help() + " May be repeated.");
      } else if (type instanceof ValueType.FilePath
          || type instanceof ValueType.CheckerSource
          || type instanceof ValueType.LanguageEntries) {
        option.type(Path.class);
      } else if (type instanceof ValueType.Choice<?> choice) {
        option.completionCandidates(choice.words());
      }
      spec.addOption(option.build());
    }
  }

  /** The options of these topics, without the one that the command never has a use for. */
  static SettingOptions without(Setting<?> idle, Setting.Topic... topics) {
    List<Setting<?>> offered = new ArrayList<>(Keys.optionsFor(topics));
    offered.remove(idle);
    return new SettingOptions(offered);
  }

  /** The values that the call gives, checked. They are read once, since a file may be a pipe. */
  Values values() {
    if (values == null) {
      values = read();
    }
    return values;
  }

  private Values read() {
    Map<String, Object> given = new LinkedHashMap<>();
    Path here = Path.of("");
    for (OptionSpec option : spec.options()) {
      List<String> words = option.stringValues();
      if (!words.isEmpty()) {
        given.put(option.longestName(), option.isMultiValue() ? words : words.get(0));
        Object value = option.getValue();
        if (value instanceof Path path) {
          here = path.getFileSystem().getPath("");
        }
      }
    }
    if (given.isEmpty()) {
      // So jury check starts without loading the YAML library.
      return Values.NONE;
    }
    Values read = Values.read(new Layer(Settings.ofOptions(given), here, true), settings);
    if (read.has(Keys.CHECKER_PROTOCOL) && !read.has(Keys.CHECKER)) {
      throw new UsageException(
          "--checker-protocol goes with --checker; a package or a contest file states its own");
    }
    if (read.has(Keys.CHECKER) && read.has(Keys.VALIDATOR_ARGS)) {
      throw new UsageException(
          "--validator-args is for comparisons, so it cannot go with --checker");
    }
    return read;
  }

  boolean has(Setting<?> setting) {
    return values().has(setting);
  }

  /** Refuses any of these that is given. The reason completes "--option has no effect". */
  void refuse(String why, Setting<?>... idle) {
    for (Setting<?> setting : idle) {
      if (has(setting)) {
        throw GivenOptions.idle(setting.optionName(), why);
      }
    }
  }

  /** The contest of a contest file, or of one problem's folder or a folder of them. */
  Contest openProblems(Path fileOrCases) {
    return open(null, fileOrCases);
  }

  private Contest open(@Nullable Path submissions, Path fileOrCases) {
    hasContestFile = submissions == null && Contest.isFile(fileOrCases);
    if (!hasContestFile) {
      refuse("without a contest file", Keys.SUBMISSIONS);
    }
    Contest contest =
        hasContestFile
            ? Contest.fromFile(fileOrCases, values())
            : Contest.fromFolders(submissions, fileOrCases, values());
    hasSeveralProblems = contest.problems().size() > 1;
    return contest;
  }

  /** As {@link #openContest}, but the file may list rounds. */
  ContestOrRounds openContestOrRounds(@Nullable Path given, String command) {
    Path path = requireNonNullElse(given, USUAL_FILE);
    if (!Contest.isFile(path) || !Files.exists(path) || has(Keys.CASES)) {
      return openContest(given, command);
    }
    hasContestFile = true;
    ContestOrRounds opened = ContestOrRounds.fromFile(path, values());
    if (!(opened instanceof Contest) && has(Keys.SUBMISSIONS)) {
      opened.close();
      refuse("with rounds, each of which has its own", Keys.SUBMISSIONS);
    }
    hasSeveralProblems = !(opened instanceof Contest contest) || contest.problems().size() > 1;
    return opened;
  }

  /**
   * The contest of a contest file, by default the current folder's, or of submissions and cases.
   */
  Contest openContest(@Nullable Path given, String command) {
    Path path = requireNonNullElse(given, USUAL_FILE);
    Path cases = values().get(Keys.CASES);
    if (cases == null && Formats.isWholeContest(path)) {
      return open(path, path);
    }
    if (Contest.isFile(path) == (cases != null) || (given == null && !Files.exists(path))) {
      throw new UsageException(
          "give either SUBMISSIONS --cases DIR, or a contest file such as jury.yaml; see jury "
              + command
              + " --help");
    }
    return cases == null ? open(null, path) : open(path, cases);
  }

  /**
   * Words a remedy as an option if this call can take that, and has no contest file or overrides it
   * with the option already. Otherwise it is a line of a contest file.
   */
  String word(Remedy remedy) {
    for (Setting<?> setting : settings) {
      if (setting.hasKey()
          && setting.key().equals(remedy.key())
          && (!hasContestFile || has(setting))
          && !(hasSeveralProblems && Keys.OF_ONE_PROBLEM.contains(setting))) {
        return "give " + asOptions(setting, remedy);
      }
    }
    return hasContestFile
        ? remedy.asKey()
        : "make a contest file with jury init, and write in it " + remedy.line();
  }

  private static String asOptions(Setting<?> setting, Remedy remedy) {
    String key = remedy.key();
    Settings line = Settings.parse("", remedy.line());
    if (line.isSection(key)) {
      return "--checker FILE --checker-protocol " + line.section(key).text("protocol");
    }
    List<String> words = line.isList(key) ? line.words(key) : List.of(line.text(key, ""));
    String quote = remedy.value().contains("\"") ? "'" : "";
    return words.stream()
        .map(word -> setting.optionName() + " " + quote + word.replace("'", "'\\''") + quote)
        .collect(joining(" "));
  }
}
