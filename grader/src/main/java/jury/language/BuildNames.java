package jury.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.text.FileNames;
import jury.text.TextNormalizer;

/**
 * The names under which a program's files are built. Tools read much into a name: Go skips {@code
 * a_test.go}, javac takes {@code Stack.java} for a class, and Python takes {@code random.py} for a
 * library. So a file that the tool is given gets a neutral name, unless the program relies on the
 * one that it has.
 */
final class BuildNames {
  private static final int LONGEST_BYTES = 240;

  private static final Pattern ASKS_ITS_NAME =
      Pattern.compile("__file__|__filename|argv\\s*\\[\\s*0");
  private static final Pattern PUBLIC_CLASS =
      Pattern.compile(
          "\\bpublic\\s+(?:(?:final|abstract|strictfp|sealed|non-sealed)\\s+){0,3}"
              + "(?:class|@?interface|enum|record)\\s+(\\p{javaJavaIdentifierPart}{1,200})");

  /**
   * A method outside all classes makes a file of Java 25 one class, which is named for the file.
   */
  private static final Pattern COMPACT_FILE = Pattern.compile("\\bvoid\\s+main\\s*\\(");

  private static final Set<String> JAVA_DESCRIPTORS =
      Set.of("module-info.java", "package-info.java");

  private final Program program;
  private final Language language;
  private final Map<String, String> texts = new HashMap<>();
  private final Map<String, String> builtPaths = new HashMap<>();
  private final Map<String, String> authorsNames = new LinkedHashMap<>();

  BuildNames(Program program) {
    this.program = program;
    this.language = program.language();
    program
        .files()
        .forEach(
            (path, bytes) ->
                texts.put(path, new String(TextNormalizer.withoutByteOrderMark(bytes), UTF_8)));
    List<String> given = language.linksSources() ? program.compiled() : List.of(program.entry());
    Set<String> taken = new HashSet<>(program.files().keySet());
    List<String> free = given.stream().filter(this::mayRename).toList();
    free.forEach(taken::remove);
    free.forEach(path -> rename(path, taken));
    for (String path : program.files().keySet()) {
      if (!builtPaths.containsKey(path)) {
        String respelled = withToolsExtension(path);
        builtPaths.put(path, taken.add(respelled) ? respelled : path);
      }
    }
  }

  /** The program, with its files under these names. */
  Program program() {
    SortedMap<String, byte[]> files = new TreeMap<>();
    program.files().forEach((path, bytes) -> files.put(builtPath(path), bytes));
    return new Program(
        language,
        program.folder(),
        files,
        builtPath(program.entry()),
        program.compiled().stream().map(this::builtPath).toList(),
        null);
  }

  /** What to replace in a tool's message, in this order, so that it has the author's names. */
  Map<String, String> authorsNames() {
    return authorsNames;
  }

  /** What a tool's message calls a file, once the author's names are back in it. */
  String inMessages(String path) {
    String built = builtPath(path);
    return authorsNames.containsKey(FileNames.fileName(built)) ? path : built;
  }

  static boolean isImpossible(String path) {
    return path.getBytes(UTF_8).length > LONGEST_BYTES || path.indexOf('\0') >= 0;
  }

  private String builtPath(String path) {
    return requireNonNull(builtPaths.get(path));
  }

  private String text(String path) {
    return requireNonNull(texts.get(path));
  }

  private boolean mayRename(String path) {
    if (isImpossible(path)) {
      return true;
    }
    if (language.prepare().contains("public-class")) {
      return path.equals(program.entry()) || !JAVA_DESCRIPTORS.contains(FileNames.fileName(path));
    }
    return language.prepare().contains("unimportable")
        && (language.linksSources() || !reliesOnNameOf(path));
  }

  /**
   * Whether another file may import this one, or it asks for its own name. A file that imports its
   * own name means the library, which it would hide.
   */
  private boolean reliesOnNameOf(String path) {
    String name = FileNames.fileName(path);
    Pattern stem = Pattern.compile("\\b" + Pattern.quote(FileNames.stem(name)) + "\\b");
    return texts.keySet().stream()
            .anyMatch(other -> !other.equals(path) && stem.matcher(text(other)).find())
        || (ASKS_ITS_NAME.matcher(text(path)).find() && !language.refersTo(text(path), name));
  }

  private void rename(String path, Set<String> taken) {
    String folder = FileNames.folder(path);
    String extension = "." + language.toolExtension(path);
    if (language.prepare().contains("public-class")) {
      String topLevel = SourceText.topLevel(text(path));
      Matcher publicClass = PUBLIC_CLASS.matcher(topLevel);
      if (publicClass.find()
          && !COMPACT_FILE.matcher(topLevel).find()
          && taken.add(folder + publicClass.group(1) + extension)) {
        builtPaths.put(path, folder + publicClass.group(1) + extension);
        return;
      }
    }
    String stem;
    int number = builtPaths.size();
    do {
      // It must be a valid name for a class too.
      stem = String.format(Locale.ROOT, "JurySource%03d", ++number);
    } while (authorsNames.containsKey(stem) || !taken.add(folder + stem + extension));
    builtPaths.put(path, folder + stem + extension);
    authorsNames.put(stem + extension, FileNames.fileName(path));
    authorsNames.put(stem, FileNames.stem(FileNames.fileName(path)));
  }

  /** So {@code import helper} finds {@code helper.PY}. A name that a file spells out stays. */
  private String withToolsExtension(String path) {
    if (!program.isSource(path)) {
      return path;
    }
    String respelled = FileNames.stem(path) + "." + language.toolExtension(path);
    return respelled.equals(path)
            || texts.values().stream().anyMatch(text -> text.contains(FileNames.fileName(path)))
        ? path
        : respelled;
  }
}
