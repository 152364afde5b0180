package jury.format.icpc;

import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.format.UnsupportedProblemException;
import jury.settings.Settings;
import jury.text.UsageException;

/** Sorts a package's YAML keys into those that are read, harmless ones, and errors. */
final class Keys {
  /** Keys that describe a problem, in any version. */
  private static final Set<String> DESCRIPTIVE =
      Set.of(
          "name",
          "uuid",
          "version",
          "author",
          "credits",
          "source",
          "source_url",
          "license",
          "rights_owner",
          "embargo_until",
          "keywords",
          "description",
          "hint",
          "full_feedback",
          "input_visualizer_args",
          "output_visualizer_args",
          "answer_validator_args",
          "authors",
          "model_solution");

  /** Parts of the keys that decide verdicts, so that a misspelt or misplaced one is caught too. */
  private static final Pattern DECISIVE =
      Pattern.compile(
          "(?i)lim|time|mem|output|input|valid|check|flag|arg|float|toler|sensitiv|scor|grad|aggreg|point|weight|range|"
              + "reject|accept|requir|permit|typ|interact|pass|lang|entry|const|format|writ|static|message");

  private Keys() {}

  /** Refuses an unknown key that could change a verdict, and warns of any other. */
  static void check(Settings settings, Set<String> read, Consumer<String> warnings) {
    for (String key : settings.keys()) {
      if (read.contains(key) || DESCRIPTIVE.contains(key)) {
        continue;
      }
      Stream<String> inner =
          settings.isSection(key) ? settings.section(key).keys().stream() : Stream.empty();
      if (Stream.concat(Stream.of(key), inner).anyMatch(DECISIVE.asPredicate())) {
        throw settings.fault(
            key,
            "is not a key that this version of the format has here, and it could change verdicts; those read are "
                + String.join(", ", new TreeSet<>(read)));
      }
      warnings.accept(settings.about(key, "is an unknown key, and is ignored"));
    }
  }

  /** The refusal of a feature, by its name. */
  static UsageException unsupported(Settings settings, String key, String feature) {
    return new UnsupportedProblemException(
        settings.about(key, "asks for " + feature + ", which Jury does not support"));
  }
}
