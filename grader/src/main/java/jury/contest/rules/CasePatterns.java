package jury.contest.rules;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.problem.Case;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;

/**
 * Finds cases by a name, a folder, a range of numbers, or a pattern with {@code *} and {@code ?}.
 * Samples match only a pattern that begins with {@code sample}.
 */
final class CasePatterns {
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:\\s*[-–]\\s*(\\d{1,9}))?");
  private static final Pattern NUMBERED = Pattern.compile("(.*?)(\\d{1,9})$");
  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern WILDCARD = Pattern.compile("[*?]");

  private final List<Case> cases;

  /** For each word between the patterns' wildcards, the cases whose ids hold it. */
  private final Map<String, List<Integer>> byWord = new HashMap<>();

  private final NavigableMap<Integer, List<Integer>> byNumber = new TreeMap<>();

  /** Goes through the cases once for all patterns, so that none need be tried on every case. */
  CasePatterns(List<Case> cases, List<String> patterns) {
    this.cases = cases;
    listByWord(patterns);
    listByNumber();
  }

  private void listByWord(List<String> patterns) {
    patterns.stream()
        .flatMap(CasePatterns::words)
        .forEach(word -> byWord.put(word, new ArrayList<>()));
    Set<Integer> lengths = byWord.keySet().stream().map(String::length).collect(toSet());
    for (int index = 0; index < cases.size(); index++) {
      String id = FileNames.fold(cases.get(index).id());
      for (int length : lengths) {
        for (int start = 0; start + length <= id.length(); start++) {
          List<Integer> holders = byWord.get(id.substring(start, start + length));
          if (holders != null) {
            holders.add(index);
          }
        }
      }
    }
  }

  private void listByNumber() {
    // Cases whose names are only numbers go first, so that 1-5 does not take in big1.
    boolean bare =
        cases.stream()
            .anyMatch(
                each -> !each.sample() && DIGITS.matcher(FileNames.fileName(each.id())).matches());
    for (int index = 0; index < cases.size(); index++) {
      String id = cases.get(index).id();
      Matcher name = NUMBERED.matcher(id);
      if (!Case.isSample(id)
          && name.matches()
          && (!bare || FileNames.fileName(name.group(1)).isEmpty())) {
        byNumber
            .computeIfAbsent(Integer.parseInt(name.group(2)), unused -> new ArrayList<>())
            .add(index);
      }
    }
  }

  /**
   * The indices of the cases, for one of the patterns that this was made for.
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
              + Text.abbreviatedList(cases.stream().map(Case::id).toList()));
    }
    return found;
  }

  /** A pattern may match the whole id or any of its folders, with or without {@code secret/}. */
  private List<Integer> byName(String pattern) {
    String glob = folded(pattern).codePoints().mapToObj(CasePatterns::regexOf).collect(joining());
    boolean anyFolder = !pattern.contains("/") && !RANGE.matcher(pattern).matches();
    Pattern regex = Pattern.compile((anyFolder ? "(.*/)?" : "(secret/)?") + glob + "(/.*)?");
    boolean samples = Case.isSample(pattern + "/");
    List<Integer> withItsRarestWord =
        words(pattern)
            .map(word -> requireNonNull(byWord.get(word)))
            .min(comparingInt(List::size))
            .orElseGet(() -> IntStream.range(0, cases.size()).boxed().toList());
    return withItsRarestWord.stream()
        .distinct()
        .filter(index -> cases.get(index).sample() == samples)
        .filter(index -> regex.matcher(FileNames.fold(cases.get(index).id())).matches())
        .toList();
  }

  private static Stream<String> words(String pattern) {
    return WILDCARD.splitAsStream(folded(pattern)).filter(word -> !word.isEmpty());
  }

  private static String folded(String pattern) {
    return FileNames.fold(FileNames.withoutSlash(pattern));
  }

  private static String regexOf(int symbol) {
    return switch (symbol) {
      case '*' -> "[^/]*";
      case '?' -> "[^/]";
      default -> Pattern.quote(Character.toString(symbol));
    };
  }

  private List<Integer> byNumber(String pattern, int first, int last) {
    if (first > last) {
      return List.of();
    }
    Map<Integer, List<Integer>> range = byNumber.subMap(first, true, last, true);
    for (List<Integer> namesakes : range.values()) {
      if (namesakes.size() > 1) {
        String second = cases.get(namesakes.get(1)).id();
        throw new UsageException(
            "has \""
                + pattern
                + "\", but "
                + cases.get(namesakes.get(0)).id()
                + " and "
                + second
                + " have the same number; give names instead, as in \""
                + NUMBERED.matcher(second).replaceFirst("$1")
                + "*\"");
      }
    }
    if (!range.isEmpty() && !range.keySet().containsAll(List.of(first, last))) {
      throw new UsageException(
          "has \""
              + pattern
              + "\", but no case has the number "
              + (range.containsKey(first) ? last : first));
    }
    return range.values().stream().map(only -> only.get(0)).toList();
  }
}
