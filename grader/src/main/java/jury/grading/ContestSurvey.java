package jury.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import jury.contest.Contest;
import jury.contest.SubmissionsOpener;
import jury.contest.init.ContestFileDraft;
import jury.contest.load.ProblemSettings;
import jury.intake.Submissions;
import jury.intake.detect.RosterLookup;
import jury.intake.scan.WorkCounts;
import jury.parallel.Listener;
import jury.problem.Problem;
import jury.text.AmbiguityException;
import jury.text.UsageException;

/**
 * A contest file for what is found. Where a {@link GradingPlan} would stop to ask, the file has the
 * lines to choose from. The roster is not read, since only the file can name its encoding.
 */
public record ContestSurvey(String text, List<String> questions) {
  /** Paths are written as seen from the file. The hand-ins are shown once their layout is known. */
  public static ContestSurvey of(
      Contest contest, Path file, Listener listener, Consumer<Submissions> show)
      throws IOException {
    List<Problem> problems =
        UsageException.collect(
            contest.problems(), each -> contest.load(each.withCheckerLeftOpen(), listener::warn));
    List<String> questions = new ArrayList<>();
    ContestFileDraft draft = new ContestFileDraft(file, contest.title());
    draft.submissions(SubmissionsOpener.source(contest).path());
    List<WorkCounts> counts = List.of();
    int jobs = Runtime.getRuntime().availableProcessors();
    try (Submissions found =
        SubmissionsOpener.open(contest, problems, List.of(), RosterLookup.NONE, jobs)) {
      counts = found.countWork();
      draft.layout(found.layout(), found.submitters().size());
      show.accept(found);
      if (!found.zipsInCodePages().isEmpty()) {
        draft.askForZipEncoding();
      }
    } catch (AmbiguityException question) {
      questions.add(question.faults().get(0));
      draft.question(question, false);
    }
    draft.options(contest.values());
    for (int index = 0; index < problems.size(); index++) {
      ProblemSettings settings = contest.problems().get(index);
      Problem problem = problems.get(index);
      draft.beginProblem(settings, problem);
      try {
        if (!counts.isEmpty() && !counts.get(index).isEmpty()) {
          problem =
              problem.withStatedKind(
                  SubmissionsOpener.settle(contest, problem, counts.get(index)).takes());
        }
      } catch (AmbiguityException question) {
        questions.add(question.faults().get(0));
        draft.question(question, true);
      }
      if (settings.unexplainedChecker() != null) {
        questions.add(settings.id() + " seems to have a checker:");
      }
      draft.rules(settings, problem);
    }
    return new ContestSurvey(draft.text(), questions);
  }
}
