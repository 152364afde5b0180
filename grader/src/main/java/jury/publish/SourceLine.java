package jury.publish;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.result.ProblemResult.ProgramRecord;
import jury.result.SourceRecord;
import jury.result.WarningRecord;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * A place in a contestant's own files.
 *
 * @param path within the submissions
 * @param line from 1; null for the whole file
 */
record SourceLine(String path, @Nullable Integer line) {
  /**
   * The line that the compiler refused, or else that in which a run failed, or else that of the
   * first warning, or else the main file. Null if the program's path is withheld.
   */
  static @Nullable SourceLine blamedIn(ProgramRecord program, @Nullable String stderr) {
    if (program.path() == null) {
      return null;
    }
    String main = program.path();
    List<String> compiler = requireNonNullElse(program.compilerMessage(), "").lines().toList();
    List<String> errorsFirst = new ArrayList<>(compiler);
    errorsFirst.sort(
        Comparator.comparing(line -> !line.toLowerCase(Locale.ROOT).contains(" error")));
    List<SourceLine> named = mentions(errorsFirst, main, program);
    if (!named.isEmpty()) {
      return named.get(0);
    }
    String trace = requireNonNullElse(stderr, "");
    named = mentions(trace.lines().toList(), main, program);
    if (!named.isEmpty()) {
      // Python lists the innermost call last, and the others list it first.
      return named.get(trace.contains("\", line ") ? named.size() - 1 : 0);
    }
    List<WarningRecord> warnings = requireNonNullElse(program.warnings(), List.of());
    if (!warnings.isEmpty()) {
      return at(warnings.get(0).file(), warnings.get(0).line(), main, program);
    }
    return new SourceLine(main, null);
  }

  /** Finds {@code a.c:3}, {@code "a.py", line 3} and {@code a.pas(3,1)}, in the order of lines. */
  private static List<SourceLine> mentions(List<String> lines, String main, ProgramRecord program) {
    List<SourceRecord> sources = requireNonNullElse(program.sources(), List.of());
    List<Pattern> patterns = sources.stream().map(each -> patternOf(each, program)).toList();
    List<SourceLine> found = new ArrayList<>();
    for (String line : lines) {
      for (int index = 0; index < sources.size(); index++) {
        Matcher mention = patterns.get(index).matcher(line);
        if (mention.find()) {
          int number = Integer.parseInt(mention.group(1));
          found.add(at(sources.get(index).name(), number, main, program));
        }
      }
    }
    return found;
  }

  /**
   * Java's traces leave out a file's folder, and Go and Node name the one that it was built in. In
   * other languages, a file of the same name in another folder is a library's.
   */
  private static Pattern patternOf(SourceRecord source, ProgramRecord program) {
    String called = requireNonNullElse(source.builtAs(), source.name());
    boolean absolute = List.of("go", "javascript").contains(program.language());
    return Pattern.compile(
        "(?<![^\\s\"(%s])(?:\\./)?(?:%s|%s)(?::|\"?, line |\\()([1-9]\\d{0,6})(?!\\d)"
            .formatted(
                absolute ? "/" : "",
                Pattern.quote(called),
                Pattern.quote(FileNames.fileName(called))));
  }

  /** The main file may have been given another name than its own, but no other file has. */
  private static SourceLine at(String name, int line, String main, ProgramRecord program) {
    List<SourceRecord> sources = requireNonNullElse(program.sources(), List.of());
    if (sources.isEmpty() || sources.get(0).name().equals(name)) {
      return new SourceLine(main, line);
    }
    String folder = FileNames.folder(main);
    String within = FileNames.folder(sources.get(0).name());
    if (!folder.endsWith(within)) {
      return new SourceLine(main, null);
    }
    return new SourceLine(folder.substring(0, folder.length() - within.length()) + name, line);
  }

  @Override
  public String toString() {
    return line == null ? path : path + ":" + line;
  }
}
