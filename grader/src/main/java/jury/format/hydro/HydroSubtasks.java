package jury.format.hydro;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.format.CaseList;
import jury.format.Dependencies;
import jury.format.Listing;
import jury.format.NamedFiles;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.Checker;
import jury.problem.Limits;
import jury.problem.ScoreNode;
import jury.settings.Settings;
import jury.text.FileNames;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Reads a problem's cases and their points. Points that are not stated are what is left of 100, in
 * whole shares.
 */
record HydroSubtasks(Settings config, NamedFiles files, CaseList cases, Checker checker) {
  private static final Pattern TIME = Pattern.compile("(?i)(\\d{1,9}(?:\\.\\d*)?)([mu]?s?)");
  private static final Pattern MEMORY = Pattern.compile("(?i)(\\d{1,9}(?:\\.\\d*)?)(?:([kmg])b?)?");
  private static final List<CaseGroup.Aggregation> TYPES =
      List.of(CaseGroup.Aggregation.MIN, CaseGroup.Aggregation.SUM, CaseGroup.Aggregation.MAX);

  /** A subtask's own keys, and its cases. */
  record Subtask(Settings keys, List<Settings> cases) {}

  CaseGroup read(Listing data) {
    List<Subtask> listed = listed();
    List<Subtask> subtasks =
        byId(
            listed.stream().allMatch(each -> each.cases().isEmpty())
                ? CasesByName.in(data, listed)
                : listed,
            Subtask::keys);
    List<BigDecimal> points =
        shares(subtasks.stream().map(Subtask::keys).toList(), CaseGroup.POINTS);
    List<Dependencies.Unlinked> groups = new ArrayList<>();
    for (Subtask subtask : subtasks) {
      CaseGroup group = group(subtask, groups.size() + 1, points.get(groups.size()));
      groups.add(new Dependencies.Unlinked(group, subtask.keys().words("if")));
    }
    boolean onlyCases =
        groups.size() == 1
            && groups.get(0).group().rule().aggregation() == CaseGroup.Aggregation.SUM;
    return CaseGroup.total(
        onlyCases
            ? groups.get(0).group().members()
            : List.copyOf(Dependencies.inOrder(groups, FileNames.of(data.folder()))),
        null);
  }

  private List<Subtask> listed() {
    if (!config.sections("cases").isEmpty() && !config.sections("subtasks").isEmpty()) {
      throw config.fault(
          "subtasks", "would not be read, since there are cases too; keep one of the two");
    }
    return config.sections("cases").isEmpty()
        ? config.sections("subtasks").stream()
            .map(subtask -> new Subtask(subtask, subtask.sections("cases")))
            .toList()
        : List.of(new Subtask(Settings.of("", Map.of("type", "sum")), config.sections("cases")));
  }

  private CaseGroup group(Subtask subtask, int number, BigDecimal points) {
    Settings keys = subtask.keys();
    keys.refuseOthers(List.of("id", "score", "type", "if", "time", "memory", "cases"));
    String id = keys.text("id", String.valueOf(number));
    if (subtask.cases().isEmpty()) {
      throw keys.fault("cases", "of subtask " + id + " are missing");
    }
    CaseGroup.Aggregation type =
        requireNonNullElse(keys.choice("type", TYPES), CaseGroup.Aggregation.MIN);
    List<Settings> listed = byId(subtask.cases(), each -> each);
    List<BigDecimal> shares = shares(listed, points);
    List<ScoreNode> leaves = new ArrayList<>();
    for (Settings each : listed) {
      each.refuseOthers(List.of("id", "input", "output", "score", "time", "memory"));
      BigDecimal own;
      if (type == CaseGroup.Aggregation.SUM) {
        own = shares.get(leaves.size());
      } else {
        own = score(each).signum() > 0 ? score(each) : points;
      }
      BigDecimal worth = type == CaseGroup.Aggregation.MIN ? own.min(points) : own;
      Settings inherited = config.overriddenBy(keys).overriddenBy(each);
      Case.OwnLimits limits = new Case.OwnLimits(millis(inherited), mebibytes(inherited));
      CaseList.Listed files =
          new CaseList.Listed(
              fileAt(each, "input"), fileAt(each, "output"), checker, limits, worth);
      leaves.add(ScoreNode.Leaf.worthWhole(cases.add(files), worth));
    }
    return new CaseGroup(id, CaseGroup.Role.SUBTASK, leaves, CaseGroup.Rule.of(type));
  }

  /**
   * Each one's own score. Those with none, or with 0, share the rest, and the last get the odd
   * points.
   */
  private static List<BigDecimal> shares(List<Settings> all, BigDecimal total) {
    List<BigDecimal> own = all.stream().map(HydroSubtasks::score).toList();
    int rest = own.stream().reduce(total, BigDecimal::subtract).max(BigDecimal.ZERO).intValue();
    long sharing = own.stream().filter(score -> score.signum() == 0).count();
    List<BigDecimal> shares = new ArrayList<>();
    for (BigDecimal score : own) {
      long share = score.signum() == 0 ? rest / sharing-- : 0;
      rest -= (int) share;
      shares.add(score.add(BigDecimal.valueOf(share)));
    }
    return shares;
  }

  private static BigDecimal score(Settings settings) {
    return BigDecimal.valueOf(settings.number("score", 0, 0, Integer.MAX_VALUE));
  }

  private static <T> List<T> byId(List<T> items, Function<T, Settings> keys) {
    return items.stream().allMatch(item -> keys.apply(item).has("id"))
        ? items.stream()
            .sorted(
                Comparator.comparingDouble(
                    item -> keys.apply(item).number("id", 0, 0, Double.MAX_VALUE)))
            .toList()
        : items;
  }

  private @Nullable Path fileAt(Settings testCase, String key) {
    String name = testCase.text(key, "");
    return name.isEmpty() || name.equals("/dev/null") ? null : files.require(name);
  }

  /** A whole number with no unit is in milliseconds, and any other in seconds. */
  private static @Nullable Long millis(Settings settings) {
    Matcher time = amount(settings, "time", TIME, "1s or 500ms");
    if (time == null) {
      return null;
    }
    double amount = Double.parseDouble(time.group(1));
    double millis =
        switch (FileNames.fold(time.group(2))) {
          case "m", "ms" -> amount;
          case "u", "us" -> amount / 1000;
          case "" -> amount == Math.rint(amount) ? amount : 1000 * amount;
          default -> 1000 * amount;
        };
    if (millis < 10 || millis > 1000 * Limits.MAX_SECONDS) {
      throw settings.fault(
          "time",
          "comes to "
              + Text.exact(millis)
              + " ms, but must be from 10 ms to an hour; write it with its unit, as in 1s");
    }
    return Math.round(millis);
  }

  private static @Nullable Integer mebibytes(Settings settings) {
    Matcher memory = amount(settings, "memory", MEMORY, "256m");
    if (memory == null) {
      return null;
    }
    int powerOf1024 = "kmg".indexOf(FileNames.fold(requireNonNullElse(memory.group(2), "m"))) - 1;
    double mebibytes = Math.ceil(Double.parseDouble(memory.group(1)) * Math.pow(1024, powerOf1024));
    if (mebibytes < 1 || mebibytes > Limits.MAX_MEMORY_MIB) {
      throw settings.fault("memory", "must be from 1m to 1024g");
    }
    return (int) mebibytes;
  }

  private static @Nullable Matcher amount(
      Settings settings, String key, Pattern form, String examples) {
    if (!settings.has(key)) {
      return null;
    }
    Matcher amount = form.matcher(settings.text(key, ""));
    if (!amount.matches()) {
      throw settings.fault(
          key, "must be written as in " + examples + ", not \"" + settings.text(key) + "\"");
    }
    return amount;
  }
}
