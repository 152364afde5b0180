package jury.format.names;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.text.FileNames;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * What a file's path says of it: a word in it marks it as an input or an answer, and the rest is
 * the name of its case.
 *
 * @param form the marks as they stand, such as {@code .out} or {@code in/}
 */
public record CaseName(boolean input, String id, String form) {
  /** The endings of answers, the most trusted first. */
  public static final List<String> ANSWER_ENDINGS =
      Text.split(".ans .out .a .ok .sol .oup .ou .output .answer .expected .exp .res", ' ');

  private static final Set<String> INPUT_WORDS = Set.of("i", "in", "inp", "input", "inputs");

  /** The words that mark a file wherever they stand. The others do so only in certain places. */
  private static final String WORD = "in|inp|input|out|oup|output|ans|answer|expected";

  private static final String NUMBER = "\\d[\\w-]*+(?:\\.\\d[\\w-]*+)*+";
  private static final String TEXT = "(?:\\.txt|\\.dat)?";

  /** As in {@code in/3.txt}. */
  private static final Pattern FOLDER =
      Pattern.compile("(?i)(?<=^|/)(" + WORD + "|inputs|outputs|answers)/");

  /** As in {@code 3.in}. */
  private static final Pattern LAST =
      Pattern.compile(
          "(?i)(.+)\\.(in|inp|input"
              + String.join("", ANSWER_ENDINGS).replace('.', '|')
              + ")(?:\\.txt)?");

  /** As in {@code sum.in.3}, {@code sum.in3} and {@code sum.i3}. */
  private static final Pattern INNER =
      Pattern.compile(
          "(?i)(.+)\\.(" + WORD + "|ou|ok|sol|[io](?=\\d))[._-]?(" + NUMBER + ")" + TEXT);

  /** As in {@code input3.txt}, {@code in.3.1.txt} and {@code I.3}. */
  private static final Pattern FIRST =
      Pattern.compile("(?i)(" + WORD + "|[io](?=\\.))[._-]?(" + NUMBER + ")" + TEXT);

  /**
   * As in {@code 3_in.txt} and {@code sum-input-3.txt}. It counts only if there is no other mark.
   */
  private static final Pattern AMONG_WORDS =
      Pattern.compile("(?i)(?=.*\\d)([^.]+)[_-](" + WORD + ")(?:[_-]?(" + NUMBER + "))?" + TEXT);

  /** As in {@code input.txt}, which leaves it to its folder to name the case. */
  private static final Pattern ALONE =
      Pattern.compile("(?i)(?:expected[_-])?(" + WORD + ")" + TEXT);

  /** As in {@code input_max.txt}, {@code inputA.txt} and {@code extra_in.txt}. */
  private static final Pattern WITH_NAME =
      Pattern.compile(
          "(?i)(?:([^.]+?)[_. -])??(?:expected[_-])?("
              + WORD
              + ")(?:(?:[_. -]|(?-i:(?<=[a-z])(?=[A-Z])))([^.]+?))??"
              + TEXT);

  private static final Pattern ANY_WORD =
      Pattern.compile("(expected[_-]?)?(input|inp|in|output|out|oup|answer|ans)|expected");

  /** Returns null if nothing marks the file. The innermost mark says which it is. */
  public static @Nullable CaseName of(String path) {
    String name = FileNames.fileName(path);
    if (FileKinds.isPacked(name) || FileKinds.isWellKnown(name)) {
      return null;
    }
    Matcher folder = FOLDER.matcher(FileNames.folder(path));
    String word = folder.find() ? folder.group(1) : null;
    String form = word == null ? "" : word + "/";
    String ending = null;
    Matcher last = LAST.matcher(name);
    Matcher inner = INNER.matcher(name);
    if (last.matches()) {
      ending = last.group(2);
      name = last.group(1);
    } else if (inner.matches()) {
      ending = inner.group(2);
      name = inner.group(1) + "." + inner.group(3);
    }
    Matcher first = FIRST.matcher(name);
    Matcher among = AMONG_WORDS.matcher(name);
    if (first.matches()) {
      word = first.group(1);
      name = first.group(2);
      form += word;
    } else if (word == null && ending == null && among.matches()) {
      word = among.group(2);
      name = among.group(1) + (among.group(3) == null ? "" : "_" + among.group(3));
      form = "_" + word;
    } else if (ending == null) {
      name = name.replaceFirst("(?i)\\.txt$", "");
    }
    String id = folder.replaceFirst("") + name;
    if (ending != null) {
      return marked(ending, id, form + "." + ending);
    }
    return word == null ? null : marked(word, id, form);
  }

  /** For a file whose whole name is a mark; null for any other. Its case is its folder. */
  public static @Nullable CaseName ofFolder(String path) {
    Matcher alone = ALONE.matcher(FileNames.fileName(path));
    return alone.matches()
        ? marked(
            alone.group(1), FileNames.withoutSlash(FileNames.folder(path)), "/" + alone.group(1))
        : null;
  }

  /**
   * For a file with a mark and a name, which need have no number; null for any other. Notes such as
   * {@code input_format.txt} are named so too, so one such file proves nothing.
   */
  public static @Nullable CaseName ofNamed(String path) {
    Matcher named = WITH_NAME.matcher(FileNames.fileName(path));
    if (!named.matches() || ofFolder(path) != null) {
      return null;
    }
    String name =
        Stream.of(named.group(1), named.group(3)).filter(Objects::nonNull).collect(joining("_"));
    return marked(named.group(2), FileNames.folder(path) + name, named.group(2));
  }

  /** The same for two paths that differ only in the words for inputs and answers. */
  public static String withoutMarks(String path) {
    return ANY_WORD.matcher(FileNames.fold(path)).replaceAll("*");
  }

  private static CaseName marked(String word, String id, String form) {
    return new CaseName(INPUT_WORDS.contains(FileNames.fold(word)), id, FileNames.fold(form));
  }

  /** Of several answers to one input, that with the lowest rank is used. */
  public int rank() {
    return IntStream.range(0, ANSWER_ENDINGS.size())
        .filter(at -> form.endsWith(ANSWER_ENDINGS.get(at)))
        .findFirst()
        .orElse(ANSWER_ENDINGS.size());
  }
}
