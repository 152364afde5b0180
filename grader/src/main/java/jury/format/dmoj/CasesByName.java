package jury.format.dmoj;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.format.Listing;
import jury.settings.Settings;
import jury.text.Text;

/** Finds the cases in a problem's archive by their names, where the settings do not list them. */
final class CasesByName {
  /** After a sign of its kind, a name has a case's number, and perhaps a batch's before that. */
  private static final String USUAL_FORMAT =
      "(?=%1$s|.*\\.%1$s).*?(?:(?:^|\\W)(?P<batch>\\d+)[^\\d\\s]+)?(?P<case>\\d+)[^\\d\\s]*$";

  /** Words go before numbers. */
  private static final Comparator<String> ORDER =
      Comparator.<String, Boolean>comparing(CasesByName::isNumber)
          .thenComparing(key -> isNumber(key) ? new BigInteger(key) : BigInteger.ZERO)
          .thenComparing(key -> isNumber(key) ? "" : key);

  private final Settings formats;
  private final Set<String> batches = new TreeSet<>(ORDER);

  /**
   * By batch and case, the keys in and out. A case outside any batch stands under its own number.
   */
  private final SortedMap<String, SortedMap<String, Map<String, Object>>> found =
      new TreeMap<>(ORDER);

  private CasesByName(Settings formats) {
    this.formats = formats;
  }

  /** The entries of {@code test_cases} that would list them. */
  static List<Settings> in(Settings yaml, ProblemData data) {
    if (data.archive() == null) {
      throw yaml.fault(
          "test_cases", "must list the cases, unless there is an archive to find them in");
    }
    CasesByName finder = new CasesByName(yaml.section("test_cases"));
    finder.formats.refuseOthers(List.of("input_format", "output_format", "case_points"));
    Set<String> names = Listing.of(data.archive()).filesBelow().keySet();
    finder.find(names, "input_format", "in");
    finder.find(names, "output_format", "out");
    finder.requirePairs(yaml);
    return finder.entries();
  }

  /** DMOJ would take an empty file for the one that is missing. A checker may need no answers. */
  private void requirePairs(Settings yaml) {
    List<Map<String, Object>> cases =
        found.values().stream().flatMap(batch -> batch.values().stream()).toList();
    boolean paired = cases.stream().anyMatch(files -> files.size() == 2);
    List<String> alone =
        cases.stream()
            .filter(files -> paired && files.size() == 1)
            .flatMap(files -> files.values().stream().map(String::valueOf))
            .toList();
    if (!alone.isEmpty()) {
      throw yaml.fault(
          "archive",
          "lacks the input or the answer that goes with "
              + Text.abbreviatedList(alone)
              + "; add it, or list the cases");
    }
  }

  private void find(Set<String> names, String formatKey, String key) {
    String regex = formats.text(formatKey, USUAL_FORMAT.formatted(key)).replace("(?P<", "(?<");
    if (!regex.contains("(?<case>")) {
      throw formats.fault(formatKey, "needs a group (?P<case>…) for the case's number");
    }
    Pattern format = formats.regex(formatKey, regex, Pattern.CASE_INSENSITIVE);
    for (String name : names) {
      Matcher match = format.matcher(name);
      if (match.lookingAt() && match.group("case") != null) {
        String batch = regex.contains("(?<batch>") ? match.group("batch") : null;
        if (batch != null) {
          batches.add(batch);
        }
        String number = match.group("case");
        Object twin =
            found
                .computeIfAbsent(requireNonNullElse(batch, number), unused -> new TreeMap<>(ORDER))
                .computeIfAbsent(number, unused -> new HashMap<>())
                .put(key, name);
        if (twin != null) {
          String both = twin + " and " + name;
          throw formats.fault(
              formatKey, "takes " + both + " for the same case; list the cases, or rename one");
        }
      }
    }
  }

  private List<Settings> entries() {
    List<String> points = formats.words("case_points");
    if (!points.isEmpty() && points.size() < found.size()) {
      throw formats.fault(
          "case_points",
          "has "
              + Text.count(points.size(), "number")
              + ", but there are "
              + found.size()
              + " cases and batches");
    }
    List<Settings> entries = new ArrayList<>();
    found.forEach(
        (key, members) -> {
          Map<String, Object> entry =
              new HashMap<>(
                  batches.contains(key)
                      ? Map.of("batched", List.copyOf(members.values()))
                      : requireNonNull(members.get(key)));
          if (!points.isEmpty()) {
            entry.put("points", points.get(entries.size()));
          }
          entries.add(Settings.of("", entry));
        });
    return entries;
  }

  private static boolean isNumber(String key) {
    return key.matches("\\d+");
  }
}
