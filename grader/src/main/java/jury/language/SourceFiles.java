package jury.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.HashMap;
import java.util.List;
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
  private final Map<String, List<String>> ownByName;

  /**
   * The folders below which two files have the same path: {@code old/} and the top, for {@code
   * old/lib/a.py} and {@code lib/a.py}.
   */
  private record Roots(String ofFile, String ofNamesake) {
    static Roots of(String file, String namesake) {
      String one = FileNames.folder(file);
      String other = FileNames.folder(namesake);
      while (!one.startsWith(other)
          && !other.startsWith(one)
          && nameOf(one).equals(nameOf(other))) {
        one = FileNames.folder(FileNames.withoutSlash(one));
        other = FileNames.folder(FileNames.withoutSlash(other));
      }
      return new Roots(one, other);
    }
  }

  SourceFiles(Languages languages, Sources sources) {
    this.languages = languages;
    this.sources = sources;
    ownByName = sources.own().keySet().stream().collect(groupingBy(FileNames::fileName));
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
   * Whether a file lies in a tree of folders beside or below the user's own, which has the same
   * file. The user means its own, unless it has a path such as {@code lib/} or {@code lib.} that
   * leads to the other tree.
   */
  boolean isShadowed(String user, String file) {
    return otherTrees(user, file).anyMatch(tree -> !hasPathTo(user, tree));
  }

  /**
   * Whether a file lies in a tree around the one that a program starts in, which has the same file,
   * as {@code Util.java} does for {@code v2/Main.java} with {@code v2/Util.java}.
   */
  boolean isOuterCopy(String entry, String file) {
    return namesakes(file)
        .filter(roots -> entry.startsWith(roots.ofNamesake()))
        .filter(roots -> roots.ofNamesake().startsWith(roots.ofFile()))
        .anyMatch(roots -> !hasPathTo(entry, roots.ofFile()) && !code(entry).contains("../"));
  }

  /** The roots of the trees that hold the file but not the user, whose own tree has it too. */
  private Stream<String> otherTrees(String user, String file) {
    return namesakes(file)
        .filter(roots -> user.startsWith(roots.ofNamesake()) && !user.startsWith(roots.ofFile()))
        .map(Roots::ofFile);
  }

  private Stream<Roots> namesakes(String file) {
    return ownByName.getOrDefault(FileNames.fileName(file), List.of()).stream()
        .filter(other -> !other.equals(file))
        .map(other -> Roots.of(file, other));
  }

  private boolean hasPathTo(String user, String folder) {
    return !folder.isEmpty()
        && Pattern.compile("\\b" + Pattern.quote(nameOf(folder)) + "([/\\\\.;]|::| import)")
            .matcher(code(user))
            .find();
  }

  private static String nameOf(String folder) {
    return FileNames.fileName(FileNames.withoutSlash(folder));
  }

  /** A Stack.java with no class Stack in it is not what a user of Stack means. */
  private boolean declaresItsName(String file) {
    String stem = Pattern.quote(FileNames.stem(FileNames.fileName(file)));
    return Pattern.compile("\\b(class|interface|enum|record)\\s+" + stem + "\\b")
        .matcher(code(file))
        .find();
  }

  /**
   * Whether a file has the name of another, or of the folder that the other lies in, as a word. For
   * a copy in another tree, it must have that tree's name too.
   */
  boolean mentions(String user, String file) {
    String folder = FileNames.folder(file);
    boolean named =
        hasWord(user, FileNames.stem(FileNames.fileName(file)))
            || (!user.startsWith(folder) && hasWord(user, nameOf(folder)));
    return named && otherTrees(user, file).allMatch(tree -> hasWord(user, nameOf(tree)));
  }

  private boolean hasWord(String file, String word) {
    return Pattern.compile("\\b" + Pattern.quote(word) + "\\b").matcher(code(file)).find();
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
