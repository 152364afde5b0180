package jury.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.text.Names;
import jury.text.SavedText;
import jury.verdict.Reason;

/**
 * Lets programs compile as their authors meant them. A language's {@code prepare} names the
 * repairs.
 */
final class SourceRepairs {
  static final List<String> NAMES = List.of("utf-8", "public-class", "void-main", "unimportable");

  /** With this before its extension, a file cannot be taken for the library of the same name. */
  static final String ENTRY_MARK = ".jury-entry";

  private static final String OWN_MAIN = "jury_own_main";
  private static final String UNDECODED = "\uFFFD";
  private static final Pattern ASKS_ITS_NAME = Pattern.compile("__file__|argv\\s*\\[\\s*0");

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
      "\n#undef main\nint main(int count, char **words) { void (*volatile own)(int, char **) = (void (*)(int, char **))"
          + OWN_MAIN
          + "; own(count, words); return 0; }\n";

  private SourceRepairs() {}

  /** Text in an unknown encoding cannot be mended, since its letters are part of the program. */
  static Optional<Build.Refused> refusal(Program program) {
    Language language = program.language();
    return program.files().entrySet().stream()
        .filter(file -> isSource(program, file.getKey()))
        .filter(
            file -> {
              byte[] source = SavedText.unmarked(file.getValue());
              return mustBeUtf8(language, source)
                  && !isUtf8(source)
                  && SourceText.withoutComments(new String(source, UTF_8), language.comments())
                      .contains(UNDECODED);
            })
        .findFirst()
        .map(
            file ->
                new Build.Refused(
                    Reason.COMPILE_ERROR,
                    file.getKey()
                        + ": error: outside its comments, the file has letters in another encoding than UTF-8; save it as UTF-8"));
  }

  /** A compiler's message with the author's own names in it. */
  static String undoneIn(String message) {
    return message.replace(ENTRY_MARK, "").replace(OWN_MAIN, "main");
  }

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
              boolean source = isSource(program, path);
              byte[] content =
                  source
                      ? repaired(language, SavedText.unmarked(bytes))
                      : language.headers().contains(extension) ? SavedText.unmarked(bytes) : bytes;
              String name =
                  source && language.prepare().contains("public-class")
                      ? namedForPublicClass(path, content)
                      : path.equals(program.entry()) && mayRenameEntry(program)
                          ? Names.stem(path) + ENTRY_MARK + "." + Names.extension(path)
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

  private static boolean isSource(Program program, String path) {
    return program.compiled().contains(path)
        || program.language().extensions().contains(Names.fold(Names.extension(path)));
  }

  /** Not if the program could tell: by asking for its name, or by importing the file. */
  private static boolean mayRenameEntry(Program program) {
    Pattern stem =
        Pattern.compile("\\b" + Pattern.quote(Names.stem(Names.fileName(program.entry()))) + "\\b");
    return program.language().prepare().contains("unimportable")
        && program.files().entrySet().stream()
            .noneMatch(
                file ->
                    (file.getKey().equals(program.entry()) ? ASKS_ITS_NAME : stem)
                        .matcher(new String(file.getValue(), UTF_8))
                        .find());
  }

  private static boolean isUtf8(byte[] source) {
    return Arrays.equals(new String(source, UTF_8).getBytes(UTF_8), source);
  }

  private static boolean mustBeUtf8(Language language, byte[] source) {
    return language.prepare().contains("utf-8")
        && !ENCODING_DECLARATION
            .matcher(new String(source, 0, Math.min(source.length, 400), ISO_8859_1))
            .find();
  }

  private static byte[] repaired(Language language, byte[] source) {
    String bytesAsText = new String(source, ISO_8859_1);
    if (!isUtf8(source)) {
      String mended = FALSE_CONTINUATION.matcher(bytesAsText).replaceAll("?");
      boolean onlyInComments =
          SourceText.withoutComments(mended, language.comments())
              .equals(SourceText.withoutComments(bytesAsText, language.comments()));
      bytesAsText = onlyInComments ? mended : bytesAsText;
    }
    if (language.prepare().contains("void-main")
        && VOID_MAIN.matcher(SourceText.bare(bytesAsText, language.comments())).find()) {
      return ("#define main " + OWN_MAIN + "\n#line 1\n" + bytesAsText + PROPER_MAIN)
          .getBytes(ISO_8859_1);
    }
    // Comments in another encoding stop some compilers; replacing their bytes changes no code.
    return mustBeUtf8(language, source)
        ? new String(source, UTF_8).getBytes(UTF_8)
        : bytesAsText.getBytes(ISO_8859_1);
  }

  private static String namedForPublicClass(String path, byte[] source) {
    Matcher publicClass = PUBLIC_CLASS.matcher(SourceText.topLevel(new String(source, UTF_8)));
    String stem = publicClass.find() ? publicClass.group(1) : Names.stem(Names.fileName(path));
    return Names.folder(path) + stem + ".java";
  }
}
