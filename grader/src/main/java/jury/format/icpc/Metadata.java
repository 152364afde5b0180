package jury.format.icpc;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import jury.format.ReadOptions;
import jury.problem.Interaction;
import jury.problem.LanguageRules;
import jury.problem.Limits;
import jury.problem.ProgramRules;
import jury.problem.Sources;
import jury.problem.TimeLimitPolicy;
import jury.settings.Settings;

/** A package's {@code problem.yaml}. What Jury cannot judge is refused here, by name. */
final class Metadata {
  private static final Set<String> COMMON_KEYS = Set.of("problem_format_version", "type", "limits");
  private static final Set<String> LEGACY_KEYS =
      Set.of("validation", "validator_flags", "grading", "scoring");
  private static final Set<String> MODERN_KEYS =
      Set.of("languages", "allow_file_writing", "constants");
  private static final Set<String> LIMITS =
      Set.of(
          "time_limit",
          "time_multiplier",
          "time_safety_margin",
          "time_multipliers",
          "time_resolution",
          "memory",
          "output",
          "code",
          "compilation_time",
          "compilation_memory",
          "validation_time",
          "validation_memory",
          "validation_output",
          "validation_passes");
  private static final int USUAL_MEMORY_MIB = 2048;

  private final Settings yaml;
  private final Settings limits;
  private final Version version;

  Metadata(Settings yaml, Consumer<String> warnings) {
    this.yaml = yaml;
    this.limits = yaml.section("limits");
    this.version =
        switch (yaml.text("problem_format_version", "legacy")) {
          case "legacy", "legacy-icpc" -> Version.LEGACY;
          case "2023-07-draft", "2023-07" -> Version.DRAFT;
          case "2025-09" -> Version.MODERN;
          default ->
              throw yaml.fault(
                  "problem_format_version", "must be legacy, 2023-07-draft or 2025-09");
        };
    refuseUnsupported();
    Set<String> read = new HashSet<>(COMMON_KEYS);
    read.addAll(version == Version.MODERN ? Set.of() : LEGACY_KEYS);
    read.addAll(version == Version.LEGACY ? Set.of() : MODERN_KEYS);
    Keys.check(yaml, read, warnings);
    limits.allowOnly(LIMITS);
    limits.section("time_multipliers").allowOnly(Set.of("ac_to_time_limit", "time_limit_to_tle"));
  }

  private void refuseUnsupported() {
    for (String key : List.of("type", "validation")) {
      Set<String> known =
          key.equals("type")
              ? Set.of("pass-fail", "scoring", "interactive", "multi-pass", "submit-answer")
              : Set.of("default", "custom", "score", "interactive", "multi-pass");
      for (String word : yaml.words(key)) {
        if (!known.contains(word)) {
          throw yaml.fault(key, "has the unknown value \"" + word + "\"");
        }
      }
    }
    if (scoring() && yaml.words("type").contains("pass-fail")) {
      throw yaml.fault("type", "cannot be both pass-fail and scoring");
    }
    if (takesOutputs() && !(interaction() instanceof Interaction.Batch)) {
      throw yaml.fault("type", "cannot be both submit-answer and interactive or multi-pass");
    }
    for (String key : List.of("grading", "scoring")) {
      yaml.section(key).allowOnly(Set.of("objective", "show_test_data_groups"));
      if (!yaml.section(key).text("objective", "max").equals("max")) {
        throw Keys.unsupported(yaml.section(key), "objective", "a score to be minimized");
      }
    }
    if (limits.number("compilation_time", 1, 1, 1e9) > 60
        || limits.number("compilation_memory", 1, 1, 1e9) > USUAL_MEMORY_MIB) {
      throw Keys.unsupported(yaml, "limits", "more than 60 s or 2048 MiB to compile");
    }
  }

  Version version() {
    return version;
  }

  boolean scoring() {
    return yaml.words("type").contains("scoring");
  }

  boolean takesOutputs() {
    return yaml.words("type").contains("submit-answer");
  }

  Interaction interaction() {
    Predicate<String> is = kind -> yaml.words("type").contains(kind) || validationHas(kind);
    int passes =
        is.test("multi-pass")
            ? limits.wholeNumber("validation_passes", 2, 2, Limits.MAX_PASSES, "")
            : 1;
    return is.test("interactive")
        ? new Interaction.Interactive(null, false, passes)
        : Interaction.Batch.STREAMS.withPasses(passes);
  }

  /** Whether the legacy key {@code validation} has a word. */
  boolean validationHas(String word) {
    return yaml.words("validation").contains(word);
  }

  List<String> validatorFlags() {
    return yaml.words("validator_flags");
  }

  String title(String absent) {
    if (!yaml.isSection("name")) {
      return yaml.text("name", absent);
    }
    Settings names = yaml.section("name");
    return names.text(
        names.has("en") ? "en" : names.keys().stream().findFirst().orElse("en"), absent);
  }

  /** The limits of a submission. A time of 1 s stands in for one that is to be derived. */
  Limits limits() {
    return limits("time_limit", 1, "memory", USUAL_MEMORY_MIB, "output");
  }

  Limits validatorLimits() {
    return limits(
        "validation_time", 60, "validation_memory", USUAL_MEMORY_MIB, "validation_output");
  }

  private Limits limits(String time, double seconds, String memory, int mebibytes, String output) {
    return new Limits(
        Math.round(1000 * limits.number(time, seconds, 0.001, Limits.MAX_SECONDS)),
        limits.wholeNumber(memory, mebibytes, 1, Limits.MAX_MEMORY_MIB, "MiB"),
        limits.wholeNumber(output, Limits.DEFAULT.outputMiB(), 1, Limits.MAX_OUTPUT_MIB, "MiB"));
  }

  boolean givesOutputLimit() {
    return limits.has("output");
  }

  boolean givesTimeLimit() {
    return limits.has("time_limit");
  }

  TimeLimitPolicy timing() {
    Settings multipliers = limits.section("time_multipliers");
    boolean legacy = version == Version.LEGACY;
    return new TimeLimitPolicy(
        !givesTimeLimit(),
        multipliers.number(
            "ac_to_time_limit", limits.number("time_multiplier", legacy ? 5 : 2, 1, 1000), 1, 1000),
        limits.number("time_resolution", 1, 0.001, Limits.MAX_SECONDS),
        multipliers.number(
            "time_limit_to_tle",
            limits.number("time_safety_margin", legacy ? 2 : 1.5, 1, 1000),
            1,
            1000));
  }

  /**
   * In 2025-09 an included main.py is an ordinary module. The format leaves macros to each contest,
   * so the usual ones hold.
   */
  ProgramRules programRules(Map<String, SortedMap<String, byte[]>> included, ReadOptions options) {
    return new ProgramRules(
        PackageLanguages.allowed(yaml, options),
        1024 * limits.wholeNumber("code", Sources.MAX_BYTES >> 10, 1, 1 << 20, "KiB"),
        included,
        version == Version.MODERN ? Set.of("__main__") : Set.of("__main__", "main"),
        version == Version.MODERN,
        LanguageRules.USUAL,
        PackageLanguages.libraries(yaml),
        Map.of());
  }

  /** Each constant under its name, and under {@code name.variant} for each of its variants. */
  Map<String, String> constants() {
    Settings constants = yaml.section("constants");
    Map<String, String> values = new HashMap<>();
    for (String name : constants.keys()) {
      Settings variants = constants.isSection(name) ? constants.section(name) : Settings.empty();
      variants
          .keys()
          .forEach(variant -> values.put(name + "." + variant, variants.text(variant, "")));
      String value =
          constants.isSection(name) ? variants.text("value", "") : constants.text(name, "");
      values.put(name, value);
      values.put(name + ".value", value);
    }
    return values;
  }
}
