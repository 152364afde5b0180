package jury.language;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import jury.text.Content;

/**
 * Files that make a language's builds or starts faster, and change nothing else. They are made from
 * Jury's own text alone, and programs can only read them.
 */
public sealed interface Shortcut permits PrecompiledHeader, ClassArchives {
  static List<Shortcut> all() {
    return List.of(new PrecompiledHeader(), new ClassArchives());
  }

  /**
   * A command that leaves the files in {@link Compilation#OUT}, and the files that it starts with.
   */
  record Recipe(List<String> command, Map<String, Content> files) {}

  /** Whether the language's commands are of the kind that the options are for. */
  boolean fits(Language language);

  boolean helps(Program program);

  Recipe recipe(Toolchain toolchain);

  List<String> compileOptions(Path folder);

  default boolean helpsRuns() {
    return false;
  }

  default List<String> runOptions(Path folder) {
    return List.of();
  }

  /** A command with options put before its own. */
  static List<String> withOptions(List<String> command, List<String> options) {
    List<String> longer = new ArrayList<>(command);
    longer.addAll(1, options);
    return longer;
  }
}
