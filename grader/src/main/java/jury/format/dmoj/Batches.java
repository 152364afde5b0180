package jury.format.dmoj;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import jury.format.CaseList;
import jury.format.ReadOptions;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.Limits;
import jury.problem.ScoreNode;
import jury.settings.Settings;
import org.jspecify.annotations.Nullable;

/**
 * Reads {@code test_cases}. A case takes the keys that it lacks from its batch, and that from the
 * problem.
 */
final class Batches {
  private static final String BATCH = "batched";
  private static final List<String> CASE_KEYS =
      List.of(
          "in",
          "out",
          "points",
          "checker",
          "output_prefix_length",
          "output_limit_length",
          "wall_time_factor");
  private static final List<String> BATCH_KEYS =
      Stream.concat(CASE_KEYS.stream(), Stream.of(BATCH, "dependencies")).toList();

  private final Settings yaml;
  private final ProblemData data;
  private final CaseList cases;
  private final ReadOptions options;
  private final DmojCheckers checkers;
  private final List<ScoreNode> parts = new ArrayList<>();

  /** The last part that is worth nothing. Once such a part fails, DMOJ runs no more. */
  private @Nullable CaseGroup gate;

  private final List<CaseGroup> batches = new ArrayList<>();
  private double outputBytes;

  Batches(Settings yaml, ProblemData data, CaseList cases, ReadOptions options) {
    this.yaml = yaml;
    this.data = data;
    this.cases = cases;
    this.options = options;
    this.checkers = new DmojCheckers(data, options);
  }

  CaseGroup read() {
    yaml.sections("pretest_test_cases").forEach(entry -> add(entry, true));
    (yaml.isList("test_cases") ? yaml.sections("test_cases") : CasesByName.in(yaml, data))
        .forEach(entry -> add(entry, false));
    if (parts.isEmpty()) {
      throw yaml.fault("test_cases", "come to no case");
    }
    return CaseGroup.total(parts, null);
  }

  /** The widest output limit of any case, in MiB; 0 if none states one. */
  int outputMiB() {
    return (int) Math.ceil(outputBytes / (1 << 20));
  }

  private void add(Settings entry, boolean pretest) {
    entry.refuseOthers(entry.has(BATCH) ? BATCH_KEYS : CASE_KEYS);
    Settings settings = yaml.overriddenBy(entry);
    ScoreNode part;
    if (entry.has(BATCH)) {
      CaseGroup batch = batch(settings, pretest);
      batches.add(batch);
      part = batch;
    } else {
      part = alone(leaf(settings, pretest));
    }
    parts.add(part);
    if (part instanceof CaseGroup group && requireNonNull(group.best()).signum() == 0) {
      if (entry.has("dependencies") && !entry.words("dependencies").isEmpty()) {
        options.requireStandIn(
            ReadOptions.Rule.SCORING,
            entry.about("dependencies", "of a batch that is worth nothing are not supported"));
      }
      gate = group;
    }
  }

  /** Only a group can require another, or be required. */
  private ScoreNode alone(ScoreNode.Leaf leaf) {
    if (gate == null && leaf.earnsPoints()) {
      return leaf;
    }
    CaseGroup.Rule sum = CaseGroup.Rule.of(CaseGroup.Aggregation.SUM);
    return new CaseGroup("case " + cases.id(leaf.index()), CaseGroup.Role.PART, List.of(leaf), sum)
        .requiring(Stream.ofNullable(gate).toList());
  }

  private CaseGroup batch(Settings batch, boolean pretest) {
    String id = String.valueOf(batches.size() + 1);
    Set<CaseGroup> requires = new LinkedHashSet<>(Stream.ofNullable(gate).toList());
    for (String number : batch.words("dependencies")) {
      if (!number.matches("[1-9]\\d{0,8}") || Integer.parseInt(number) > batches.size()) {
        throw batch.fault(
            "dependencies", "has " + number + ", which is not the number of an earlier batch");
      }
      requires.add(batches.get(Integer.parseInt(number) - 1));
    }
    List<ScoreNode> leaves = new ArrayList<>();
    boolean partsFail = false;
    for (Settings entry : batch.sections(BATCH)) {
      entry.refuseOthers(CASE_KEYS);
      Settings settings = batch.overriddenBy(entry);
      leaves.add(leaf(settings, pretest));
      partsFail |= DmojCheckers.failsPartialScores(settings);
    }
    if (leaves.isEmpty()) {
      throw batch.fault(BATCH, "must list cases");
    }
    if (leaves.stream()
            .map(leaf -> requireNonNull(leaf.best()).stripTrailingZeros())
            .distinct()
            .count()
        > 1) {
      options.requireStandIn(
          ReadOptions.Rule.SCORING,
          batch.about(
              BATCH,
              "has cases that are worth different points, so that nobody could earn its full marks"));
    }
    List<ScoreNode> members = partsFail ? onlyLastInPart(id, leaves) : leaves;
    CaseGroup.Rule rule =
        partsFail
            ? CaseGroup.Rule.of(CaseGroup.Aggregation.MIN)
            : CaseGroup.Rule.LEAST_OF_ANY_PARTS;
    return new CaseGroup(id, CaseGroup.Role.SUBTASK, members, rule)
        .requiring(List.copyOf(requires));
  }

  /**
   * The cases after a failed one are skipped and earn nothing, so only the last can leave its batch
   * a part.
   */
  private static List<ScoreNode> onlyLastInPart(String id, List<ScoreNode> leaves) {
    ScoreNode last = leaves.get(leaves.size() - 1);
    List<ScoreNode> earlier = leaves.subList(0, leaves.size() - 1);
    return earlier.isEmpty()
        ? leaves
        : List.of(CaseGroup.allOrNothing(id + " before its last case", earlier, last.best()), last);
  }

  private ScoreNode.Leaf leaf(Settings settings, boolean pretest) {
    if (DmojCheckers.unitIn(settings) != DmojCheckers.unitIn(yaml)) {
      options.requireStandIn(
          ReadOptions.Rule.CHECKING,
          settings.about("checker", "counts its points otherwise than the problem's does"));
    }
    outputBytes =
        Math.max(
            outputBytes,
            settings.number("output_limit_length", 0, 1, Limits.MAX_OUTPUT_MIB << 20, "bytes"));
    BigDecimal points =
        BigDecimal.valueOf(pretest ? 0 : settings.number("points", 1, 0, Integer.MAX_VALUE));
    Path input = data.fileAt(settings, "in");
    Path answer = data.fileAt(settings, "out");
    CaseList.Listed listed =
        new CaseList.Listed(input, answer, checkers.of(settings), Case.OwnLimits.NONE, points);
    return ScoreNode.Leaf.worth(cases.add(listed), points);
  }
}
