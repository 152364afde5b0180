package jury.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.Progress;
import jury.cli.terminal.Table;
import jury.cli.terminal.Table.Style;
import jury.cli.terminal.Terminal;
import jury.config.Keys;
import jury.contest.Contest;
import jury.language.Language;
import jury.language.Languages;
import jury.language.Machine;
import jury.parallel.OrderedParallel;
import jury.sandbox.NoConfinement;
import jury.storage.CacheDirectory;
import jury.text.FileNames;
import jury.text.Text;
import jury.verdict.JudgeFailure;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = "Say which languages and which confinement work here, and how to get the rest.")
final class DoctorCommand implements Subcommand {
  @Mixin private final SettingOptions settings = new SettingOptions(List.of(Keys.LANGUAGES));
  @Mixin private JobsOption jobs;

  /** How one language fares. The fault is null if it works, or could not be tried. */
  private record Finding(Language language, @Nullable String version, @Nullable String fault) {}

  @Override
  public int run(Terminal terminal) {
    Languages languages = Contest.languagesOf(settings.values());
    try (Machine machine = new RunOptions().settings(terminal, 1).machine()) {
      terminal.say(
          "Java: "
              + Runtime.version()
              + ", on "
              + System.getProperty("os.name")
              + " "
              + System.getProperty("os.arch")
              + ". That is all that saved outputs need.");
      boolean confined = printConfinement(terminal, machine);
      String cache = FileNames.of(CacheDirectory.location(terminal.environment()));
      terminal.say(
          machine.hasCache()
              ? "Cache: " + cache
              : "Cache: none, since "
                  + cache
                  + " cannot be made your own. Grading is slower; to mend it: export XDG_CACHE_HOME=\"$(mktemp -d)\"");
      List<Finding> findings = new ArrayList<>();
      try (Progress progress = new Progress(terminal, "Trying languages", languages.all().size())) {
        OrderedParallel.map(
            languages.all(),
            jobs.count(),
            languages.all().size(),
            language -> examine(machine, language, confined),
            finding -> {
              findings.add(finding);
              progress.step();
            });
      }
      printLanguages(terminal, findings, confined);
      long working =
          confined ? findings.stream().filter(finding -> finding.fault() == null).count() : 0;
      terminal.say("");
      terminal.say(
          working == 0
              ? "Programs cannot be graded here yet."
              : "Programs can be graded here, in "
                  + working
                  + " of "
                  + Text.count(findings.size(), "language")
                  + ".");
      return working == 0 ? ExitCode.REJECTED : ExitCode.DONE;
    }
  }

  /** Returns whether there is any. */
  private static boolean printConfinement(Terminal terminal, Machine machine) {
    try {
      List<String> lines = machine.examineConfinement();
      terminal.say("Confinement: " + lines.get(0));
      lines.stream()
          .skip(1)
          .forEach(why -> terminal.say("  That is enough. It is used because " + why + "."));
      return true;
    } catch (JudgeFailure e) {
      terminal.say(
          "Confinement: none. "
              + (e instanceof NoConfinement none
                  ? "The cause: " + none.explanation()
                  : e.getMessage()));
      return false;
    }
  }

  private static Finding examine(Machine machine, Language language, boolean confined) {
    String version = null;
    try {
      version = machine.version(language);
      String printed = confined ? machine.selfTest(language) : "";
      return new Finding(
          language,
          version,
          printed.isEmpty()
              ? null
              : "the trivial "
                  + language.name()
                  + " program prints \""
                  + printed
                  + "\". If its `hello` does not ask for that, the runtime adds it to every program's output.");
    } catch (JudgeFailure e) {
      return new Finding(language, version, String.valueOf(e.getMessage()));
    }
  }

  private static void printLanguages(Terminal terminal, List<Finding> findings, boolean confined) {
    Table table = new Table();
    table.add(
        Stream.of("Language", "State", "Version, or the command that installs it")
            .map(title -> Table.left(title, Style.HEADING))
            .toList());
    for (Finding finding : findings) {
      table.add(
          List.of(
              Table.left(finding.language().name(), Style.PLAIN),
              stateOf(finding, confined),
              Table.left(
                  requireNonNullElseGet(finding.version(), () -> remedy(finding.language())),
                  Style.PLAIN)));
    }
    terminal.say("");
    table.print(terminal);
    findings.stream()
        .filter(finding -> finding.version() != null && finding.fault() != null)
        .forEach(
            finding -> {
              terminal.say("");
              terminal.sayLines(requireNonNull(finding.fault()));
              terminal.say("To mend it, try: " + remedy(finding.language()));
            });
  }

  private static Table.Cell stateOf(Finding finding, boolean confined) {
    if (finding.version() == null) {
      return Table.left("missing", Style.BAD);
    }
    if (finding.fault() != null) {
      return Table.left("broken", Style.ALARM);
    }
    return confined ? Table.left("works", Style.GOOD) : Table.left("not tried", Style.MIXED);
  }

  private static String remedy(Language language) {
    return language.packages().isEmpty()
        ? "put " + language.tool() + " on the PATH"
        : "sudo apt install " + String.join(" ", language.packages());
  }
}
