package jury.problem;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.model.Case;
import jury.model.Group;
import jury.model.Group.Acceptance;
import jury.model.Group.Aggregation;
import jury.model.PackageRules;
import jury.model.Scored;
import jury.settings.Settings;
import org.jspecify.annotations.Nullable;

/**
 * The scoring tree of a legacy package, in which every folder is a group under the default grader.
 */
record LegacyGroups(Metadata metadata, Map<String, Integer> indices) {
  Group of(DataFolder folder) {
    Settings settings = folder.settings();
    SortedMap<String, Scored> members = new TreeMap<>();
    folder.cases().forEach(each -> members.put(each.id(), leaf(each, settings)));
    for (DataFolder child : folder.folders()) {
      if (!child.allCases().isEmpty()) {
        Group group = of(child);
        boolean counted =
            !(child.id().equals("sample")
                && settings.words("grader_flags").contains("ignore_sample"));
        members.put(
            child.id() + "\0",
            new Group(
                group.id(),
                group.members(),
                group.rule(),
                counted,
                List.of(),
                group.least(),
                group.most()));
      }
    }
    List<Scored> ordered = List.copyOf(members.values());
    if (!metadata.scoring()) {
      Group.Rule rule = rule(settings);
      return new Group(
          folder.id(),
          ordered,
          new Group.Rule(Aggregation.PASS_FAIL, rule.acceptance(), rule.stopsOnReject()),
          true,
          List.of(),
          null,
          Group.POINTS);
    }
    return new Group(
        folder.id(),
        ordered,
        rule(settings),
        true,
        List.of(),
        bound(settings, 0),
        bound(settings, 1));
  }

  private Scored leaf(Case each, Settings settings) {
    boolean scoresItself = metadata.validationHas("score");
    Scored.ScoreFile scoreFile =
        scoresItself
            ? Scored.ScoreFile.REQUIRED_SIGNED
            : metadata.scoring() && metadata.version() == PackageRules.Version.DRAFT
                ? Scored.ScoreFile.OPTIONAL_SIGNED
                : Scored.ScoreFile.FORBIDDEN;
    return new Scored.Leaf(
        requireNonNull(indices.get(each.id())),
        BigDecimal.valueOf(settings.number("accept_score", 1, -1e18, 1e18)),
        BigDecimal.valueOf(settings.number("reject_score", 0, -1e18, 1e18)),
        scoreFile);
  }

  private static Group.Rule rule(Settings settings) {
    Aggregation aggregation = Aggregation.SUM;
    boolean always = false;
    boolean any = false;
    for (String flag : settings.words("grader_flags")) {
      switch (flag) {
        case "sum", "avg", "min", "max" ->
            aggregation = Aggregation.valueOf(flag.toUpperCase(Locale.ROOT));
        case "worst_error", "first_error", "always_accept" -> always = flag.equals("always_accept");
        case "accept_if_any_accepted" -> any = true;
        case "ignore_sample" -> {}
        default -> throw settings.fault("grader_flags", "has the unknown flag \"" + flag + "\"");
      }
    }
    String onReject = settings.text("on_reject", "break");
    if (!onReject.equals("break") && !onReject.equals("continue")) {
      throw settings.fault("on_reject", "must be break or continue");
    }
    return new Group.Rule(
        aggregation,
        always ? Acceptance.ALWAYS : any ? Acceptance.ANY : Acceptance.ALL,
        onReject.equals("break"));
  }

  private static @Nullable BigDecimal bound(Settings settings, int end) {
    List<String> range = settings.has("range") ? settings.words("range") : List.of("-inf", "inf");
    try {
      if (range.size() == 2) {
        return range.get(end).endsWith("inf") ? null : new BigDecimal(range.get(end));
      }
    } catch (NumberFormatException e) {
      throw settings.fault("range", "has \"" + range.get(end) + "\", which is not a number");
    }
    throw settings.fault("range", "must be two numbers");
  }
}
