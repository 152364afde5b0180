package jury.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.text.Names;
import jury.text.SavedText;

/**
 * Lets programs compile as their authors meant them. A language's {@code prepare} names the
 * repairs.
 */
final class SourceRepairs {
  static final List<String> NAMES = List.of("utf-8", "public-class", "void-main");

  private static final Pattern ENCODING_DECLARATION =
      Pattern.compile("\\A(?:.*\\R)?[ \\t]*+#.*coding[:=][ \\t]*+(?!(?i:utf.?8))");
  private static final Pattern PUBLIC_CLASS =
      Pattern.compile(
          "\\bpublic\\s+(?:(?:final|abstract|strictfp|sealed)\\s+){0,3}(?:class|interface|enum|record)\\s+(\\p{javaJavaIdentifierPart}{1,60})");

  /**
   * In GBK and Shift JIS a character can end in the byte of a backslash, which would join two
   * lines.
   */
  private static final Pattern FALSE_CONTINUATION =
      Pattern.compile("(?<=[\\x80-\\xFF])\\\\(?=\\r?\\n)");

  private static final Pattern VOID_MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");

  /** A void main exits with whatever a register holds, so it is called from a proper one. */
  private static final String PROPER_MAIN =
      "\n#undef main\nint main(int count, char **words) { void (*volatile own)(int, char **) = (void (*)(int, char **))own_main; own(count, words); return 0; }\n";

  private SourceRepairs() {}

  /** Byte-order marks are dropped from every source. */
  static Program apply(Program program) {
    Language language = program.language();
    SortedMap<String, byte[]> files = new TreeMap<>();
    Map<String, String> names = new HashMap<>();
    program
        .files()
        .forEach(
            (path, bytes) -> {
              String extension = Names.fold(Names.extension(path));
              boolean source =
                  program.compiled().contains(path) || language.extensions().contains(extension);
              byte[] content =
                  source
                      ? repaired(language, SavedText.unmarked(bytes))
                      : language.headers().contains(extension) ? SavedText.unmarked(bytes) : bytes;
              String name =
                  source && language.prepare().contains("public-class")
                      ? namedForPublicClass(path, content)
                      : path;
              if (!name.equals(path)
                  && (program.files().containsKey(name) || files.containsKey(name))) {
                name = path;
              }
              names.put(path, name);
              files.put(name, content);
            });
    return new Program(
        language,
        program.folder(),
        files,
        requireNonNull(names.get(program.entry())),
        program.compiled().stream().map(path -> requireNonNull(names.get(path))).toList(),
        null);
  }

  private static byte[] repaired(Language language, byte[] source) {
    String bytesAsText = new String(source, ISO_8859_1);
    if (new String(source, UTF_8).contains("\uFFFD")) {
      bytesAsText = FALSE_CONTINUATION.matcher(bytesAsText).replaceAll("?");
    }
    if (language.prepare().contains("void-main")
        && VOID_MAIN.matcher(SourceText.bare(bytesAsText, language.comments())).find()) {
      return ("#define main own_main\n#line 1\n" + bytesAsText + PROPER_MAIN).getBytes(ISO_8859_1);
    }
    // Comments in another encoding stop some compilers; replacing their bytes changes no code.
    return language.prepare().contains("utf-8")
            && !ENCODING_DECLARATION
                .matcher(bytesAsText.substring(0, Math.min(source.length, 400)))
                .find()
        ? new String(source, UTF_8).getBytes(UTF_8)
        : bytesAsText.getBytes(ISO_8859_1);
  }

  private static String namedForPublicClass(String path, byte[] source) {
    Matcher publicClass = PUBLIC_CLASS.matcher(SourceText.topLevel(new String(source, UTF_8)));
    String stem = publicClass.find() ? publicClass.group(1) : Names.stem(Names.fileName(path));
    return Names.folder(path) + stem + ".java";
  }
}
