package jury.format.plain;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import jury.format.CaseFiles;
import jury.format.Listing;
import jury.format.names.CaseName;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** Pairs the inputs below a folder with their answers, however the two are named. */
public final class Pairing {
  private static final int MAX_SEARCHED_LEVELS = 4;

  /** A file of these forms is meant as a case, even if no other has its form. */
  private static final Set<String> PLAIN_FORMS = Set.of(".in", ".ans", ".out");

  private final SortedMap<String, Path> unpaired;
  private final List<CaseFiles.Found> found = new ArrayList<>();
  private final Set<String> formsInUse = new HashSet<>(PLAIN_FORMS);

  private Pairing(Listing folder) {
    unpaired = folder.filesBelow();
  }

  /**
   * The cases, in no order. An input may lack its answer.
   *
   * @throws UsageException if an answer lacks its input, or two inputs stand for one case
   */
  public static List<CaseFiles.Found> below(Listing folder) {
    Pairing pairing = new Pairing(folder);
    pairing.pairByStem();
    pairing.pairByMarks(CaseName::of);
    if (pairing.found.isEmpty()) {
      pairing.pairByMarks(path -> path.contains("/") ? CaseName.ofFolder(path) : null);
    }
    if (pairing.found.isEmpty()) {
      pairing.pairByMarks(CaseName::ofNamed);
    }
    pairing.requireDistinctIds();
    pairing.requireNoLoneAnswer();
    return pairing.found;
  }

  /**
   * Whether cases lie directly in a folder, in its folders for inputs and answers, or in one each.
   */
  static boolean hasCases(Listing folder) {
    return folder.files().keySet().stream()
            .anyMatch(name -> isInput(name) || hasAnswer(folder, name))
        || hasBothKinds(folder.folders().keySet().stream().map(name -> name + "/x"), CaseName::of)
        || ((hasFolderForEachCase(folder) || hasSeveralNamedPairs(folder))
            && folder.folders().values().stream()
                .map(folder::below)
                .noneMatch(Pairing::holdsCases));
  }

  private static boolean hasAnswer(Listing folder, String name) {
    String stem = stemOfInput(name);
    return stem != null
        && CaseName.ANSWER_ENDINGS.stream()
            .anyMatch(ending -> folder.files().containsKey(stem + ending));
  }

  private static boolean hasFolderForEachCase(Listing folder) {
    return folder.folders().entrySet().stream()
        .filter(child -> child.getKey().matches(".*\\d"))
        .map(child -> folder.below(child.getValue()).files().keySet())
        .anyMatch(names -> hasBothKinds(names.stream(), CaseName::ofFolder));
  }

  private static boolean hasSeveralNamedPairs(Listing folder) {
    return folder.files().keySet().stream()
            .map(CaseName::ofNamed)
            .filter(Objects::nonNull)
            .collect(
                groupingBy(name -> FileNames.fold(name.id()), mapping(CaseName::input, toSet())))
            .values()
            .stream()
            .filter(kinds -> kinds.size() == 2)
            .count()
        > 1;
  }

  private static boolean hasBothKinds(
      Stream<String> paths, Function<String, @Nullable CaseName> marks) {
    return paths.map(marks).filter(Objects::nonNull).map(CaseName::input).distinct().count() == 2;
  }

  /** Whether there are cases in a folder, or a few levels below it. */
  public static boolean holdsCases(Listing folder) {
    return holdsCases(folder, MAX_SEARCHED_LEVELS);
  }

  private static boolean holdsCases(Listing folder, int levels) {
    return hasCases(folder)
        || (levels > 0
            && folder.folders().values().stream()
                .anyMatch(child -> holdsCases(folder.below(child), levels - 1)));
  }

  private static boolean isInput(String path) {
    CaseName name = CaseName.of(path);
    return name != null && name.input();
  }

  /** The X of {@code X.in}, {@code X.dat} or a numbered {@code X}; null for any other path. */
  private static @Nullable String stemOfInput(String path) {
    String extension = FileNames.fold(FileNames.extension(FileNames.fileName(path)));
    if (extension.equals("in") || extension.equals("dat")) {
      return FileNames.stem(path);
    }
    return extension.isEmpty() && path.matches(".*\\d") ? path : null;
  }

  /** Such a file beside {@code X.ans} or the like is the case X, whatever X looks like. */
  private void pairByStem() {
    Map<String, String> byFolded = new HashMap<>();
    unpaired.keySet().forEach(path -> byFolded.putIfAbsent(FileNames.fold(path), path));
    for (String input : List.copyOf(unpaired.keySet())) {
      String stem = stemOfInput(input);
      if (stem == null
          || (!FileNames.fold(input).endsWith(".in")
              && byFolded.containsKey(FileNames.fold(stem + ".in")))) {
        continue;
      }
      List<String> answers =
          CaseName.ANSWER_ENDINGS.stream()
              .map(
                  ending ->
                      unpaired.containsKey(stem + ending)
                          ? stem + ending
                          : byFolded.get(FileNames.fold(stem + ending)))
              .filter(path -> path != null && unpaired.containsKey(path))
              .toList();
      if (!answers.isEmpty()) {
        add(stem, input, answers);
      }
    }
  }

  private void pairByMarks(Function<String, @Nullable CaseName> marks) {
    Map<String, List<String>> answersById = new HashMap<>();
    Map<String, String> inputs = new TreeMap<>();
    for (String path : unpaired.keySet()) {
      CaseName name = marks.apply(path);
      if (name != null && name.input()) {
        inputs.put(path, name.id());
      } else if (name != null) {
        answersById
            .computeIfAbsent(FileNames.fold(name.id()), unused -> new ArrayList<>())
            .add(path);
      }
    }
    inputs.forEach(
        (input, id) -> {
          List<String> answers =
              requireNonNullElse(answersById.remove(FileNames.fold(id)), new ArrayList<>());
          answers.sort(comparingInt(path -> requireNonNull(marks.apply(path)).rank()));
          add(id, input, answers);
        });
  }

  private void requireDistinctIds() {
    Map<String, Path> seen = new HashMap<>();
    for (CaseFiles.Found each : found) {
      Path twin = seen.put(each.id(), each.input());
      if (twin != null) {
        throw new UsageException(
            FileNames.of(twin)
                + " and "
                + FileNames.of(each.input())
                + " are both the input of the case "
                + each.id()
                + "; keep one");
      }
    }
  }

  /** The first of the answers is used. */
  private void add(String id, String input, List<String> answers) {
    Path answer = answers.isEmpty() ? null : unpaired.get(answers.get(0));
    found.add(new CaseFiles.Found(id, requireNonNull(unpaired.remove(input)), answer, null));
    for (String path : answers) {
      unpaired.remove(path);
      Stream.ofNullable(CaseName.of(path)).map(CaseName::form).forEach(formsInUse::add);
    }
  }

  /** One without an input would be a case lost unnoticed. */
  private void requireNoLoneAnswer() {
    List<String> alone = new ArrayList<>();
    for (Map.Entry<String, Path> file : unpaired.entrySet()) {
      CaseName name = CaseName.of(file.getKey());
      // That is what a compiler calls the program that it builds.
      boolean built = FileNames.fileName(file.getKey()).equals("a.out");
      if (!built && name != null && formsInUse.contains(name.form())) {
        alone.add(FileNames.of(file.getValue()));
      }
    }
    if (!alone.isEmpty()) {
      throw new UsageException(
          "no input goes with "
              + Text.abbreviatedList(alone)
              + "; add the input, or remove the file");
    }
  }
}
