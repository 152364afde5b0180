package jury.handout;

import java.util.ArrayList;
import java.util.List;
import jury.language.Language;
import jury.language.Languages;
import jury.problem.Case;
import jury.problem.Limits;
import jury.problem.Problem;
import jury.problem.ProgramRules;
import jury.problem.SubmissionKind;
import jury.text.Text;

/** A problem's limits, in one line for contestants. */
final class LimitsNote {
  private LimitsNote() {}

  static String of(Problem problem, Languages languages) {
    Limits limits = problem.limits();
    String output = limits.outputMiB() + " MiB of output";
    if (problem.statedKind() == SubmissionKind.OUTPUTS) {
      return output;
    }
    List<String> parts = new ArrayList<>();
    parts.add(
        problem.timing().needsDeriving() ? "a time limit yet to be set" : time(problem, languages));
    parts.add(limits.memoryMiB() + " MiB of memory");
    parts.add(output);
    parts.add(problem.programRules().maxCodeBytes() / 1024 + " KiB of source");
    boolean someHaveLess =
        problem.cases().stream()
            .map(Case::limits)
            .anyMatch(own -> !own.within(limits).equals(limits));
    return String.join(", ", parts) + (someHaveLess ? "; some cases have less time or memory" : "");
  }

  private static String time(Problem problem, Languages languages) {
    ProgramRules rules = problem.programRules();
    List<String> others = new ArrayList<>();
    for (Language language : languages.all()) {
      Limits own = languages.rulesFor(language, rules).limitsFor(problem.limits());
      if (!own.equals(problem.limits()) && rules.allows(List.of(language.id()))) {
        others.add(language.id() + " " + Text.seconds(own.timeMillis()));
      }
    }
    return Text.seconds(problem.limits().timeMillis())
        + " of CPU time"
        + (others.isEmpty() ? "" : " (" + String.join(", ", others) + ")");
  }
}
