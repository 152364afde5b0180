package jury.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import jury.problem.Case;
import jury.result.ProblemRecord;

/** Adds to the JSON of an earlier release's report what that release left unsaid. */
final class Migration {
  private Migration() {}

  /** Before there was the field {@code interactive}, only the words of {@code io} said so. */
  static void ofProblems(JsonNode problems) {
    for (JsonNode problem : problems) {
      if (problem.path("rules") instanceof ObjectNode rules
          && rules.path("io").asText().matches("(?s)interactive( with .*|, .*)?")) {
        rules.put("interactive", true);
      }
    }
  }

  /** Whether {@link #ofContestant} may change anything. Reading without it is quicker. */
  static boolean changesContestants(List<ProblemRecord> problems) {
    return problems.stream().anyMatch(Migration::mixesMessages);
  }

  /** Where a sample's message may be meant for the judges, none of it is for the team. */
  static JsonNode ofContestant(JsonNode contestant, List<ProblemRecord> problems) {
    for (int index = 0; index < problems.size(); index++) {
      for (JsonNode each : contestant.path("problems").path(index).path("results")) {
        if (mixesMessages(problems.get(index))
            && each instanceof ObjectNode result
            && result.has("message")
            && Case.isSample(result.path("case").asText())) {
          result.put("teamMessage", "");
        }
      }
    }
    return contestant;
  }

  /**
   * Before samples' inputs were recorded, a validator's message for the judges was not kept apart
   * from that for the team. A built-in problem has no validator.
   */
  private static boolean mixesMessages(ProblemRecord problem) {
    return problem.kind() == null
        && problem.cases().stream()
            .anyMatch(each -> Case.isSample(each.id()) && each.input() == null);
  }
}
