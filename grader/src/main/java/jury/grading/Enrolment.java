package jury.grading;

import static java.util.stream.Collectors.toSet;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import jury.contest.Contest;
import jury.contest.SubmissionsOpener;
import jury.contest.roster.AttemptSettings;
import jury.contest.roster.RosterSettings;
import jury.intake.Submissions;
import jury.intake.handin.ContestantInfo;
import jury.intake.handin.HandIn;
import jury.intake.handin.Timetable;
import jury.intake.scan.Submitter;
import jury.intake.scan.WorkCounts;
import jury.parallel.Listener;
import jury.problem.Problem;
import jury.problem.SettledProblem;
import jury.result.Adjustment;
import jury.result.ColumnRecord;
import jury.result.IgnoredFile;
import jury.text.UsageException;
import org.apache.commons.io.IOUtils;

/**
 * Who takes part, and what each problem takes from them. The submissions stay open until it is
 * closed.
 *
 * @param contestants those found and those of the roster, by name, with their adjustments
 * @param workCounts for each problem
 */
public record Enrolment(
    Submissions submissions,
    List<Submitter> contestants,
    List<ColumnRecord> columns,
    List<SettledProblem> settled,
    List<WorkCounts> workCounts,
    AttemptSettings attempts)
    implements Closeable {

  /** The reports are nobody's submission, should they lie among the hand-ins. */
  static Enrolment open(
      Contest contest, List<Problem> loaded, List<Path> reports, int jobs, Listener listener) {
    RosterSettings roster = new RosterSettings(contest.values());
    Submissions submissions =
        SubmissionsOpener.open(contest, loaded, reports, roster.lookup(), jobs);
    try {
      List<WorkCounts> counts = submissions.countWork();
      RosterSettings.ContestantList enrolled =
          roster.enrol(submissions.submitters(), loaded, contest.otherNames(), listener::warn);
      Enrolment enrolment =
          new Enrolment(
              submissions,
              enrolled.submitters(),
              enrolled.columns(),
              SubmissionsOpener.settleAll(contest, loaded, counts),
              counts,
              AttemptSettings.read(contest.values(), enrolled.submitters()));
      enrolment.requireAttemptsSettled();
      return enrolment;
    } catch (RuntimeException e) {
      IOUtils.closeQuietly(submissions);
      throw e;
    }
  }

  public List<Problem> problems() {
    return settled.stream().map(SettledProblem::problem).toList();
  }

  /** Reads the hand-ins of only those whose stamps or adjustments may raise a question. */
  private void requireAttemptsSettled() {
    AttemptQuestions questions = new AttemptQuestions(attempts, settled);
    UsageException.collect(
        contestants.stream().filter(this::mayRaiseQuestion).toList(),
        each -> submissions.withHandIn(each, settled, attempts.timetable(), questions::add));
    questions.requireNone();
  }

  private boolean mayRaiseQuestion(Submitter contestant) {
    if (attempts.isIcpc()) {
      // Any attempt may turn out to be two of one time.
      return true;
    }
    Timetable timetable = attempts.timetable();
    ContestantInfo who = contestant.info();
    for (SettledProblem each : settled) {
      String id = each.problem().id();
      if (who.adjustments().useFor(id) != null
          || contestant.parts().stream()
              .anyMatch(part -> attempts.lacksTime(part.stamp(), who, id))) {
        return true;
      }
    }
    return submissions.mayHaveUnorderedAttempts(contestant, timetable);
  }

  /** Works with a contestant's hand-in, whose outputs can be read until the work returns. */
  <T> T withHandIn(Submitter contestant, Function<HandIn, T> work) {
    return submissions.withHandIn(contestant, settled, attempts.timetable(), work);
  }

  /** What a contestant handed in. Its saved outputs are listed, but can no longer be read. */
  public HandIn handInOf(Submitter contestant) {
    return withHandIn(contestant, Function.identity());
  }

  /** The files that belong to no contestant, and that no adjustment has graded. */
  public List<IgnoredFile> ignored() {
    Set<String> used = usedPaths();
    return submissions.ignored().stream().filter(file -> !used.contains(file.path())).toList();
  }

  /** The paths of those among them that look like work. */
  public List<String> strayWork() {
    Set<String> used = usedPaths();
    return submissions.strayWork().stream().filter(path -> !used.contains(path)).toList();
  }

  private Set<String> usedPaths() {
    return contestants.stream()
        .flatMap(each -> each.info().adjustments().all().stream())
        .map(Adjustment::use)
        .filter(Objects::nonNull)
        .collect(toSet());
  }

  @Override
  public void close() throws IOException {
    submissions.close();
  }
}
