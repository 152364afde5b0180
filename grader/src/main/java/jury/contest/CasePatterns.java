package jury.contest;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import jury.problem.Case;
import jury.text.Names;
import jury.text.Text;
import jury.text.UsageException;

/**
 * Finds cases by a name, a folder, a range of numbers, or a pattern with {@code *} and {@code ?}.
 * Samples match only a pattern that begins with {@code sample}.
 */
final class CasePatterns {
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:\\s*[-–]\\s*(\\d{1,9}))?");
  private static final Pattern NUMBERED = Pattern.compile("(.*?)(\\d{1,9})");

  private final List<Case> cases;

  CasePatterns(List<Case> cases) {
    this.cases = cases;
  }

  /**
   * The indices of the cases.
   *
   * @throws UsageException if there are none, or it is not clear which are meant
   */
  List<Integer> matching(String pattern) {
    Matcher range = RANGE.matcher(pattern);
    List<Integer> named = byName(pattern);
    List<Integer> found =
        named.isEmpty() && range.matches()
            ? byNumber(
                pattern,
                Integer.parseInt(range.group(1)),
                Integer.parseInt(requireNonNullElse(range.group(2), range.group(1))))
            : named;
    if (found.isEmpty()) {
      throw new UsageException(
          "has \""
              + pattern
              + "\", which matches no case; the cases are "
              + Text.some(cases.stream().map(Case::id).toList()));
    }
    return found;
  }

  /** A pattern may match the whole id or any of its folders, with or without {@code secret/}. */
  private List<Integer> byName(String pattern) {
    String glob =
        Names.fold(Names.withoutSlash(pattern))
            .codePoints()
            .mapToObj(
                symbol ->
                    symbol == '*'
                        ? "[^/]*"
                        : symbol == '?' ? "[^/]" : Pattern.quote(Character.toString(symbol)))
            .collect(joining());
    boolean anyFolder = !pattern.contains("/") && !RANGE.matcher(pattern).matches();
    Pattern regex = Pattern.compile((anyFolder ? "(.*/)?" : "(secret/)?") + glob + "(/.*)?");
    boolean samples = Case.isSample(pattern + "/");
    return indices(
        each -> each.sample() == samples && regex.matcher(Names.fold(each.id())).matches());
  }

  /** Cases whose names are only numbers go first, so that 1-5 does not take in big1. */
  private List<Integer> byNumber(String pattern, int first, int last) {
    boolean bare =
        !indices(each -> !each.sample() && Names.fileName(each.id()).matches("\\d+")).isEmpty();
    Map<Integer, Integer> byNumber = new TreeMap<>();
    for (int index : indices(each -> !each.sample())) {
      Matcher name = NUMBERED.matcher(cases.get(index).id());
      if (!name.matches() || (bare && !Names.fileName(name.group(1)).isEmpty())) {
        continue;
      }
      int number = Integer.parseInt(name.group(2));
      Integer namesake = number >= first && number <= last ? byNumber.put(number, index) : null;
      if (namesake != null) {
        throw new UsageException(
            "has \""
                + pattern
                + "\", but "
                + cases.get(namesake).id()
                + " and "
                + cases.get(index).id()
                + " have the same number; give names instead, as in \""
                + name.group(1)
                + "*\"");
      }
    }
    if (!byNumber.isEmpty() && !byNumber.keySet().containsAll(List.of(first, last))) {
      throw new UsageException(
          "has \""
              + pattern
              + "\", but no case has the number "
              + (byNumber.containsKey(first) ? last : first));
    }
    return List.copyOf(byNumber.values());
  }

  private List<Integer> indices(Predicate<Case> wanted) {
    return IntStream.range(0, cases.size())
        .filter(index -> wanted.test(cases.get(index)))
        .boxed()
        .toList();
  }
}
