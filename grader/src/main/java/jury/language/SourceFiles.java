package jury.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.problem.Sources;
import jury.text.FileNames;
import jury.text.TextNormalizer;

/** Some source files, and what their text says of one another. */
final class SourceFiles {
  private final Languages languages;
  private final Sources sources;
  private final Map<String, String> code = new HashMap<>();

  SourceFiles(Languages languages, Sources sources) {
    this.languages = languages;
    this.sources = sources;
  }

  Language languageOf(String source) {
    return requireNonNull(languages.of(source));
  }

  byte[] bytes(String file) {
    return requireNonNull(sources.own().getOrDefault(file, sources.nearby().get(file)));
  }

  boolean isBlank(String source) {
    return code(source).isBlank();
  }

  /** In a language with no main routine, any file can start a program. */
  boolean hasMain(String source) {
    Language language = languageOf(source);
    return language.main() == null
        || language.main().matcher(SourceText.bare(text(source), language.comments())).find();
  }

  /** Whether one file includes or imports another. */
  boolean uses(String user, String file) {
    String name = FileNames.fileName(file);
    Language language = languages.of(file);
    if (user.equals(file) || isShadowed(user, file)) {
      return false;
    }
    if (language == null) {
      // Pascal includes a file from within a comment.
      return FileNames.fold(text(user)).contains(FileNames.fold(name));
    }
    return (language.equals(languages.of(user)) || languages.isHeader(user))
        && FileNames.fold(code(user)).contains(FileNames.fold(FileNames.stem(name)))
        && language.refersTo(code(user), name)
        && (!language.prepare().contains("public-class") || declaresItsName(file));
  }

  /**
   * Whether a file in another folder has a namesake beside the user, which the user means instead:
   * it has no path, such as {@code lib/} or {@code lib.}, that leads to the other.
   */
  boolean isShadowed(String user, String file) {
    String folder = FileNames.folder(file);
    if (user.startsWith(folder)
        || !sources.own().containsKey(FileNames.folder(user) + FileNames.fileName(file))) {
      return false;
    }
    String folderName = Pattern.quote(FileNames.fileName(FileNames.withoutSlash(folder)));
    return !Pattern.compile("\\b" + folderName + "([/\\\\.;]|::| import)")
        .matcher(code(user))
        .find();
  }

  /** A Stack.java with no class Stack in it is not what a user of Stack means. */
  private boolean declaresItsName(String file) {
    String stem = Pattern.quote(FileNames.stem(FileNames.fileName(file)));
    return Pattern.compile("\\b(class|interface|enum|record)\\s+" + stem + "\\b")
        .matcher(code(file))
        .find();
  }

  /** Whether a file has the name of another, or of the folder that the other lies in, as a word. */
  boolean mentions(String user, String file) {
    String folder = FileNames.folder(file);
    return Stream.of(
            FileNames.stem(FileNames.fileName(file)),
            FileNames.fileName(FileNames.withoutSlash(folder)))
        .limit(FileNames.folder(user).startsWith(folder) ? 1 : 2)
        .anyMatch(
            word ->
                Pattern.compile("\\b" + Pattern.quote(word) + "\\b").matcher(code(user)).find());
  }

  private String text(String file) {
    return new String(TextNormalizer.withoutByteOrderMark(bytes(file)), UTF_8);
  }

  private String code(String file) {
    return code.computeIfAbsent(
        file,
        unused -> {
          Language language = languages.of(file);
          return SourceText.withoutComments(
              text(file), language == null ? SourceText.C_COMMENTS : language.comments());
        });
  }
}
