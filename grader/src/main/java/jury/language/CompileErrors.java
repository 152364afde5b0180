package jury.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.sandbox.Execution;

/**
 * What a failed build of C or C++ proves, by GCC's messages. Where they are not understood, as with
 * another compiler, it proves nothing.
 */
final class CompileErrors {
  /** An error at a place in a file, with the source lines and the notes that follow it. */
  private static final Pattern LOCATED =
      Pattern.compile(
          "^(?<file>.*?):\\d+:\\d+: (?:fatal )?error: (?<words>.*)(?:\\n(?: .*|.*: note: .*))*+",
          Pattern.MULTILINE | Pattern.UNIX_LINES);

  /**
   * Not "expected ')'", nor every "expected unqualified-id": a constructor {@code A<T>(T x)} gives
   * those only from C++20.
   */
  private static final Pattern SYNTAX =
      Pattern.compile(
          "expected (.,. or )?.;. .*|expected initializer before .*|expected .* at end of input"
              + "|expected (primary-expression|.].) before .[;)]. token"
              + "|expected unqualified-id before .[.}]. token|expected nested-name-specifier before .*"
              + "|stray .* in program|missing terminating . character"
              + "|invalid preprocessing directive .*");

  /** No standard's library has a name of one letter. */
  private static final Pattern ABSENT =
      Pattern.compile(
          ".*: No such file or directory|.[a-zA-Z]. (was not declared in this scope|does not name a type).*");

  private static final Pattern NO_MAIN = Pattern.compile("undefined reference to .main.");

  /** What some standards parse otherwise than others, or can tell them apart. */
  private static final Pattern VARYING =
      Pattern.compile(
          "\\b(concept|requires|co_await|co_return|co_yield|char8_t|consteval|constinit"
              + "|contract_assert|__cplusplus|__VA_OPT__)\\b|__cpp_|__has_|_GLIBCXX|__GXX|<=>|##"
              + "|\\^\\^|\\[:|\\.\\.\\.\\s*+\\[|\\btemplate\\s++for\\b|\\)\\s*+(pre|post)\\s*+\\(");

  private static final Pattern CLASS_NAME =
      Pattern.compile("\\b(?:struct|class|union|enum)\\s++(\\w++)");
  private static final Pattern NOT_WORDS = Pattern.compile("\\W+");

  private CompileErrors() {}

  /** Whether the compiler itself refused some code, so that no linker had a say. */
  static boolean isLocated(Execution run) {
    return run.exited() && LOCATED.matcher(said(run)).find();
  }

  static boolean isOfLinking(Execution run) {
    return run.exited() && said(run).contains("ld returned 1 exit status");
  }

  /**
   * Whether the first error is in the syntax of a program's own file, as no toolchain's fault is.
   */
  static boolean isOfSyntax(Execution run) {
    Matcher first = LOCATED.matcher(said(run));
    return run.exited() && first.find() && isOwn(first, SYNTAX);
  }

  /** Whether a program that was refused with this message would be refused in every standard. */
  static boolean holdsInEveryStandard(String message, Program program) {
    String source =
        program.files().values().stream()
            .map(file -> new String(file, ISO_8859_1))
            .collect(joining("\n"));
    if (VARYING.matcher(source).find()) {
      return false;
    }
    Matcher first = LOCATED.matcher(message);
    if (!first.find()) {
      return NO_MAIN.matcher(message).find();
    }
    return isOwn(first, ABSENT)
        || (isOwn(first, SYNTAX) && !libraryMayCause(first.group(), source));
  }

  /**
   * Headers include more in some standards, and what they then define can look like bad syntax: the
   * function {@code link} hides a {@code struct link}, so {@code link a;} lacks a semicolon.
   */
  private static boolean libraryMayCause(String error, String source) {
    List<String> words = NOT_WORDS.splitAsStream(error).distinct().toList();
    return words.contains("macro")
        || CLASS_NAME.matcher(source).results().anyMatch(name -> words.contains(name.group(1)));
  }

  private static boolean isOwn(Matcher error, Pattern kind) {
    return !error.group("file").startsWith("/") && kind.matcher(error.group("words")).matches();
  }

  private static String said(Execution run) {
    return new String(run.stderr(), UTF_8);
  }
}
