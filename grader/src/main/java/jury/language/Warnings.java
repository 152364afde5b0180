package jury.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.result.WarningRecord;
import jury.sandbox.Execution;
import jury.text.Text;

/** The few of GCC's warnings that mean undefined behaviour. They come from the one real build. */
final class Warnings {
  private static final int MOST = 5;
  private static final int MESSAGE_BYTES = 300;

  private static final Pattern GCC = Pattern.compile("(.*-)?(gcc|g\\+\\+)(-[\\d.]+)?");

  /** None of them changes the code that is made. */
  private static final List<String> OPTIONS =
      List.of(
          "-Wreturn-type",
          "-Wuninitialized",
          "-Wmaybe-uninitialized",
          "-Warray-bounds",
          "-Wformat");

  private static final Pattern WARNING =
      Pattern.compile(
          "(?md)^(?:\\./)*+(?<file>\\S.*?):(?<line>\\d{1,9}):\\d+: warning: (?<words>.*) \\[-W.*]$");

  /** The surest comes first. */
  private enum Kind {
    NO_RETURN(
        "no return statement in function returning non-void",
        "This function returns no value, although its type says that it does."),
    NEVER_SET(".* is used uninitialized.*", "A variable is read before it is given a value."),
    OUT_OF_BOUNDS(
        "array subscript .* is (above|below|outside) array bounds.*",
        "An index lies outside its array."),
    LOOP_TOO_FAR(
        "iteration \\d+ invokes undefined behavior",
        "This loop goes past the end of an array, or makes a number overflow."),
    MAY_NOT_RETURN(
        "control reaches end of non-void function",
        "This function can end without returning a value."),
    /** Not a {@code long} for a {@code long long}, nor a size for an int, which do no harm. */
    WRONG_FORMAT(
        "format .* expects argument of type .(?!long (unsigned )?int).*, but argument \\d+ has type "
            + ".*\\b(?<!long |unsigned |short )(int|long long int|float|double)\\*?\\W+",
        "The format does not fit the type of its argument."),
    /** Only for a variable that nothing sets: GCC also doubts one that is set under an if. */
    MAY_BE_UNSET(
        ".(\\w+). may be used uninitialized.*", "A variable is used, but never given a value.");

    @SuppressWarnings("ImmutableEnumChecker") // a Pattern never changes
    final Pattern words;

    final String meaning;

    Kind(String words, String meaning) {
      this.words = Pattern.compile(words);
      this.meaning = meaning;
    }
  }

  private record Found(Kind kind, WarningRecord warning) {}

  private Warnings() {}

  /** A compile command that asks for them, if it calls GCC. Any other stays as it is. */
  static List<String> askedFor(List<String> command) {
    String tool = command.get(0).substring(command.get(0).lastIndexOf('/') + 1);
    if (!GCC.matcher(tool).matches()) {
      return command;
    }
    return Accelerator.withOptions(
        command.stream().filter(word -> !word.equals("-w")).toList(), OPTIONS);
  }

  /** Whether asking for warnings may have made a build fail, or changed its message. */
  static boolean mayHavePartIn(Execution failure) {
    String said = new String(failure.stderr(), UTF_8);
    return said.contains("warning: ") || said.contains("-W");
  }

  /**
   * The surest few in what a compiler said, with at most one of a kind for a line.
   *
   * @param ownNames the names of the files that matter, by what the compiler calls them
   * @param code the text of those files
   */
  static List<WarningRecord> in(String said, Map<String, String> ownNames, String code) {
    List<Found> found = new ArrayList<>();
    Set<List<Object>> seen = new HashSet<>();
    for (Matcher warning = WARNING.matcher(said); warning.find(); ) {
      String file = ownNames.get(warning.group("file"));
      int line = Integer.parseInt(warning.group("line"));
      String words = Text.excerpt(warning.group("words").getBytes(UTF_8), MESSAGE_BYTES);
      for (Kind kind : Kind.values()) {
        Matcher match = kind.words.matcher(words);
        if (file != null
            && match.matches()
            && !(kind == Kind.MAY_BE_UNSET && maySet(code, match.group(1)))
            && seen.add(List.of(kind, file, line))) {
          found.add(new Found(kind, new WarningRecord(file, line, words, kind.meaning)));
        }
      }
    }
    return found.stream()
        .sorted(Comparator.comparing(Found::kind))
        .limit(MOST)
        .map(Found::warning)
        .toList();
  }

  /** Whether a name is assigned to, read into, passed to a function, or has parts that may be. */
  private static boolean maySet(String code, String name) {
    return Pattern.compile(
            "\\bX\\s*+(=(?!=)|[.\\[])|,\\s*+X\\s*+\\)|(>>|(?<!&)&|\\()\\s*+X\\b".replace("X", name))
        .matcher(code)
        .find();
  }
}
