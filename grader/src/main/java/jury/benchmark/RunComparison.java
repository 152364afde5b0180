package jury.benchmark;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import jury.text.Text;
import jury.text.UsageException;

/** Two files of JMH's, benchmark by benchmark. */
public final class RunComparison {
  public static final double DEFAULT_PERCENT = 5;

  private final List<Change> changes = new ArrayList<>();
  private final List<List<String>> unpairedRows = new ArrayList<>();

  /** Reads both files. A time that changes by no more than the percentage counts as the same. */
  public RunComparison(Path oldFile, Path newFile, double percent) {
    if (!Double.isFinite(percent) || percent < 0) {
      throw new UsageException("the threshold is a percentage, and must be 0 or more");
    }
    List<Measurement> before = JmhJson.read(oldFile);
    List<Measurement> after = JmhJson.read(newFile);
    Function<Measurement, String> labels =
        labels(Stream.concat(before.stream(), after.stream()).toList());
    Map<Measurement.Key, Measurement> unpaired = new LinkedHashMap<>();
    before.forEach(old -> unpaired.put(old.key(), old));
    for (Measurement now : after) {
      Measurement old = unpaired.remove(now.key());
      if (old == null) {
        unpairedRows.add(List.of(code(labels.apply(now)), "", now.shown(), "", "", "added"));
      } else {
        changes.add(new Change(labels.apply(now), old, now, percent / 100));
      }
    }
    for (Measurement old : unpaired.values()) {
      unpairedRows.add(List.of(code(labels.apply(old)), old.shown(), "", "", "", "removed"));
    }
    if (changes.isEmpty()) {
      throw new UsageException(
          List.of(
              "the two runs have no benchmark in common, with the same name, parameters, mode and threads",
              "  the old one begins with " + labels.apply(before.get(0)),
              "  the new one begins with " + labels.apply(after.get(0))));
    }
  }

  public boolean anySlower() {
    return count(Change.Kind.SLOWER) > 0;
  }

  /** Refuses any name but an SVG file's, so that a slip cannot replace one of the results. */
  public void writeChart(Path file) {
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".svg")) {
      throw new UsageException("the chart is an SVG file, so its name must end in .svg");
    }
    ChangeChart.of(changes).write(file);
  }

  /** A table and its summary, which read well both in a terminal and as Markdown. */
  public List<String> lines() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of("Benchmark", "Old", "New", "Time, new / old", "    faster ┊ slower", "Result"));
    for (Change change : changes) {
      rows.add(
          List.of(
              code(change.label()),
              change.after().scoreOf(change.before()).shown(change.after().unit().name()),
              change.after().shown(),
              change.ratio().shown("×"),
              code(ChangeChart.bar(change)),
              change.verdict()));
    }
    rows.addAll(unpairedRows);
    List<String> lines = table(rows);
    lines.add("");
    lines.add(
        Text.count(changes.size(), "benchmark")
            + " compared: "
            + count(Change.Kind.SLOWER)
            + " slower, "
            + count(Change.Kind.FASTER)
            + " faster, "
            + count(Change.Kind.SAME)
            + " the same, "
            + count(Change.Kind.UNCLEAR)
            + " unclear."
            + (unpairedRows.isEmpty() ? "" : " In one file only: " + unpairedRows.size() + "."));
    if (count(Change.Kind.UNCLEAR) > 0) {
      lines.add(
          "Unclear: the change is under "
              + Change.PLAIN_FACTOR
              + " times, and the error bars overlap or are unknown. Measure for longer.");
    }
    return lines;
  }

  private long count(Change.Kind kind) {
    return changes.stream().filter(change -> change.kind() == kind).count();
  }

  /** A label has the package, the mode and the threads only where they tell benchmarks apart. */
  private static Function<Measurement, String> labels(List<Measurement> all) {
    Predicate<Measurement> needsPackage = differsAmongNamesakes(all, Measurement::benchmark);
    Predicate<Measurement> needsMode = differsAmongNamesakes(all, Measurement::mode);
    Predicate<Measurement> needsThreads = differsAmongNamesakes(all, Measurement::threads);
    return each ->
        (needsPackage.test(each) ? each.fullName() : each.name())
            + (needsMode.test(each) ? ", " + each.mode() : "")
            + (needsThreads.test(each) ? ", " + Text.count(each.threads(), "thread") : "");
  }

  private static Predicate<Measurement> differsAmongNamesakes(
      List<Measurement> all, Function<Measurement, Object> property) {
    Map<String, Set<Object>> values =
        all.stream().collect(groupingBy(Measurement::withoutPackage, mapping(property, toSet())));
    return each -> values.getOrDefault(each.withoutPackage(), Set.of()).size() > 1;
  }

  /** A code span, in which Markdown obeys nothing but the two marks that are spelled out here. */
  private static String code(String text) {
    return "`" + Text.visible(text).replace("`", "\\x60").replace("|", "\\x7C") + "`";
  }

  /** The first row is the header. The three columns of numbers are aligned to the right. */
  private static List<String> table(List<List<String>> rows) {
    StringBuilder format = new StringBuilder("|");
    StringBuilder rule = new StringBuilder("|");
    for (int at = 0; at < rows.get(0).size(); at++) {
      int column = at;
      int width = rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow();
      boolean numbers = column >= 1 && column <= 3;
      format.append(numbers ? " %" : " %-").append(width).append("s |");
      rule.append("-".repeat(width + 1)).append(numbers ? ":|" : "-|");
    }
    List<String> lines = new ArrayList<>();
    rows.forEach(row -> lines.add(format.toString().formatted(row.toArray())));
    lines.add(1, rule.toString());
    return lines;
  }
}
