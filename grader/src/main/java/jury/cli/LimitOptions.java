package jury.cli;

import java.nio.file.Path;
import java.util.List;
import jury.contest.rules.ProblemOverrides;
import jury.language.Languages;
import jury.problem.Limits;
import jury.problem.SubmissionKind;
import jury.settings.Settings;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what programs may use, and which languages there are. */
final class LimitOptions {
  static final String LANGUAGES = "A YAML file that adds languages or changes their flags.";

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "CPU time for each case. Default: the problem's, or 1.")
  private @Nullable Double seconds;

  @Option(
      names = "--memory-limit",
      paramLabel = "MIB",
      description = "Default: the problem's, or 256.")
  private @Nullable Integer memory;

  @Option(
      names = "--output-limit",
      paramLabel = "MIB",
      description = "Default: the problem's, or 8, or twice the largest answer if that is more.")
  private @Nullable Integer output;

  @Option(names = "--languages", paramLabel = "FILE", description = LANGUAGES)
  private @Nullable Path languages;

  ProblemOverrides overrides(@Nullable SubmissionKind takes) {
    if (seconds != null && !(seconds >= 0.001 && seconds <= Limits.MAX_SECONDS)) {
      throw new UsageException(
          "--time-limit is in seconds, and must be from 0.001 to "
              + Text.number(Limits.MAX_SECONDS));
    }
    requireMebibytes("--memory-limit", memory, Limits.MAX_MEMORY_MIB);
    requireMebibytes("--output-limit", output, Limits.MAX_OUTPUT_MIB);
    return ProblemOverrides.of(
        takes, seconds == null ? null : Math.round(1000 * seconds), memory, output);
  }

  /** Other limits, with the output limit that is given, if any. */
  Limits withOutputLimit(Limits usual) {
    requireMebibytes("--output-limit", output, Limits.MAX_OUTPUT_MIB);
    return output == null ? usual : usual.withOutput(output);
  }

  List<Languages.Changes> languageChanges() {
    return changesIn(languages);
  }

  static List<Languages.Changes> changesIn(@Nullable Path languages) {
    return languages == null
        ? List.of()
        : List.of(new Languages.Changes(Settings.read(languages), Path.of("")));
  }

  private static void requireMebibytes(String option, @Nullable Integer amount, int max) {
    if (amount != null && (amount < 1 || amount > max)) {
      throw new UsageException(option + " is in MiB, and must be from 1 to " + max);
    }
  }
}
