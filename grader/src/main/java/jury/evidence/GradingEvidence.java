package jury.evidence;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import jury.report.StoredReport;
import jury.result.ProblemResult;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;

/** Reads from a report what the compared programs answered. */
public final class GradingEvidence {
  private final Map<Version, String> owners = new HashMap<>();
  private final Map<String, WrongOutputs.Collector> byProblem = new HashMap<>();
  private final List<String> unknown = new ArrayList<>();

  /** It is named by its main file's digest or, for reports that hold none, by its path. */
  private record Version(String contestant, String problem, String name) {}

  private GradingEvidence(ContestPrograms contest) {
    contest
        .programs()
        .forEach(
            (program, from) -> {
              for (String person : from.owner().people()) {
                for (String name : from.knownAs()) {
                  owners.put(new Version(person, program.problem(), name), program.owner());
                }
              }
            });
  }

  /**
   * The wrong outputs, by problem. Results of other programs than those compared are left out.
   *
   * @throws UsageException unless it is a whole, full report of these programs
   */
  public static Map<String, WrongOutputs> read(
      StoredReport report, ContestPrograms contest, Consumer<String> warnings) throws IOException {
    String name = FileNames.of(report.file());
    if (report.metadata().redacted()) {
      throw new UsageException(
          name + " is a public report, which holds no outputs; give the one that grade wrote");
    }
    if (report.metadata().shard() != null) {
      throw new UsageException(name + " is one shard's report; join the shards with jury merge");
    }
    GradingEvidence evidence = new GradingEvidence(contest);
    report.forEach(
        contestant ->
            contestant.problems().stream()
                .filter(result -> contest.problems().contains(result.problem()))
                .forEach(result -> evidence.add(contestant.name(), result)));
    if (evidence.byProblem.isEmpty()) {
      throw new UsageException(
          name + " has results for none of these programs; give the report of this contest");
    }
    if (!evidence.unknown.isEmpty()) {
      warnings.accept(
          name
              + " has results for programs that have changed or are gone, and those are not used: "
              + Text.abbreviatedList(evidence.unknown));
    }
    Map<String, WrongOutputs> outputs = new HashMap<>();
    evidence.byProblem.forEach((problem, collector) -> outputs.put(problem, collector.finish()));
    return outputs;
  }

  private void add(String contestant, ProblemResult result) {
    ProblemResult.ProgramRecord program = result.program();
    if (program == null || program.path() == null) {
      return;
    }
    String name = program.path();
    if (program.sources() != null && !program.sources().isEmpty()) {
      name = program.sources().get(0).sha256();
    }
    String owner = owners.get(new Version(contestant, result.problem(), name));
    if (owner != null) {
      byProblem
          .computeIfAbsent(result.problem(), key -> new WrongOutputs.Collector())
          .add(owner, result.results());
    } else if (result.results().stream().anyMatch(WrongOutputs::isWrongOutput)) {
      unknown.add(program.path());
    }
  }
}
