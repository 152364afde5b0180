package jury.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.config.Keys;
import jury.config.Setting;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;

/**
 * Below the command line, a refusal offers a setting as a remedy, and names no option that is not
 * there.
 */
class OptionNamesTest {
  private static final Path SOURCES = Workspace.PROJECT.resolve("grader/src/main/java/jury");

  /** After a word, so that the arguments of other programs do not count. */
  private static final Pattern OPTION = Pattern.compile("(?<=[a-z] )--[a-z][a-z-]*");

  private final Set<String> options = new HashSet<>();

  OptionNamesTest() {
    new Jury(Main.terminal())
        .parser()
        .getSubcommands()
        .values()
        .forEach(command -> options.addAll(command.getCommandSpec().optionsMap().keySet()));
  }

  @Test
  void messagesNameOnlyRealOptions() throws IOException {
    assertThat(namedBelowTheCommands()).contains("--problem", "--out").isSubsetOf(options);
  }

  /** The exceptions stand in remarks and in the judge's failures, whose commands all take them. */
  @Test
  void onlyTheCommandsChooseBetweenAnOptionAndItsKey() throws IOException {
    Set<String> named = namedBelowTheCommands();
    assertThat(Keys.optionsFor(Setting.Topic.values()))
        .filteredOn(setting -> setting.hasKey() && named.contains(setting.optionName()))
        .isSubsetOf(Keys.LANGUAGES, Keys.MAX_SIZE);
  }

  private static Set<String> namedBelowTheCommands() throws IOException {
    Set<String> named = new HashSet<>();
    try (Stream<Path> files = Files.walk(SOURCES)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (!file.startsWith(SOURCES.resolve("cli"))) {
          String code = Files.readString(file).replaceAll("(?m)^\\s*(/\\*|\\*|//).*", "");
          OPTION.matcher(code).results().map(MatchResult::group).forEach(named::add);
        }
      }
    }
    return named;
  }
}
