package jury.grading;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import jury.config.Keys;
import jury.contest.roster.AttemptSettings;
import jury.intake.handin.Attempt;
import jury.intake.handin.HandIn;
import jury.problem.SettledProblem;
import jury.settings.Settings;
import jury.standings.AttemptChoice;
import jury.text.Remedy;
import jury.text.Text;
import jury.text.UsageException;

/** Gathers what only the organizer can say about attempts, so that it is all asked at once. */
final class AttemptQuestions {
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
      }
      List<Attempt> rivals = new AttemptChoice(settings.rule(), attempts).undecidable();
      if (!rivals.isEmpty()) {
        unordered.add(question(handIn.info().name(), problem, rivals));
      }
    }
    return handIn;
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
      return new UsageException(cause + "; give finer times, or put {attempt} in the layout too");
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
