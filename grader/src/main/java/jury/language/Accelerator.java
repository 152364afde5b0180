package jury.language;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import jury.sandbox.Execution;
import jury.text.Content;

/**
 * Files that make a language's builds or starts faster, and change nothing else. They are made from
 * Jury's own text alone, and programs can only read them.
 */
public sealed interface Accelerator permits PrecompiledHeader, ClassArchives, GoLibrary {
  static List<Accelerator> all() {
    return List.of(new PrecompiledHeader(), new ClassArchives(), new GoLibrary());
  }

  /**
   * A command that leaves the files in {@link Compilation#OUT}, and the files that it starts with.
   */
  record Preparation(List<String> command, Map<String, Content> files) {}

  /** Whether the language's commands are of the kind that the options are for. */
  boolean fits(Language language);

  boolean helps(Program program);

  Preparation preparation(Toolchain toolchain);

  /** The plain command, changed to use the files in a folder. */
  List<String> compileCommand(List<String> plain, Path folder);

  /** Whether a failed build would fail with the same message without these files. */
  default boolean hadNoPartIn(Execution failure) {
    return false;
  }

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
