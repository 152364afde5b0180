package jury.handout;

import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.JudgePart;
import jury.problem.Problem;
import jury.problem.ProgramRules;
import jury.text.Content;
import org.jspecify.annotations.Nullable;

/** Decides what of a problem's judging goes out, and words why the rest does not. */
record PublicProblem(Problem problem, Set<String> withheldLanguages) {
  static final Checker.Withheld SECRET = new Checker.Withheld("its answer is secret", false);

  boolean gives(JudgePart part) {
    return problem.materials().publicParts().contains(part);
  }

  /** Why no program can be run on any sample; null if it can. */
  @Nullable String whyNothingRuns() {
    if (problem.timing().needsDeriving()) {
      return "the time limit is not settled yet";
    }
    if (problem.interaction() instanceof Interaction.Interactive && !gives(JudgePart.INTERACTOR)) {
      return lacks(JudgePart.INTERACTOR);
    }
    if (problem.interaction() instanceof Interaction.MultiPass && !gives(JudgePart.CHECKER)) {
      return lacks(JudgePart.CHECKER);
    }
    boolean hidesFiles =
        !problem.materials().givesWorkingFiles()
            && problem.cases().stream()
                .anyMatch(each -> each.sample() && !each.arguments().files().isEmpty());
    return hidesFiles ? "the files that a program gets are not in the handout" : null;
  }

  /**
   * What judges a case in the handout. A statement may show other text for a sample than the judge
   * uses. That stays hidden, unless a program that goes out must read it to talk with another.
   */
  Checker checkerOf(Case testCase) {
    if (!testCase.sample()) {
      return testCase.checker() instanceof Checker.BuiltInChecker ? testCase.checker() : SECRET;
    }
    String why = whyNothingRuns();
    if (why != null) {
      return new Checker.Withheld(why, false);
    }
    boolean batch = problem.interaction() instanceof Interaction.Batch;
    if (batch && !shows(testCase, ".in", testCase.input())) {
      return new Checker.Withheld("the judge uses another input than the one shown", false);
    }
    JudgePart part = JudgePart.checkerOf(problem);
    if (testCase.checker() instanceof Checker.External && !gives(part)) {
      return new Checker.Withheld(lacks(part), true);
    }
    if (testCase.checker() instanceof Checker.EmulatedChecker emulated) {
      return new Checker.Withheld(
          "a handout cannot hold the rule \"" + emulated.rule() + "\"", true);
    }
    if (batch && !shows(testCase, ".ans", testCase.answer())) {
      return new Checker.Withheld("the judge uses another answer than the one shown", true);
    }
    return testCase.checker();
  }

  boolean shows(Case sample, String ending, Content content) {
    Content shown = problem.materials().download(sample).get(ending);
    return shown != null && shown.hasSameBytesAs(content);
  }

  /** By language id, why its programs cannot be built as the judge builds them. */
  Map<String, String> whyNotBuilt() {
    ProgramRules rules = problem.programRules();
    SortedMap<String, String> why = new TreeMap<>(rules.withheld());
    for (String id : withheldLanguages) {
      why.put(id, "the settings of " + id + " name files that only the judge has");
    }
    if (!gives(JudgePart.GRADER)) {
      rules.included().keySet().forEach(id -> why.put(id, lacks(JudgePart.GRADER)));
    }
    return why;
  }

  private static String lacks(JudgePart part) {
    return "the " + part + " is not in the handout";
  }
}
