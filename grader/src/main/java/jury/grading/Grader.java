package jury.grading;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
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
import jury.parallel.OrderedParallel;
import jury.parallel.Workers;
import jury.problem.Case;
import jury.problem.Problem;
import jury.problem.SettledProblem;
import jury.result.ContestantResult;
import jury.timing.FairTiming;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;

/** A machine on which no program can see the contest's files. It prepares problems for judging. */
public final class Grader implements AutoCloseable {
  private static final int MAX_WAITING_RESULTS = 20_000;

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
    this(languages, new Workers(settings.jobs()), settings.machine(goal, hidden), listener);
  }

  private Grader(Languages languages, Workers workers, Machine machine, Listener listener) {
    this.listener = listener;
    this.workers = workers;
    this.machine = machine;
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

  /** This grader, for a round's languages. It is closed with this. */
  Grader withLanguages(Languages languages) {
    return new Grader(languages, workers, machine.withOwnToolchains(), listener);
  }

  /** Grades several contestants at a time on these problems, and hands them on in their order. */
  <T> void gradeInOrder(
      List<T> contestants,
      List<SettledProblem> problems,
      Function<T, ContestantResult> grade,
      IOConsumer<ContestantResult> sink) {
    int ahead =
        MAX_WAITING_RESULTS
            / problems.stream().mapToInt(each -> each.problem().cases().size()).sum();
    Consumer<ContestantResult> handOn = graded -> Uncheck.accept(sink, graded);
    try (Listener.Task task = listener.start("Grading", contestants.size())) {
      Function<T, ContestantResult> step =
          contestant -> {
            ContestantResult graded = grade.apply(contestant);
            task.step();
            return graded;
          };
      if (problems.stream().noneMatch(SettledProblem::takesPrograms)) {
        // Only programs wait for one another, and passing places between threads takes time.
        OrderedParallel.map(contestants, workers.count(), ahead, step, handOn);
      } else {
        workers.map(contestants, ahead, step, handOn);
      }
    }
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
