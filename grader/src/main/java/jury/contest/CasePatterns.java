package jury.contest;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
  private static final Pattern NUMBERED = Pattern.compile("(.*?)(\\d{1,9})$");
  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern WILDCARD = Pattern.compile("[*?]");
  private static final String SECRET = "secret/";

  private final List<Case> cases;

  /** The cases under each part of their ids: the name of a folder, or their own. */
  private final NavigableMap<String, List<Integer>> byPart = new TreeMap<>();

  /** The cases under their ids and their folders' paths, with and without {@code secret/}. */
  private final NavigableMap<String, List<Integer>> byPath = new TreeMap<>();

  private final NavigableMap<Integer, List<Integer>> byNumber = new TreeMap<>();

  /** Lists the cases once, so that a pattern need not be tried on each. */
  CasePatterns(List<Case> cases) {
    this.cases = cases;
    // Cases whose names are only numbers go first, so that 1-5 does not take in big1.
    boolean bare =
        cases.stream()
            .anyMatch(
                each -> !each.sample() && DIGITS.matcher(Names.fileName(each.id())).matches());
    for (int index = 0; index < cases.size(); index++) {
      String id = cases.get(index).id();
      String path = "";
      for (String part : Text.split(Names.fold(id), '/')) {
        path = path.isEmpty() ? part : path + "/" + part;
        list(byPart, part, index);
        list(byPath, path, index);
        if (path.startsWith(SECRET)) {
          list(byPath, path.substring(SECRET.length()), index);
        }
      }
      Matcher name = NUMBERED.matcher(id);
      if (!Case.isSample(id)
          && name.matches()
          && (!bare || Names.fileName(name.group(1)).isEmpty())) {
        list(byNumber, Integer.parseInt(name.group(2)), index);
      }
    }
  }

  private static <K> void list(Map<K, List<Integer>> lists, K key, int index) {
    lists.computeIfAbsent(key, unused -> new ArrayList<>()).add(index);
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
    String glob = Names.fold(Names.withoutSlash(pattern));
    boolean anyFolder = !pattern.contains("/") && !RANGE.matcher(pattern).matches();
    boolean samples = Case.isSample(pattern + "/");
    return listedUnder(glob, anyFolder ? byPart : byPath)
        .filter(index -> cases.get(index).sample() == samples)
        .distinct()
        .sorted()
        .toList();
  }

  /** Only the names that begin as the pattern does, and hold its longest word, are tried. */
  private static Stream<Integer> listedUnder(
      String glob, NavigableMap<String, List<Integer>> names) {
    List<String> words = List.of(WILDCARD.split(glob, -1));
    if (words.size() == 1) {
      return names.getOrDefault(glob, List.of()).stream();
    }
    String longest = Collections.max(words, comparingInt(String::length));
    Pattern regex =
        Pattern.compile(glob.codePoints().mapToObj(CasePatterns::regexOf).collect(joining()));
    List<Integer> found = new ArrayList<>();
    for (Map.Entry<String, List<Integer>> entry : names.tailMap(words.get(0)).entrySet()) {
      String name = entry.getKey();
      if (!name.startsWith(words.get(0))) {
        break;
      }
      if (name.contains(longest) && regex.matcher(name).matches()) {
        found.addAll(entry.getValue());
      }
    }
    return found.stream();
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
