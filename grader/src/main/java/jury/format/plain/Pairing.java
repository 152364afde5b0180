package jury.format.plain;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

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
import java.util.stream.Stream;
import jury.format.CaseFiles;
import jury.format.Listing;
import jury.text.Names;
import jury.text.Text;
import jury.text.UsageException;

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
  static List<CaseFiles.Found> below(Listing folder) {
    Pairing pairing = new Pairing(folder);
    pairing.pairByStem();
    pairing.pairByMarks();
    pairing.requireNoLoneAnswer();
    return pairing.found;
  }

  /** Whether cases lie directly in a folder, or in its folders for inputs and answers. */
  static boolean hasCases(Listing folder) {
    return folder.files().keySet().stream()
            .anyMatch(name -> isInput(name) || folder.files().containsKey(name + ".a"))
        || (folder.folders().keySet().stream()
                .map(name -> CaseName.of(name + "/x"))
                .filter(Objects::nonNull)
                .map(CaseName::input)
                .distinct()
                .count()
            == 2);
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

  /**
   * {@code X.in}, or {@code X} alone, beside {@code X.ans} or the like is the case X, whatever X
   * looks like.
   */
  private void pairByStem() {
    Map<String, String> byFolded = new HashMap<>();
    unpaired.keySet().forEach(path -> byFolded.putIfAbsent(Names.fold(path), path));
    for (String input : List.copyOf(unpaired.keySet())) {
      String extension = Names.extension(Names.fileName(input));
      String stem = extension.isEmpty() ? input : Names.stem(input);
      boolean candidate =
          extension.equalsIgnoreCase("in") || (extension.isEmpty() && input.matches(".*\\d"));
      List<String> answers =
          CaseName.ANSWER_ENDINGS.stream()
              .map(
                  ending ->
                      unpaired.containsKey(stem + ending)
                          ? stem + ending
                          : byFolded.get(Names.fold(stem + ending)))
              .filter(path -> path != null && unpaired.containsKey(path))
              .toList();
      if (candidate
          && !answers.isEmpty()
          && !(extension.isEmpty() && byFolded.containsKey(Names.fold(stem + ".in")))) {
        add(stem, input, answers);
      }
    }
  }

  private void pairByMarks() {
    Map<String, List<String>> answersById = new HashMap<>();
    Map<String, String> inputs = new TreeMap<>();
    for (String path : unpaired.keySet()) {
      CaseName name = CaseName.of(path);
      if (name != null && name.input()) {
        inputs.put(path, name.id());
      } else if (name != null) {
        answersById.computeIfAbsent(Names.fold(name.id()), unused -> new ArrayList<>()).add(path);
      }
    }
    inputs.forEach(
        (input, id) -> {
          List<String> answers =
              requireNonNullElse(answersById.remove(Names.fold(id)), List.<String>of());
          add(
              id,
              input,
              answers.stream()
                  .sorted(comparingInt(path -> requireNonNull(CaseName.of(path)).rank()))
                  .toList());
        });
    Map<String, Path> seen = new HashMap<>();
    for (CaseFiles.Found each : found) {
      Path twin = seen.put(each.id(), each.input());
      if (twin != null) {
        throw new UsageException(
            Names.of(twin)
                + " and "
                + Names.of(each.input())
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
      formsInUse.add(requireNonNull(CaseName.of(path)).form());
    }
  }

  /** One without an input would be a case lost unnoticed. */
  private void requireNoLoneAnswer() {
    List<String> alone =
        unpaired.entrySet().stream()
            .filter(
                file ->
                    Stream.ofNullable(CaseName.of(file.getKey()))
                        .anyMatch(name -> formsInUse.contains(name.form())))
            .map(file -> Names.of(file.getValue()))
            .toList();
    if (!alone.isEmpty()) {
      throw new UsageException(
          "no input goes with " + Text.some(alone) + "; add the input, or remove the file");
    }
  }
}
