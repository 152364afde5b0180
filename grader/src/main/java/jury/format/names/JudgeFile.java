package jury.format.names;

import java.nio.file.Path;
import java.util.stream.Stream;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/** What a source in a plain folder may be for, by its name. */
public enum JudgeFile {
  CHECKER("check|checker|chk|spj|scorer|output_validator"),
  INTERACTOR("interactor|manager"),
  GRADER("grader|stub");

  private final String words;

  JudgeFile(String words) {
    this.words = words;
  }

  public static @Nullable JudgeFile of(Path file) {
    String name = FileNames.fold(FileNames.last(file));
    return name.matches(".+\\.(c|cc|cpp|cxx|pas|py|java)")
        ? Stream.of(values())
            .filter(kind -> FileNames.stem(name).matches("(.+[-_])?(" + kind.words + ")"))
            .findFirst()
            .orElse(null)
        : null;
  }
}
