package jury.grading;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.Supplier;
import jury.contest.Contest;
import jury.judge.JuryProgramBuilder;
import jury.judge.PreparedProblem;
import jury.judge.ProgramJudge;
import jury.judge.TestDataGenerator;
import jury.judge.TimeLimitDeriver;
import jury.language.Languages;
import jury.language.Machine;
import jury.parallel.Listener;
import jury.parallel.Workers;
import jury.problem.Case;
import jury.problem.Problem;
import jury.timing.FairTiming;

/** A machine on which no program can see the contest's files. It prepares problems for judging. */
public final class Grader implements AutoCloseable {
  final Listener listener;
  final Workers workers;
  final Machine machine;
  final JuryProgramBuilder juryPrograms;
  final ProgramJudge programs;

  Grader(
      Languages languages,
      Supplier<List<Path>> hidden,
      FairTiming.Goal goal,
      RunSettings settings,
      Listener listener) {
    this.listener = listener;
    workers = new Workers(settings.jobs());
    machine = settings.machine(goal, hidden);
    juryPrograms = new JuryProgramBuilder(machine, languages);
    programs = new ProgramJudge(machine, languages, workers);
  }

  /** For work on a contest's problems. To grade its hand-ins, see {@link GradingPlan#grader}. */
  public static Grader of(
      Contest contest, List<Problem> problems, RunSettings settings, Listener listener) {
    return new Grader(
        contest.languages(),
        () -> hiddenPaths(contest, problems, List.of()),
        FairTiming.Goal.TIMES,
        settings,
        listener);
  }

  /** All that no program may see. */
  static List<Path> hiddenPaths(Contest contest, List<Problem> problems, List<Path> reports) {
    List<Path> hidden = new ArrayList<>(reports);
    hidden.addAll(contest.ownFiles());
    if (contest.submissions() != null) {
      hidden.add(contest.submissions().path());
    }
    for (Problem problem : problems) {
      hidden.add(problem.folder());
      hidden.addAll(problem.secretFiles());
    }
    return hidden;
  }

  /** The problem with the inputs and answers that its package lacks, for the needed cases. */
  public Problem withTestData(Problem problem, Predicate<Case> needed) {
    return TestDataGenerator.make(problem, needed, juryPrograms, workers, listener);
  }

  List<PreparedProblem> prepare(List<Problem> problems) {
    return PreparedProblem.of(problems, juryPrograms, workers, listener);
  }

  /** In milliseconds; empty if none of the problem's accepted programs passes here. */
  OptionalLong deriveTimeLimit(PreparedProblem prepared) {
    return workers.occupy(() -> TimeLimitDeriver.derive(prepared, programs, juryPrograms));
  }

  @Override
  public void close() {
    machine.close();
  }
}
