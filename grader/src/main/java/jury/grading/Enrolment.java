package jury.grading;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import jury.contest.Contest;
import jury.contest.SubmissionsOpener;
import jury.contest.roster.RosterSettings;
import jury.intake.Submissions;
import jury.intake.handin.HandIn;
import jury.intake.scan.Submitter;
import jury.intake.scan.WorkCounts;
import jury.parallel.Listener;
import jury.problem.Problem;
import jury.problem.SettledProblem;
import jury.result.ColumnRecord;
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
    List<WorkCounts> workCounts)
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
      return new Enrolment(
          submissions,
          enrolled.submitters(),
          enrolled.columns(),
          SubmissionsOpener.settleAll(contest, loaded, counts),
          counts);
    } catch (RuntimeException e) {
      IOUtils.closeQuietly(submissions);
      throw e;
    }
  }

  public List<Problem> problems() {
    return settled.stream().map(SettledProblem::problem).toList();
  }

  /** What a contestant handed in. Its saved outputs are listed, but can no longer be read. */
  public HandIn handInOf(Submitter contestant) {
    return submissions.withHandIn(contestant, settled, Function.identity());
  }

  @Override
  public void close() throws IOException {
    submissions.close();
  }
}
