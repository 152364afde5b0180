package jury.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import jury.text.FileNames;
import jury.text.TextNormalizer;
import jury.verdict.Reason;

/**
 * Lets programs compile as their authors meant them. A language's {@code prepare} names the
 * repairs; those to the names of files are in {@link BuildNames}.
 */
final class SourceRepairs {
  static final List<String> NAMES =
      List.of("utf-8", "public-class", "void-main", "unimportable", "other-processor");

  private static final String OWN_MAIN = "jury_own_main";
  private static final String UNDECODED = "\uFFFD";

  private static final Pattern ENCODING_DECLARATION =
      Pattern.compile("\\A(?:.*\\R)?[ \\t]*+#.*coding[:=][ \\t]*+(?!(?i:utf.?8))");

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

  /**
   * Refuses code in an unknown encoding. It cannot be repaired, since its letters are part of the
   * program.
   */
  static Optional<Build.Refused> refusal(Program program) {
    Language language = program.language();
    return program.files().entrySet().stream()
        .filter(file -> program.isSource(file.getKey()))
        .filter(
            file -> {
              byte[] source = TextNormalizer.withoutByteOrderMark(file.getValue());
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
    return message.replace(OWN_MAIN, "main");
  }

  /** Byte-order marks are dropped from every source. */
  static Program apply(Program program) {
    SortedMap<String, byte[]> files = new TreeMap<>();
    program.files().forEach((path, bytes) -> files.put(path, repaired(program, path, bytes)));
    return new Program(
        program.language(), program.folder(), files, program.entry(), program.compiled(), null);
  }

  private static byte[] repaired(Program program, String path, byte[] file) {
    Language language = program.language();
    if (program.isSource(path)) {
      return forThisProcessor(
          language, repaired(language, TextNormalizer.withoutByteOrderMark(file)));
    }
    return language.headers().contains(FileNames.fold(FileNames.extension(path)))
        ? forThisProcessor(language, TextNormalizer.withoutByteOrderMark(file))
        : file;
  }

  private static byte[] forThisProcessor(Language language, byte[] source) {
    return language
        .processor()
        .map(here -> here.withoutForeignRequests(new String(source, ISO_8859_1), language))
        .map(text -> text.getBytes(ISO_8859_1))
        .orElse(source);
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
      if (onlyInComments) {
        bytesAsText = mended;
      }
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
}
