package jury.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jury.contest.Contest;
import jury.contest.HandIns;
import jury.intake.Entrant;
import jury.intake.HandIn;
import jury.intake.Submissions;
import jury.intake.Work;
import jury.judge.PreparedProblem;
import jury.judge.ProgramJudge;
import jury.judge.Scorer;
import jury.judge.Skipping;
import jury.language.Program;
import jury.problem.Problem;
import jury.problem.SampleProgram;
import jury.result.ProblemResult;
import jury.verdict.Verdict;

/** The programs that have full marks on a problem, under the names of their owners. */
final class Fields {
  private Fields() {}

  /** The contestants' programs, for each problem in order. */
  static List<Map<String, Program>> handedIn(
      Terminal terminal, Contest contest, List<Problem> problems, int jobs) throws IOException {
    List<Map<String, Program>> fields =
        problems.stream().<Map<String, Program>>map(problem -> new LinkedHashMap<>()).toList();
    try (Submissions submissions = HandIns.open(contest, problems, List.of())) {
      List<Problem> settled = HandIns.settleAll(contest, problems, submissions.census(jobs));
      for (Entrant entrant :
          contest
              .people()
              .enrol(submissions.entrants(), problems, contest.otherNames(), terminal::warn)
              .entrants()) {
        List<Work> work = submissions.withHandIn(entrant, settled, HandIn::work);
        for (int index = 0; index < work.size(); index++) {
          if (work.get(index) instanceof Work.Code code) {
            fields.get(index).put(entrant.name(), code.program());
          }
        }
      }
    }
    return fields;
  }

  /** A problem's sample programs, whatever is expected of them. */
  static Map<String, Program> ofSetter(Problem problem, ProgramJudge programs) {
    Map<String, Program> field = new LinkedHashMap<>();
    for (SampleProgram sample : problem.materials().samplePrograms()) {
      Optional.ofNullable(programs.programOf(sample))
          .ifPresent(program -> field.put(sample.name(), program));
    }
    return field;
  }

  /** Grades them as {@code grade} does, so that its runs come from the cache. */
  static Map<String, Program> withFullMarks(
      Terminal terminal, Workbench bench, Map<String, Program> all) {
    PreparedProblem prepared = bench.timed(terminal::note);
    Scorer scorer = new Scorer(prepared.problem());
    Map<String, Program> accepted = new LinkedHashMap<>();
    try (Progress progress = new Progress(terminal, "Grading", all.size())) {
      bench
          .workers()
          .map(
              List.copyOf(all.entrySet()),
              all.size(),
              each ->
                  Map.entry(
                      each,
                      scorer.score(
                          bench
                              .programs()
                              .grade(prepared, each.getValue(), Skipping.NEEDLESS)
                              .results())),
              graded -> {
                progress.step();
                if (graded.getValue().verdict() == Verdict.AC) {
                  accepted.put(graded.getKey().getKey(), graded.getKey().getValue());
                } else if (graded.getValue().verdict() == Verdict.JE) {
                  terminal.warn(
                      graded.getKey().getKey()
                          + " is left out, since the judge failed on it: "
                          + String.valueOf(
                                  requireNonNull(
                                          ProblemResult.decisive(graded.getValue().results()))
                                      .message())
                              .lines()
                              .findFirst()
                              .orElse(""));
                }
              });
    }
    return accepted;
  }
}
