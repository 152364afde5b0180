package jury.format;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import jury.problem.BadCasesException;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Problem;
import jury.storage.CaseFile;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.TextNormalizer;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** Pairs inputs with their answers. */
public final class CaseFiles {
  private CaseFiles() {}

  /** The files of one case. */
  public record Found(String id, Path input, @Nullable Path answer, @Nullable Path settings) {
    public Found withId(String other) {
      return new Found(other, input, answer, settings);
    }

    public Stream<Path> files() {
      return Stream.concat(Stream.of(input), Stream.ofNullable(answer));
    }

    public Case toCase(
        @Nullable String description,
        Checker checker,
        Case.Arguments arguments,
        boolean keepLineEnds) {
      UnaryOperator<Content> cleaning =
          keepLineEnds ? TextNormalizer::withoutByteOrderMark : CaseFile.AS_TEXT;
      return new Case(
          id,
          new CaseFile(input, cleaning),
          answer == null ? Case.NO_ANSWER : new CaseFile(answer, cleaning),
          description,
          checker,
          arguments,
          Case.OwnLimits.NONE);
    }
  }

  /** The files that a problem's inputs and answers are read from, by their absolute paths. */
  public static Set<Path> of(Problem problem) {
    return problem.cases().stream()
        .flatMap(each -> Stream.of(each.input(), each.answer()))
        .filter(CaseFile.class::isInstance)
        .map(content -> ((CaseFile) content).file().toAbsolutePath().normalize())
        .collect(toSet());
  }

  public static Set<Path> foldersOf(Set<Path> files) {
    return files.stream().map(file -> file.resolveSibling("")).collect(toSet());
  }

  /** Refuses every file that is not a regular one, or is too large. */
  public static void requireUsable(Collection<Found> cases) {
    List<String> faults =
        cases.stream().flatMap(Found::files).map(CaseFile::fault).filter(Objects::nonNull).toList();
    if (!faults.isEmpty()) {
      throw new BadCasesException(faults);
    }
  }

  /** The cases directly in a folder. Their ids begin with the prefix. */
  public static List<Found> in(Listing listing, String prefix) {
    Map<String, Path> inputs = listing.withExtension("in");
    Map<String, Path> answers = ofInputs(listing, "ans", inputs);
    Map<String, Path> outputs = ofInputs(listing, "out", inputs);
    Map<String, Path> settings = listing.withExtension("yaml");
    List<Found> cases = new ArrayList<>();
    for (Map.Entry<String, Path> input : inputs.entrySet()) {
      String stem = input.getKey();
      cases.add(
          new Found(
              prefix + stem,
              input.getValue(),
              answers.getOrDefault(stem, outputs.get(stem)),
              settings.get(stem)));
    }
    return cases;
  }

  /** Files by the stem of their input. One without an input would be a case lost unnoticed. */
  private static Map<String, Path> ofInputs(
      Listing listing, String extension, Map<String, Path> inputs) {
    Map<String, String> stems = new HashMap<>();
    for (String stem : inputs.keySet()) {
      stems.put(FileNames.fold(stem), stem);
    }
    Map<String, Path> paired = new HashMap<>();
    List<String> alone = new ArrayList<>();
    for (Map.Entry<String, Path> file : listing.withExtension(extension).entrySet()) {
      String stem =
          inputs.containsKey(file.getKey())
              ? file.getKey()
              : stems.get(FileNames.fold(file.getKey()));
      if (stem == null) {
        alone.add(FileNames.of(file.getValue()));
      } else {
        paired.put(stem, file.getValue());
      }
    }
    if (!alone.isEmpty()) {
      throw new UsageException(
          "no .in file goes with "
              + Text.abbreviatedList(alone)
              + "; add the input, or remove the file");
    }
    return paired;
  }
}
