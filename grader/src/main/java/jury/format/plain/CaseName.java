package jury.format.plain;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import jury.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * What a file's path says of it: a word in it marks it as an input or an answer, and the rest is
 * the name of its case.
 *
 * @param form the marks as they stand, such as {@code .out} or {@code in/}
 */
record CaseName(boolean input, String id, String form) {
  /** The endings of answers, the most trusted first. */
  static final List<String> ANSWER_ENDINGS = List.of(".ans", ".out", ".a", ".ok", ".sol");

  private static final Set<String> INPUT_WORDS = Set.of("i", "in", "input", "inputs");
  private static final Pattern FOLDER =
      Pattern.compile("(?i)(?<=^|/)(in|inputs?|out|outputs?|ans|answers?)/");
  private static final Pattern LAST =
      Pattern.compile("(?i)(.+)\\.(in|ans|out|a|ok|sol)(?:\\.txt)?");
  private static final Pattern INNER = Pattern.compile("(?i)(.+)\\.(in|out|ans)(\\.\\d\\w*)");
  private static final Pattern FIRST =
      Pattern.compile(
          "(?i)(?:(in|input|out|output|ans|answer)[._-]?|([io])\\.)(\\d[\\w-]*)(?:\\.txt)?");

  /** Returns null if nothing marks the file. The innermost mark says which it is. */
  static @Nullable CaseName of(String path) {
    Matcher folder = FOLDER.matcher(Names.folder(path));
    String word = folder.find() ? folder.group(1) : null;
    String form = word == null ? "" : word + "/";
    String name = Names.fileName(path);
    Matcher last = LAST.matcher(name);
    Matcher inner = INNER.matcher(name);
    String ending = last.matches() ? last.group(2) : inner.matches() ? inner.group(2) : null;
    if (ending != null) {
      name = last.matches() ? last.group(1) : inner.group(1) + inner.group(3);
      form += "." + ending;
    }
    Matcher first = FIRST.matcher(name);
    if (first.matches()) {
      word = requireNonNullElse(first.group(1), first.group(2));
      name = first.group(3);
      form += word;
    } else if (ending == null) {
      name = name.replaceFirst("(?i)\\.txt$", "");
    }
    String decisive = ending != null ? ending : word;
    return decisive == null
        ? null
        : new CaseName(
            INPUT_WORDS.contains(Names.fold(decisive)),
            folder.replaceFirst("") + name,
            Names.fold(form));
  }

  /** Of several answers to one input, that with the lowest rank is used. */
  int rank() {
    return IntStream.range(0, ANSWER_ENDINGS.size())
        .filter(at -> form.contains(ANSWER_ENDINGS.get(at)))
        .findFirst()
        .orElse(ANSWER_ENDINGS.size());
  }
}
