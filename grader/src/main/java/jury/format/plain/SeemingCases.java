package jury.format.plain;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.text.Names;

/**
 * The one rule for what looks like a case, by paths alone. A file does if it is named as one that
 * is read, but for its numbers. So does a file that may be data, if a word marks it as an input or
 * a numbered answer, or if it is one of a pair.
 */
public final class SeemingCases {
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  private SeemingCases() {}

  /** Those of the unread paths that look like cases. All paths have slashes. */
  public static Set<String> among(Collection<String> unread, Collection<String> read) {
    if (unread.isEmpty()) {
      return Set.of();
    }
    Set<String> shapes = read.stream().map(SeemingCases::shape).collect(toSet());
    Set<String> known =
        read.stream().flatMap(path -> Stream.of(Names.fold(path), id(path))).collect(toSet());
    List<String> data =
        unread.stream()
            .filter(path -> FileKinds.mayBeData(path) && !belongsTo(known, path))
            .toList();
    return Stream.of(
            unread.stream().filter(path -> shapes.contains(shape(path))),
            data.stream().filter(SeemingCases::isMarked),
            numberedPairs(data),
            scratchPairs(data))
        .flatMap(Function.identity())
        .collect(toSet());
  }

  /** Whether it says more about a case that is read: 1.out beside 1.ans, or 1.in.gz beside 1.in. */
  private static boolean belongsTo(Set<String> known, String path) {
    CaseName name = CaseName.of(path);
    return (name == null || !name.input())
        && (known.contains(id(path)) || known.contains(Names.fold(Names.stem(path))));
  }

  private static boolean isMarked(String path) {
    CaseName name = CaseName.of(FileKinds.unpacked(path));
    return name != null && (name.input() || isNumbered(path));
  }

  /**
   * Files with the same numbers, in whatever language they are named: 1.vst and 1.vys, which share
   * a stem; or entrada1.txt and salida1.txt, if there is more than one such pair.
   */
  private static Stream<String> numberedPairs(List<String> data) {
    List<String> paired =
        sharing(data.stream().filter(SeemingCases::isNumbered).toList(), SeemingCases::numbers);
    return Stream.concat(
        sharing(paired, Names::stem).stream(), sharing(paired, SeemingCases::shape).stream());
  }

  /** Alone, an input.txt is somebody's scratch file. With its answer it may be a case. */
  private static Stream<String> scratchPairs(List<String> data) {
    return sharing(
        data.stream().filter(path -> CaseName.ofFolder(path) != null).toList(), Names::folder)
        .stream();
  }

  /** The paths that have the same key as another. */
  private static List<String> sharing(List<String> paths, Function<String, ?> key) {
    Map<Object, Long> counts = paths.stream().collect(groupingBy(key, counting()));
    return paths.stream().filter(path -> counts.getOrDefault(key.apply(path), 0L) > 1).toList();
  }

  private static String id(String path) {
    CaseName name = CaseName.of(path);
    return Names.fold(name == null ? Names.stem(path) : name.id());
  }

  private static boolean isNumbered(String path) {
    return NUMBER.matcher(Names.fileName(FileKinds.unpacked(path))).find();
  }

  private static List<String> numbers(String path) {
    return NUMBER.matcher(path).results().map(MatchResult::group).toList();
  }

  private static String shape(String path) {
    return NUMBER.matcher(Names.fold(path)).replaceAll("0");
  }
}
