package jury.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jury.contest.Contest;
import jury.contest.ContestOptions;
import jury.contest.detect.Formats;
import jury.contest.roster.RosterSettings;
import jury.contest.rules.SetterPrograms;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How a command is given a whole contest: as a contest file, or as submissions and their cases. */
final class ContestArguments {
  static final Path USUAL_FILE = Path.of("jury.yaml");

  @Option(
      names = "--cases",
      paramLabel = "DIR",
      description = "A problem's folder, or a folder of them.")
  private @Nullable Path cases;

  @Option(
      names = "--layout",
      paramLabel = "PATTERN",
      description =
          "The path to one contestant's files, such as '{room}/{contestant}', moodle or canvas. Default: the one that fits.")
  private List<String> layout = new ArrayList<>();

  @Option(
      names = "--roster",
      paramLabel = "FILE.csv",
      description = "Those who are meant to take part, with an id or a name column.")
  private @Nullable Path roster;

  @Option(
      names = "--public-column",
      paramLabel = "NAME",
      description = "A column of the roster or the layout that may be published; may be repeated.")
  private List<String> publicColumns = new ArrayList<>();

  @Mixin private ProblemOptions problems;

  ProblemOptions problems() {
    return problems;
  }

  boolean hasCases() {
    return cases != null;
  }

  /** For a contest that turns out to have no submissions. */
  void refuseThoseForHandIns() {
    String why = "without hand-ins";
    if (roster != null || !layout.isEmpty()) {
      throw GivenOptions.idle(roster != null ? "--roster" : "--layout", why);
    }
    if (problems.takes() != null) {
      throw GivenOptions.idle("--only", why);
    }
  }

  /** With no path, the contest file is that of the current folder. */
  Contest open(@Nullable Path given, String command, SetterPrograms setterFiles) {
    Path path = requireNonNullElse(given, USUAL_FILE);
    ContestOptions options =
        problems.options(
            layout, new RosterSettings(roster, UTF_8, List.of(), publicColumns), setterFiles);
    if (cases == null && Formats.isWholeContest(path)) {
      return Contest.fromFolders(path, path, options);
    }
    boolean file = Contest.isFile(path);
    if (file == (cases != null) || (given == null && !Files.exists(path))) {
      throw new UsageException(
          "give either SUBMISSIONS --cases DIR, or a contest file such as jury.yaml; see jury "
              + command
              + " --help");
    }
    return cases == null
        ? Contest.fromFile(path, options)
        : Contest.fromFolders(path, cases, options);
  }
}
