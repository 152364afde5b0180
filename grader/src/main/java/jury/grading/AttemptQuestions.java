package jury.grading;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import jury.config.Keys;
import jury.contest.roster.AttemptSettings;
import jury.intake.handin.Attempt;
import jury.intake.handin.HandIn;
import jury.intake.handin.ProblemSubmission;
import jury.intake.handin.SavedOutput;
import jury.problem.SettledProblem;
import jury.settings.Settings;
import jury.standings.AttemptChoice;
import jury.text.Remedy;
import jury.text.Text;
import jury.text.UsageException;
import jury.verdict.Judgement;
import jury.verdict.Reason;

/** Gathers what only the organizer can say about attempts, so that it is all asked at once. */
final class AttemptQuestions {
  private static final String FINER_TIMES =
      "; give finer times, or put {attempt} in the layout too";

  private final AttemptSettings settings;
  private final List<SettledProblem> problems;
  private final Set<String> withoutTime = new LinkedHashSet<>();
  private final List<UsageException> unordered = new ArrayList<>();

  AttemptQuestions(AttemptSettings settings, List<SettledProblem> problems) {
    this.settings = settings;
    this.problems = problems;
  }

  /** Returns the hand-in. */
  HandIn add(HandIn handIn) {
    for (List<Attempt> attempts : handIn.attempts()) {
      String problem = problems.get(attempts.get(0).problem()).problem().id();
      if (attempts.get(0).isNone() || attempts.stream().anyMatch(Attempt::chosen)) {
        continue;
      }
      for (Attempt attempt : attempts) {
        if (settings.lacksTime(attempt.stamp(), handIn.info(), problem)) {
          withoutTime.add(attempt.path());
        }
        if (settings.isIcpc() && !attempt.isTooLate()) {
          askAboutRivalFiles(handIn.info().name(), problem, attempt);
        }
      }
      List<Attempt> rivals = new AttemptChoice(settings.rule(), attempts).undecidable();
      if (!rivals.isEmpty()) {
        unordered.add(question(handIn.info().name(), problem, rivals));
      }
    }
    return handIn;
  }

  /** Files of one time that differ may be two runs, and one of them the accepted one. */
  private void askAboutRivalFiles(String contestant, String problem, Attempt attempt) {
    for (Judgement refusal : refusalsOf(attempt.handed().submission())) {
      if (refusal.reason() == Reason.CONFLICT) {
        unordered.add(
            new UsageException(
                contestant
                    + " has files for "
                    + problem
                    + " that differ, and nothing orders them: "
                    + refusal.message()
                    + FINER_TIMES));
        return;
      }
    }
  }

  private static List<Judgement> refusalsOf(ProblemSubmission work) {
    List<Judgement> refusals = new ArrayList<>();
    if (work instanceof ProblemSubmission.Ungradable refused) {
      refusals.add(refused.judgement());
    }
    if (work instanceof ProblemSubmission.Outputs outputs) {
      for (SavedOutput output : outputs.byCase()) {
        if (output instanceof SavedOutput.Absent absent) {
          refusals.add(absent.judgement());
        }
      }
    }
    return refusals;
  }

  private UsageException question(String contestant, String problem, List<Attempt> rivals) {
    List<String> paths = rivals.stream().map(Attempt::path).toList();
    String cause =
        contestant
            + " has attempts at "
            + problem
            + " that differ, and nothing orders them: "
            + Text.abbreviatedList(paths);
    if (settings.isIcpc()) {
      return new UsageException(cause + FINER_TIMES);
    }
    String adjustment =
        "[{contestant: "
            + Settings.scalar(contestant)
            + ", problem: "
            + Settings.scalar(problem)
            + ", use: "
            + Settings.scalar(paths.get(paths.size() - 1))
            + ", why: Handed in again}]";
    return new UsageException(cause, Keys.ADJUSTMENTS.remedy("to count one of them", adjustment));
  }

  /** Throws a {@link UsageException} with all the questions, if there are any. */
  void requireNone() {
    if (!withoutTime.isEmpty()) {
      throw new UsageException(
          "nothing says when these were handed in, so they cannot be "
              + (settings.isIcpc() ? "ranked by time: " : "held against their deadline: ")
              + Text.abbreviatedList(List.copyOf(withoutTime))
              + "; give the time in the roster's submitted column, or put {time} in the layout");
    }
    if (!unordered.isEmpty()) {
      Remedy best = Keys.ATTEMPTS.remedy("to count everybody's best attempt", "best");
      List<UsageException> all = new ArrayList<>(unordered);
      boolean relative = problems.stream().anyMatch(each -> each.problem().scoring().isRelative());
      if (!settings.isIcpc() && !relative) {
        all.add(new UsageException("nobody's last attempt is guessed", best));
      }
      throw UsageException.ofAll(all);
    }
  }
}
