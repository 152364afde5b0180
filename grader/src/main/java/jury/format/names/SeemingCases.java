package jury.format.names;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.text.FileNames;

/**
 * The one rule for what looks like a case, by paths alone. A file does if it is named as one that
 * is read. So does a file that may be data, if a word marks it as an input or a numbered answer, or
 * if it is one of a pair. Tools leave pairs too, so sources nearby can explain the weaker ones.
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
        read.stream().flatMap(path -> Stream.of(FileNames.fold(path), id(path))).collect(toSet());
    List<String> data =
        unread.stream()
            .filter(path -> FileKinds.mayBeData(path) && !belongsTo(known, path))
            .toList();
    List<String> sources = unread.stream().filter(FileKinds::isSource).toList();
    return Stream.of(
            unread.stream().filter(path -> shapes.contains(shape(path))),
            data.stream().filter(SeemingCases::isMarked),
            namedAsRead(data, read),
            markedPairs(data, sources, read),
            numberedPairs(data, sources))
        .flatMap(Function.identity())
        .collect(toSet());
  }

  /** Whether it says more about a case that is read: 1.out beside 1.ans, or 1.in.gz beside 1.in. */
  private static boolean belongsTo(Set<String> known, String path) {
    CaseName name = CaseName.of(path);
    return (name == null || !name.input())
        && (known.contains(id(path)) || known.contains(FileNames.fold(FileNames.stem(path))));
  }

  private static boolean isMarked(String path) {
    CaseName name = CaseName.of(FileKinds.unpacked(path));
    return name != null && (name.input() || isNumbered(path));
  }

  /** Such as input_max.txt beside input1.txt. */
  private static Stream<String> namedAsRead(List<String> data, Collection<String> read) {
    Set<String> forms = read.stream().flatMap(SeemingCases::placeAndForm).collect(toSet());
    return data.stream().filter(path -> placeAndForm(path).anyMatch(forms::contains));
  }

  private static Stream<String> placeAndForm(String path) {
    return Stream.of(CaseName.of(path), CaseName.ofNamed(path))
        .filter(Objects::nonNull)
        // An ending, as in a.out, says too little.
        .filter(
            name -> !name.form().contains(".") && !FileNames.fold(path).endsWith("." + name.form()))
        .map(name -> FileNames.folder(path) + name.form());
  }

  /**
   * Files whose names differ as the words for inputs and answers do: big_in.txt and big_out.txt. A
   * bare input.txt and output.txt beside sources are scratch files, unless their folder could be a
   * case or a problem of its own.
   */
  private static Stream<String> markedPairs(
      List<String> data, List<String> sources, Collection<String> read) {
    Set<String> withCases = folders(read);
    Set<String> scratch =
        folders(sources).stream()
            .filter(folder -> withCases.contains(folder) || FileKinds.isNamedForNoCases(folder))
            .collect(toSet());
    return data.stream()
        .filter(
            path -> CaseName.ofFolder(path) == null || !scratch.contains(FileNames.folder(path)))
        .collect(groupingBy(path -> CaseName.withoutMarks(stem(path))))
        .values()
        .stream()
        .filter(paths -> paths.stream().map(SeemingCases::stem).distinct().count() > 1)
        .flatMap(List::stream);
  }

  /**
   * Files with the same numbers, in whatever language they are named: 1.vst and 1.vys, which share
   * a stem; or entrada1.txt and salida1.txt, if there is more than one such pair. Unless a number
   * is their whole name, they may be a tool's: day1.fls is made of day1.tex.
   */
  private static Stream<String> numberedPairs(List<String> data, List<String> sources) {
    Set<String> stemsOfSources = sources.stream().map(SeemingCases::stem).collect(toSet());
    List<String> numbered =
        data.stream()
            .filter(SeemingCases::isNumbered)
            .filter(path -> isBareNumber(path) || !stemsOfSources.contains(stem(path)))
            .toList();
    List<String> paired = sharing(numbered, SeemingCases::numbers);
    return Stream.concat(
        sharing(paired, FileNames::stem).stream(), sharing(paired, SeemingCases::shape).stream());
  }

  private static Set<String> folders(Collection<String> paths) {
    return paths.stream().map(FileNames::folder).collect(toSet());
  }

  private static String stem(String path) {
    return FileNames.fold(
        FileNames.folder(path) + FileNames.stem(FileNames.fileName(FileKinds.unpacked(path))));
  }

  private static boolean isBareNumber(String path) {
    return NUMBER.matcher(FileNames.fileName(stem(path))).matches();
  }

  /** The paths that have the same key as another. */
  private static List<String> sharing(List<String> paths, Function<String, ?> key) {
    Map<Object, Long> counts = paths.stream().collect(groupingBy(key, counting()));
    return paths.stream().filter(path -> counts.getOrDefault(key.apply(path), 0L) > 1).toList();
  }

  private static String id(String path) {
    CaseName name = CaseName.of(path);
    return FileNames.fold(name == null ? FileNames.stem(path) : name.id());
  }

  private static boolean isNumbered(String path) {
    return NUMBER.matcher(FileNames.fileName(FileKinds.unpacked(path))).find();
  }

  private static List<String> numbers(String path) {
    return NUMBER.matcher(path).results().map(MatchResult::group).toList();
  }

  private static String shape(String path) {
    return NUMBER.matcher(FileNames.fold(path)).replaceAll("0");
  }
}
