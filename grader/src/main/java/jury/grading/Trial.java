package jury.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import jury.contest.Contest;
import jury.contest.SubmissionsOpener;
import jury.grading.ProblemTrial.Sample;
import jury.intake.Submissions;
import jury.intake.handin.Attempt;
import jury.intake.handin.ContestantInfo;
import jury.intake.handin.HandIn;
import jury.intake.handin.HandedWork;
import jury.intake.handin.ProblemSubmission;
import jury.intake.handin.SavedOutput;
import jury.intake.handin.SubmittedFile;
import jury.intake.handin.Timetable;
import jury.intake.scan.Submitter;
import jury.intake.scan.WorkCounts;
import jury.judge.BuiltProgram;
import jury.judge.ContestJudge;
import jury.judge.PreparedProblem;
import jury.parallel.Listener;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Problem;
import jury.problem.SettledProblem;
import jury.result.AttemptRecord.FileRecord;
import jury.result.CaseResult;
import jury.result.IgnoredFile;
import jury.text.AmbiguityException;
import jury.text.FileNames;
import jury.text.UsageException;
import jury.timing.FairTiming;
import jury.verdict.JudgeFailure;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;

/**
 * One contestant's own check: which of their files would be graded, and how the samples go. A
 * {@code JE} in it means that something cannot be judged here.
 *
 * @param unusable see {@link HandIn}
 */
public record Trial(List<ProblemTrial> problems, List<String> unusable, List<IgnoredFile> ignored) {
  /** The work is a folder, a zip or a program. Deadlines and adjustments play no part. */
  public static Trial of(Contest contest, Path work, RunSettings settings, Listener listener)
      throws IOException {
    List<Problem> loaded = HandoutProblems.asGraded(contest, contest.loadPublic(listener::warn));
    List<Problem> sought =
        isLoneProgram(contest, work)
            ? loaded.stream().map(problem -> problem.withPathRule(null)).toList()
            : loaded;
    List<Path> hidden = Grader.hiddenPaths(contest, loaded, List.of(work));
    try (Submissions submissions = SubmissionsOpener.openOwn(contest, sought, work);
        Grader grader =
            new Grader(
                contest.languages(), () -> hidden, FairTiming.Goal.VERDICTS, settings, listener)) {
      List<SettledProblem> settled = settle(loaded, submissions.countWork());
      Submitter contestant =
          submissions.submitters().stream()
              .findFirst()
              .orElse(Submitter.withNoFiles(ContestantInfo.of("", Map.of(), null, null)));
      return submissions.withHandIn(
          contestant, settled, Timetable.NONE, handIn -> of(handIn, settled, grader));
    }
  }

  /** Whether the work is one source file. That is tried even if a rule names another path. */
  public static boolean isLoneProgram(Contest contest, Path work) {
    return Files.isRegularFile(work) && contest.languages().isSource(FileNames.last(work));
  }

  private static List<SettledProblem> settle(List<Problem> problems, List<WorkCounts> counts) {
    List<SettledProblem> settled = new ArrayList<>();
    for (Problem problem : problems) {
      try {
        settled.add(new SettledProblem(problem, counts.get(settled.size()).decide(problem)));
      } catch (AmbiguityException e) {
        throw new UsageException(
            "the rules do not say whether "
                + problem.id()
                + " takes a program or saved outputs; keep only what you mean to hand in",
            e);
      }
    }
    return settled;
  }

  private static Trial of(HandIn handIn, List<SettledProblem> settled, Grader grader) {
    List<ProblemTrial> problems = new ArrayList<>();
    for (List<Attempt> attempts : handIn.attempts()) {
      Attempt last = attempts.get(attempts.size() - 1);
      Problem problem = settled.get(last.problem()).problem();
      problems.add(tried(problem, last, grader));
    }
    return new Trial(problems, handIn.unusable(), handIn.ignored());
  }

  private static ProblemTrial tried(Problem problem, Attempt attempt, Grader grader) {
    ProblemTrial listed =
        new ProblemTrial(
            problem, filesOf(attempt), null, null, null, List.of(), lacking(problem, attempt));
    try {
      if (attempt.work() instanceof ProblemSubmission.SourceCode code) {
        return ran(listed, code, grader);
      }
      if (attempt.work() instanceof ProblemSubmission.Ungradable refused) {
        return listed.withWhole(refused.judgement());
      }
      return checked(listed, attempt.work(), grader);
    } catch (JudgeFailure e) {
      return listed.withWhole(e.judgement());
    } catch (UsageException e) {
      // The checker does not build here.
      return listed.withWhole(cannotJudge(String.valueOf(e.getMessage())));
    }
  }

  private static ProblemTrial ran(
      ProblemTrial listed, ProblemSubmission.SourceCode code, Grader grader) {
    Problem timed = HandoutProblems.timed(grader, listed.problem());
    if (timed.timing().needsDeriving()) {
      return listed.withWhole(cannotJudge("the time limit is not settled yet"));
    }
    PreparedProblem prepared = grader.prepare(List.of(timed)).get(0);
    try (BuiltProgram built = grader.programs.open(prepared, code.program())) {
      if (built instanceof BuiltProgram.FailedBuild failed) {
        return listed.withFailedBuild(failed).withWhole(failed.judgement());
      }
      List<Sample> samples = new ArrayList<>();
      for (Case each : prepared.problem().cases().stream().filter(Case::sample).toList()) {
        if (each.checker() instanceof Checker.Withheld withheld && !withheld.runs()) {
          samples.add(new Sample(each, CaseResult.of(each.id(), cannotJudge(withheld.why()))));
        } else {
          samples.add(new Sample(each, built.run(each)));
        }
      }
      return listed.withBuilt(built.record()).withSamples(samples);
    }
  }

  private static ProblemTrial checked(
      ProblemTrial listed, ProblemSubmission outputs, Grader grader) {
    List<PreparedProblem> prepared = grader.prepare(List.of(listed.problem()));
    List<Case> cases = prepared.get(0).problem().cases();
    List<CaseResult> results =
        new ContestJudge(prepared, grader.programs, grader.workers, true)
            .judge(0, outputs)
            .result()
            .results();
    List<Sample> samples = new ArrayList<>();
    for (int index = 0; index < cases.size(); index++) {
      if (cases.get(index).sample()) {
        samples.add(new Sample(cases.get(index), results.get(index)));
      }
    }
    return listed.withSamples(samples);
  }

  private static List<FileRecord> filesOf(Attempt attempt) {
    // Outputs for samples alone are no attempt at the problem, but they are judged all the same.
    HandedWork work =
        attempt.work() instanceof ProblemSubmission.Outputs outputs
            ? HandedWork.ofOutputs(outputs.byCase(), "")
            : attempt.handed();
    List<FileRecord> files = new ArrayList<>();
    for (SubmittedFile file : work.files()) {
      String sha256 = file.sha256();
      if (sha256 != null) {
        files.add(new FileRecord(file.path(), file.size(), sha256));
      }
    }
    return files;
  }

  private static List<String> lacking(Problem problem, Attempt attempt) {
    if (!(attempt.work() instanceof ProblemSubmission.Outputs outputs)) {
      return List.of();
    }
    return problem.scoring().requiredCases().stream()
        .filter(index -> outputs.byCase().get(index) instanceof SavedOutput.Absent)
        .mapToObj(index -> problem.cases().get(index).id())
        .toList();
  }

  private static Judgement cannotJudge(String why) {
    return Judgement.rejected(Verdict.JE, Reason.VALIDATOR_FAILED, why);
  }
}
