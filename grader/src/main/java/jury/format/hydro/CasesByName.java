package jury.format.hydro;

import static java.util.Objects.requireNonNullElse;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.format.Listing;
import jury.settings.Settings;
import jury.text.FileNames;
import jury.text.NaturalOrder;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/**
 * Finds a problem's cases by their names, where the settings list none. In {@code a2-5.in}, 2 is a
 * subtask that earns the least of its cases; names with one number share subtask 1, case by case.
 */
final class CasesByName {
  private static final Pattern NUMBERED =
      Pattern.compile(
          "([\\w.-]*?(?:(?<subtask>\\d*)[-_])?(?<id>\\d+))\\.(?:in|txt|in\\.txt)",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern NUMBER_LAST =
      Pattern.compile("(\\D*)\\.in(?<id>\\d+)", Pattern.CASE_INSENSITIVE);
  private static final Pattern ANY_LETTERS =
      Pattern.compile("(\\D*(?<subtask>\\d+)[-_](?<id>\\d+))\\.in", Pattern.CASE_INSENSITIVE);
  private static final Pattern NUMBER_FIRST =
      Pattern.compile("((?<id>\\d+)[-_].*)\\.in", Pattern.CASE_INSENSITIVE);
  private static final List<Pattern> FORMS =
      List.of(NUMBERED, NUMBER_LAST, ANY_LETTERS, NUMBER_FIRST);

  private final Listing data;
  private final Map<String, HydroSubtasks.Subtask> subtasks = new LinkedHashMap<>();

  private CasesByName(Listing data) {
    this.data = data;
  }

  /** The subtasks. One that is listed, with an id and no cases, keeps its keys. */
  static List<HydroSubtasks.Subtask> in(Listing data, List<HydroSubtasks.Subtask> listed) {
    CasesByName finder = new CasesByName(data);
    for (HydroSubtasks.Subtask subtask : listed) {
      String id = String.valueOf(subtask.keys().wholeNumber("id", 1, Integer.MAX_VALUE));
      finder.subtasks.put(id, new HydroSubtasks.Subtask(subtask.keys(), new ArrayList<>()));
    }
    for (String name : data.files().keySet().stream().sorted(NaturalOrder.INSTANCE).toList()) {
      for (Pattern form : FORMS) {
        if (finder.add(name, form)) {
          break;
        }
      }
    }
    if (finder.subtasks.isEmpty()) {
      throw new UsageException(
          FileNames.of(data.folder())
              + " has no cases; list them in config.yaml, or call them 1.in and 1.out, and so on");
    }
    return List.copyOf(finder.subtasks.values());
  }

  /** Returns whether a file is an input of this form, with an answer. */
  private boolean add(String name, Pattern form) {
    Matcher match = form.matcher(name);
    Path answer = match.matches() ? answerOf(name, match, form == NUMBER_LAST) : null;
    if (answer == null) {
      return false;
    }
    String stated =
        form.pattern().contains("<subtask>") ? requireNonNullElse(match.group("subtask"), "") : "";
    String id = stated.isEmpty() ? "1" : new BigInteger(stated).toString();
    Settings keys = Settings.of("", Map.of("id", id, "type", stated.isEmpty() ? "sum" : "min"));
    Map<String, String> files =
        Map.of("id", match.group("id"), "input", name, "output", FileNames.last(answer));
    subtasks
        .computeIfAbsent(id, unused -> new HydroSubtasks.Subtask(keys, new ArrayList<>()))
        .cases()
        .add(Settings.of("", files));
    return true;
  }

  private @Nullable Path answerOf(String input, Matcher match, boolean numberLast) {
    List<String> endings =
        numberLast
            ? List.of(".ou" + match.group("id"), ".out" + match.group("id"))
            : List.of(".out", ".out.txt", ".ans", ".ans.txt");
    String stem = match.group(1);
    String renamed = stem.replaceAll("(?i)input", "output");
    return Stream.concat(
            endings.stream().flatMap(ending -> Stream.of(stem + ending, renamed + ending)),
            renamed.equals(stem) ? Stream.<String>empty() : Stream.of(renamed + ".txt"))
        .filter(name -> !name.equalsIgnoreCase(input))
        .map(data::file)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }
}
