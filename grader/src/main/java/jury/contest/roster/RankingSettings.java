package jury.contest.roster;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.config.Keys;
import jury.config.Layer;
import jury.config.NestedKeys;
import jury.config.Setting;
import jury.config.Values;
import jury.problem.CaseGroup;
import jury.problem.Problem;
import jury.problem.ScoreNode;
import jury.result.ColumnRecord;
import jury.result.RankingRules;
import jury.result.RankingRules.Award;
import jury.result.RankingRules.Method;
import jury.result.RankingRules.Round;
import jury.settings.Settings;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** What the organizer says of the standings. */
public record RankingSettings(Values values) {
  private static final Pattern PERCENTAGE = Pattern.compile("(\\d{1,3}(?:\\.\\d{1,6})?) ?%");
  private static final Pattern PLACES = Pattern.compile("[1-9]\\d{0,8}");

  public boolean isIcpc() {
    return values.get(Keys.RANKING) == Method.ICPC;
  }

  /**
   * Reads the keys, and checks what they name.
   *
   * @param problems the ids of those that are being graded
   * @param leftOut the ids of the rounds and problems that are not; their tie-breaks are dropped
   * @throws UsageException if a key is wrong, names nothing or has no effect
   */
  public RankingRules read(
      List<Round> rounds, List<String> problems, List<String> leftOut, List<ColumnRecord> columns) {
    if (isIcpc()) {
      refuseAdjustmentsOfScores();
    }
    List<String> known = new ArrayList<>(rounds.stream().map(Round::id).toList());
    known.addAll(problems);
    known.addAll(leftOut);
    if (isIcpc()) {
      known.add(RankingRules.LAST_SOLVED);
    }
    List<String> tieBreaks = tieBreaks(known);
    tieBreaks.removeAll(leftOut);
    return new RankingRules(
        values.get(Keys.RANKING, Method.POINTS),
        rounds,
        List.copyOf(tieBreaks),
        divisions(columns),
        awards());
  }

  /**
   * The problem as the ranking scores it. Under icpc it is worth one point, for passing every case.
   *
   * @param stated what the organizer says of the problem
   */
  public Problem scored(Problem problem, Values stated) {
    if (!isIcpc()) {
      return problem;
    }
    for (Setting<?> key : List.of(Keys.POINTS, Keys.SUBTASKS)) {
      if (stated.has(key)) {
        throw stated.fault(
            key, "has no effect under ranking: icpc, where a problem is solved or not; remove it");
      }
    }
    if (problem.maxScore() == null || problem.scoring().objective() != null) {
      throw values.fault(
          Keys.RANKING,
          "icpc cannot go with "
              + problem.id()
              + ", which has no fixed full marks at which it would be solved");
    }
    Map<Integer, ScoreNode> byCase = new TreeMap<>();
    problem.scoring().leaves().forEach(leaf -> byCase.putIfAbsent(leaf.index(), leaf));
    CaseGroup whole = CaseGroup.allOrNothing("", List.copyOf(byCase.values()), BigDecimal.ONE);
    return problem.withScoring(
        problem.scoring().withWhole(whole).withScaledTo(null).withDecimals(null));
  }

  private void refuseAdjustmentsOfScores() {
    Layer layer = values.get(Keys.ADJUSTMENTS);
    if (layer == null) {
      return;
    }
    for (Settings adjustment : layer.written().sections(Keys.ADJUSTMENTS.key())) {
      for (String key : List.of("score", "add", "use")) {
        if (adjustment.has(key)) {
          throw adjustment.fault(
              key,
              "cannot go with ranking: icpc, where all follows from the attempts; add, rename or remove an attempt's file");
        }
      }
    }
  }

  private List<String> tieBreaks(List<String> known) {
    List<String> ids = new ArrayList<>();
    for (String name : values.get(Keys.TIE_BREAKS, List.of())) {
      String id = tieBreak(name, known);
      if (ids.contains(id)) {
        throw values.fault(Keys.TIE_BREAKS, "has " + id + " twice; keep the first");
      }
      ids.add(id);
    }
    return ids;
  }

  /** A problem of a round needs the round's id before it only if another round has it too. */
  private String tieBreak(String name, List<String> known) {
    if (known.contains(name)) {
      return name;
    }
    String ending = "/" + FileNames.fold(name);
    List<String> meant =
        known.stream().filter(id -> ("/" + FileNames.fold(id)).endsWith(ending)).toList();
    if (meant.isEmpty()) {
      throw values.fault(
          Keys.TIE_BREAKS,
          "has \""
              + name
              + "\", which is no round or problem; it takes "
              + Text.abbreviatedList(known));
    }
    if (meant.size() > 1) {
      throw values.fault(
          Keys.TIE_BREAKS,
          "has " + name + ", which may be " + Text.alternatives(meant) + "; give one of these");
    }
    return meant.get(0);
  }

  private @Nullable String divisions(List<ColumnRecord> columns) {
    String name = values.get(Keys.DIVISIONS);
    if (name == null) {
      return null;
    }
    for (ColumnRecord column : columns) {
      if (column.name().equalsIgnoreCase(name)) {
        if (!column.published()) {
          throw values.fault(
              Keys.DIVISIONS,
              "names "
                  + column.name()
                  + ", which is not public, but the standings would show it; add it to public_columns");
        }
        return column.name();
      }
    }
    List<String> names = columns.stream().map(ColumnRecord::name).toList();
    throw values.fault(
        Keys.DIVISIONS,
        "names \""
            + name
            + "\", which is no column of the roster or the layout"
            + (names.isEmpty() ? "" : "; they have " + Text.abbreviatedList(names)));
  }

  private List<Award> awards() {
    Layer layer = values.get(Keys.AWARDS);
    if (layer == null) {
      return List.of();
    }
    String key = Keys.AWARDS.key();
    if (!layer.written().isSection(key) || layer.written().section(key).keys().isEmpty()) {
      throw values.fault(
          Keys.AWARDS, "must give each under its name, as in awards: {Gold: {top: 8%}}");
    }
    Settings written = layer.written().section(key);
    List<Award> awards = new ArrayList<>();
    for (String name : written.keys()) {
      Award award = award(written, name);
      for (Award earlier : awards) {
        if (covers(earlier, award)) {
          throw written.fault(
              name,
              "would go to nobody, since "
                  + earlier.name()
                  + " comes first and fits them all. Put the highest award first, and count each top from rank 1: 4 gold and 4 silver are top: 4 and top: 8");
        }
      }
      awards.add(award);
    }
    return awards;
  }

  private static Award award(Settings awards, String name) {
    if (name.isBlank() || !name.equals(Text.visible(name))) {
      throw awards.fault(name, "cannot be an award's name; use one such as Gold");
    }
    if (!awards.isSection(name) || awards.section(name).keys().size() != 1) {
      throw awards.fault(
          name, "needs either top or score, as in {top: 8%}, {top: 3} or {score: 250}");
    }
    Settings condition = awards.section(name);
    condition.allowOnly(Setting.keysOf(NestedKeys.OF_AWARD));
    condition.requireValues();
    if (condition.has("score")) {
      double score = condition.number("score", 0, 0, Double.MAX_VALUE);
      if (score == 0) {
        throw condition.fault("score", "must be above 0; top: 100% is everybody who scored");
      }
      return new Award(name, null, null, score);
    }
    String top = condition.text("top", "");
    if (PLACES.matcher(top).matches()) {
      return new Award(name, Integer.valueOf(top), null, null);
    }
    Matcher percentage = PERCENTAGE.matcher(top);
    double share =
        percentage.matches()
            ? new BigDecimal(percentage.group(1)).movePointLeft(2).doubleValue()
            : 0;
    if (share <= 0 || share > 1) {
      throw condition.fault(
          "top", "must be a number of people, such as 3, or a share up to 100%, such as 8%");
    }
    return new Award(name, null, share, null);
  }

  /** Whether one award fits everybody whom the other does, in any field. */
  private static boolean covers(Award one, Award other) {
    return isAtLeast(one.top(), other.top())
        || isAtLeast(one.topShare(), other.topShare())
        || isAtLeast(other.score(), one.score());
  }

  private static boolean isAtLeast(@Nullable Number one, @Nullable Number other) {
    return one != null && other != null && one.doubleValue() >= other.doubleValue();
  }
}
