package jury.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.config.CommandOptions;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;

/** Below the command line, a message gets an option's spelling from its declaration. */
class OptionNamesTest {
  private static final Path SOURCES = Workspace.PROJECT.resolve("grader/src/main/java/jury");
  private static final Pattern OPTION = Pattern.compile("(?<![\\w-])--[a-z][a-z-]*");

  private final Set<String> options = new HashSet<>();

  OptionNamesTest() {
    new Jury(Main.terminal())
        .parser()
        .getSubcommands()
        .values()
        .forEach(command -> options.addAll(command.getCommandSpec().optionsMap().keySet()));
  }

  @Test
  void everyDeclaredNameIsACommandsOption() throws IllegalAccessException {
    for (Field field : CommandOptions.class.getFields()) {
      assertThat(options).contains((String) field.get(null));
    }
  }

  @Test
  void onlyTheDeclarationsAndTheCommandsSpellOptions() throws IOException {
    List<String> spelled = new ArrayList<>();
    try (Stream<Path> files = Files.walk(SOURCES)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (!file.startsWith(SOURCES.resolve("cli"))
            && !file.startsWith(SOURCES.resolve("config"))) {
          String code = Files.readString(file).replaceAll("(?m)^\\s*(/\\*|\\*|//).*", "");
          OPTION
              .matcher(code)
              .results()
              .map(MatchResult::group)
              .filter(options::contains)
              .forEach(option -> spelled.add(SOURCES.relativize(file) + ": " + option));
        }
      }
    }
    assertThat(spelled).isEmpty();
  }
}
