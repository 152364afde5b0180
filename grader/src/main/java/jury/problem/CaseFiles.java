package jury.problem;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jury.model.Names;
import jury.model.Text;
import jury.model.UsageException;
import org.jspecify.annotations.Nullable;

/** Pairs inputs with their answers. */
final class CaseFiles {
  private CaseFiles() {}

  /** The files of one case. */
  record Found(String id, Path input, @Nullable Path answer, @Nullable Path settings) {}

  /** The cases directly in a folder. Their ids begin with the prefix. */
  static List<Found> in(Listing listing, String prefix) {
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

  /** The cases in and below a folder. */
  static List<Found> below(Listing listing, String prefix) {
    List<Found> cases = in(listing, prefix);
    for (Map.Entry<String, Path> folder : listing.folders().entrySet()) {
      cases.addAll(below(listing.below(folder.getValue()), prefix + folder.getKey() + "/"));
    }
    return cases;
  }

  /** Files by the stem of their input. One without an input would be a case lost unnoticed. */
  private static Map<String, Path> ofInputs(
      Listing listing, String extension, Map<String, Path> inputs) {
    Map<String, String> stems = new HashMap<>();
    for (String stem : inputs.keySet()) {
      stems.put(Names.fold(stem), stem);
    }
    Map<String, Path> paired = new HashMap<>();
    List<String> alone = new ArrayList<>();
    for (Map.Entry<String, Path> file : listing.withExtension(extension).entrySet()) {
      String stem =
          inputs.containsKey(file.getKey()) ? file.getKey() : stems.get(Names.fold(file.getKey()));
      if (stem == null) {
        alone.add(Names.of(file.getValue()));
      } else {
        paired.put(stem, file.getValue());
      }
    }
    if (!alone.isEmpty()) {
      throw new UsageException(
          "no .in file goes with " + Text.some(alone) + "; add the input, or remove the file");
    }
    return paired;
  }
}
